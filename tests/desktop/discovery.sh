#!/usr/bin/env bash
# Two real windows find each other over a private network: tests/desktop/discovery.sh PATH/TO/seabattle [FOLDER]
# It needs what tour.sh does, and iproute2. Pictures go into the folder, if one is given.
set -euo pipefail
# shellcheck source=tests/desktop/session.sh
source "$(dirname "$0")/session.sh"
GSETTINGS_BACKEND=memory start_bus org.a11y.Bus
# A new network namespace has none of the machine's interfaces, so nothing can leave by them.
unshare --map-current-user --keep-caps --net /usr/bin/python3 -B "$(dirname "$0")/discovery.py" "$work" "$@"
