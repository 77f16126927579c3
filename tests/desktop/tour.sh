#!/usr/bin/env bash
# Photographs every view: tests/desktop/tour.sh PATH/TO/seabattle FOLDER [--help for the choices].
# It also needs dbus-daemon, at-spi2-core, python3-dbus and ImageMagick.
set -euo pipefail
# shellcheck source=tests/desktop/session.sh
source "$(dirname "$0")/session.sh"
GSETTINGS_BACKEND=memory start_bus org.a11y.Bus
/usr/bin/python3 -B "$(dirname "$0")/tour.py" "$@"
