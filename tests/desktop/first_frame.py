"""Starts a program, and prints the milliseconds until its window has a picture and the MiB resident a second later."""

import re
import select
import subprocess
import sys
import time
from pathlib import Path

from Xlib import X, display, error
from Xlib.ext import damage

# A window that has only been cleared has fewer.
COLOURS_IN_A_PICTURE = 9

server = display.Display()
root = server.screen().root
server.damage_query_version()
# Waiting for the screen to change, unlike polling it, takes no processor from the program.
changes = root.damage_create(damage.DamageReportNonEmpty)


def has_picture():
    windows = root.get_full_property(server.get_atom("_NET_CLIENT_LIST"), X.AnyPropertyType).value
    try:
        pixels = server.create_resource_object("window", windows[-1]).get_image(0, 0, 400, 120, X.ZPixmap, 0xFFFFFF)
    except (IndexError, error.XError):
        return False
    return len(set(memoryview(pixels.data).cast("I"))) >= COLOURS_IN_A_PICTURE


if has_picture():
    sys.exit("another window is open")
began = time.monotonic()
program = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
try:
    while True:
        if not server.pending_events() and not select.select([server], [], [], 10)[0]:
            sys.exit(f"{sys.argv[1]} draws nothing")
        while server.pending_events():
            server.next_event()
        server.damage_subtract(changes)
        if has_picture():
            break
    took = time.monotonic() - began
    time.sleep(1)
    resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{program.pid}/status").read_text())[1]
    print(round(took * 1000), int(resident) // 1024)
finally:
    program.kill()
    program.wait()
