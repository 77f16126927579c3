#!/usr/bin/env bash
# Start-up, memory and idle processor use, beside KDE Naval Battle:
# tests/desktop/measure.sh PATH/TO/seabattle [DATA_FOLDER]. With a folder, it also starts the game on a copy
# of that. It needs knavalbattle, dbus-daemon and python3-xlib.
set -euo pipefail
game=$(realpath "$1") full=${2:+$(realpath "$2")}
# shellcheck source=tests/desktop/session.sh
source "$(dirname "$0")/session.sh"
export SEABATTLE_DATA_DIR="$work/data" PATH="$PATH:/usr/games"

# KDE programs do not start without a session bus.
# shellcheck disable=SC2119
start_bus

runs=61

# Past the offer of a first game, so that it is the start screen that is timed.
mkdir "$SEABATTLE_DATA_DIR"
echo '(format: "seabattle-settings", version: 2, content: (lesson_offered: true))' >"$SEABATTLE_DATA_DIR/settings.ron"

programs=(seabattle knavalbattle)
if [[ $full ]]; then
    cp -R "$full" "$work/full"
    cp "$SEABATTLE_DATA_DIR/settings.ron" "$work/full"
    programs+=(seabattle-with-data)
fi

ticks() {
    awk '{ print $14 + $15 }' "/proc/$1/stat"
}

start_once() {
    /usr/bin/python3 "$(dirname "$0")/first_frame.py" "$1"
}

median() {
    cut -d ' ' -f "$2" "$1" | sort -n | sed -n "$(((runs + 1) / 2))p"
}

for _ in $(seq $runs); do
    start_once "$game" >>"$work/seabattle"
    start_once knavalbattle >>"$work/knavalbattle"
    if [[ $full ]]; then
        SEABATTLE_DATA_DIR=$work/full start_once "$game" >>"$work/seabattle-with-data"
    fi
done
for name in "${programs[@]}"; do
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
