#!/usr/bin/env bash
# Start-up, memory and idle processor use, beside KDE Naval Battle:
# tests/desktop/measure.sh PATH/TO/seabattle. It also needs knavalbattle, dbus-daemon and ImageMagick.
set -euo pipefail
game=$(realpath "$1")
# shellcheck source=tests/desktop/session.sh
source "$(dirname "$0")/session.sh"
export SEABATTLE_DATA_DIR="$work/data" PATH="$PATH:/usr/games"

# KDE programs do not start without a session bus.
dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS" >/dev/null 2>&1 &
started+=($!)

runs=7

ticks() {
    awk '{ print $14 + $15 }' "/proc/$1/stat"
}

is_drawn() {
    (($(import -window "$1" -crop 400x300+0+0 -format %k info: 2>/dev/null || echo 0) > 8))
}

# Prints the milliseconds until the window has something drawn in it, and the MiB resident.
start_once() {
    local began window
    began=$(date +%s%N)
    "$1" >/dev/null 2>&1 &
    until window=$(xdotool search --onlyvisible --pid $! | tail -n 1) && is_drawn "$window"; do
        (($(date +%s%N) - began < 10 ** 10)) || fail "$1 draws its window"
        sleep 0.005
    done
    local took=$((($(date +%s%N) - began) / 1000000))
    sleep 1
    echo "$took $(awk '/VmRSS/ { print int($2 / 1024) }' /proc/$!/status)"
    crash $!
}

median() {
    cut -d ' ' -f "$2" "$1" | sort -n | sed -n "$(((runs + 1) / 2))p"
}

for _ in $(seq $runs); do
    start_once "$game" >>"$work/seabattle"
    start_once knavalbattle >>"$work/knavalbattle"
done
for name in seabattle knavalbattle; do
    echo "$name: $(median "$work/$name" 1) ms, $(median "$work/$name" 2) MiB"
done

launch idle "$(dirname "$0")/../saves/v1/computer-battle.ron"
for state in shown minimised; do
    sleep 3
    before=$(ticks "$pid")
    sleep 10
    echo "idle and $state: $(($(ticks "$pid") - before)) ticks of processor time in 10 s"
    xdotool windowminimize "$window"
done
