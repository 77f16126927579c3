"""Two windows in two network namespaces, with every packet between them recorded. discovery.sh runs it."""

import contextlib
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from window import ENABLED, FOCUSABLE, Window, eventually, screen_reader_bus, xdotool

RUNS = 5
HOST_NAME = "Синие"
HOST_CARD = f"{HOST_NAME}.*"
# Each cable's addresses: the guest's end, then the host's.
CABLES = {"home": ("192.168.77.1", "192.168.77.2"), "office": ("10.77.0.1", "10.77.0.2")}
# Longer than an announcement lives, so that one that is still being renewed would be seen.
SILENCE_SECONDS = 12
# The kernel takes a moment to say that it has left the multicast group.
SETTLING_SECONDS = 3
ALL_PROTOCOLS = 0x0003
ARP = b"\x08\x06"
SERVICE = b"\x0a_seabattle"


def run(*command):
    subprocess.run(command, check=True)


class Cable:
    """A veth pair from this namespace to the host's, and what has passed over it either way."""

    def __init__(self, name, host_pid):
        self.guest_address, self.host_address = CABLES[name]
        run("ip", "link", "add", name, "type", "veth", "peer", "name", name, "netns", str(host_pid))
        for pid, address in [(os.getpid(), self.guest_address), (host_pid, self.host_address)]:
            # IPv6 stays on, without the kernel's own questions about routers and addresses.
            for setting in ["router_solicitations", "accept_dad"]:
                run(*inside(pid), "sh", "-c", f"echo 0 >/proc/sys/net/ipv6/conf/{name}/{setting}")
            run(*inside(pid), "ip", "address", "add", f"{address}/24", "dev", name)
            run(*inside(pid), "ip", "link", "set", name, "up")
        self.frames = []
        self.tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(ALL_PROTOCOLS))
        self.tap.bind((name, ALL_PROTOCOLS))
        threading.Thread(target=self.record, daemon=True).start()

    def record(self):
        # The cable goes when the host's namespace does.
        with contextlib.suppress(OSError):
            while frame := self.tap.recv(65535):
                # The kernel checks on its neighbours by itself.
                if frame[12:14] != ARP:
                    self.frames.append(frame)

    def has_carried(self, text):
        return any(text in frame for frame in self.frames)


def inside(pid):
    return ["nsenter", f"--net=/proc/{pid}/ns/net"]


def add_dead_end(pid):
    """Like a bridge for containers, it has the same address on every computer and leads to none."""
    run(*inside(pid), "ip", "link", "add", "lxcbr0", "type", "veth", "peer", "name", "container")
    run(*inside(pid), "ip", "address", "add", "10.0.3.1/24", "dev", "lxcbr0")
    for end in ["lxcbr0", "container"]:
        run(*inside(pid), "ip", "link", "set", end, "up")


class Network:
    def __init__(self, work, program, cleanup):
        self.work = work
        self.program = program
        self.cleanup = cleanup
        self.bus = screen_reader_bus()
        self.host_pid = self.make_namespace()
        for pid in [os.getpid(), self.host_pid]:
            run(*inside(pid), "ip", "link", "set", "lo", "up")
            add_dead_end(pid)
        self.cables = {name: Cable(name, self.host_pid) for name in CABLES}

    def make_namespace(self):
        holder = subprocess.Popen(["unshare", "--net", "sleep", "infinity"])
        self.cleanup.callback(holder.kill)
        own = os.readlink("/proc/self/ns/net")
        eventually("the host has a namespace", lambda: os.readlink(f"/proc/{holder.pid}/ns/net") != own)
        return holder.pid

    def open(self, pid, name, *arguments):
        data = Path(tempfile.mkdtemp(dir=self.work))
        (data / "settings.ron").write_text(
            f"""(format: "seabattle-settings", version: 2, content: (window: (800, 600), lesson_offered: true,
                new_game: (starter: One, names: (one: "{name}", two: ""))))"""
        )
        command = [*inside(pid), self.program, "--lang", "en", *arguments]
        window = Window(command, {"SEABATTLE_DATA_DIR": str(data)}, self.bus, "en", by_keyboard=False)
        self.cleanup.callback(window.close)
        return window

    def open_host(self, *arguments):
        return self.open(self.host_pid, HOST_NAME, *arguments)

    def open_guest(self, *arguments):
        return self.open(os.getpid(), "Красные", *arguments)

    def forget(self):
        time.sleep(SETTLING_SECONDS)
        for cable in self.cables.values():
            cable.frames.clear()

    def expect_silence(self, when):
        time.sleep(SILENCE_SECONDS)
        for name, cable in self.cables.items():
            assert not cable.frames, f"{when}, the {name} cable carried {cable.frames}"
        print(f"no packets in {SILENCE_SECONDS} s {when}", flush=True)


def seconds_until(what, done, action):
    started = time.monotonic()
    action()
    eventually(what, done)
    return time.monotonic() - started


def until_listed(guest, window, button):
    """From a click on the button in either window."""
    window.point_at(window.find(button, ENABLED | FOCUSABLE))
    return seconds_until("the host is listed", lambda: guest.named(HOST_CARD), lambda: xdotool("click", 1))


def until_gone(guest, action):
    return seconds_until("the host has gone", lambda: not guest.named(HOST_CARD), action)


def report(what, seconds):
    each = ", ".join(f"{one:.2f}" for one in seconds)
    print(f"{what}: median {statistics.median(seconds):.2f} s ({each})", flush=True)


def go(window, *buttons):
    window.activate()
    window.use(*buttons)


def prepare_to_host(host):
    go(host, "start-together", "start-network", "join-host")


def stop_looking(guest):
    go(guest, "back")
    guest.find("mode-paper")


def comes_and_goes(network, host, guest):
    appearing = []
    looking = []
    going = []
    go(guest, "start-together", "start-network")
    for _ in range(RUNS):
        prepare_to_host(host)
        appearing.append(until_listed(guest, host, "new-place-fleet"))
        stop_looking(guest)
        # A host repeats itself at first, and this time the guest has to ask.
        time.sleep(SETTLING_SECONDS)
        looking.append(until_listed(guest, guest, "start-network"))
        host.activate()
        going.append(until_gone(guest, lambda: xdotool("key", "ctrl+w")))
    report("listed after the host starts", appearing)
    report("listed after the guest starts to look", looking)
    report("gone after the host stops", going)
    assert network.cables["home"].has_carried(b"animal="), "the host tells its animal"

    stop_looking(guest)
    network.forget()
    network.expect_silence("after both have left the network's pages")


def joins_with_the_code(network, host, guest, photograph):
    prepare_to_host(host)
    host.use("new-place-fleet")
    code = host.find(r"\d{4}").name
    photograph(host, "host")
    go(guest, "start-network")
    guest.find(HOST_CARD)
    photograph(guest, "list")
    assert len(guest.named(HOST_CARD, FOCUSABLE)) == 1, "a host on two networks is listed once"
    deadline = time.monotonic() + 2 * SILENCE_SECONDS
    while time.monotonic() < deadline:
        assert guest.named(HOST_CARD), "a waiting host stays in the list"
        time.sleep(0.2)
    guest.use(HOST_CARD)
    guest.find("code-text")
    xdotool("type", code)
    photograph(guest, "code")
    guest.press("Return")
    guest.find("join-accept")
    photograph(guest, "offer")
    guest.use("join-accept")
    guest.find("place-title")
    host.find("place-title")
    print("joined with the code", flush=True)

    network.forget()
    time.sleep(SILENCE_SECONDS)
    assert any(cable.frames for cable in network.cables.values()), "the game's own packets are seen"
    assert not any(cable.has_carried(SERVICE) for cable in network.cables.values()), "a full game is not announced"
    print("nothing is announced or asked during the game", flush=True)


def keeps_to_the_listening_address(network):
    home = network.cables["home"]
    office = network.cables["office"]
    network.forget()
    host = network.open_host("--listen", office.host_address)
    guest = network.open_guest("--listen", office.guest_address)
    go(guest, "start-together", "start-network")
    prepare_to_host(host)
    host.use("new-place-fleet")
    guest.find(HOST_CARD)
    report("gone after the host is killed", [until_gone(guest, host.close)])
    assert office.has_carried(SERVICE)
    assert not home.has_carried(SERVICE), "--listen keeps discovery off the other network"
    print("--listen keeps discovery to its own network", flush=True)


def main(work, program, folder=None):
    def photograph(window, name):
        if folder:
            Path(folder).mkdir(parents=True, exist_ok=True)
            window.photograph(Path(folder) / f"{name}.png")

    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("Run discovery.sh, which keeps this off the real network.")
    with contextlib.ExitStack() as cleanup:
        network = Network(work, Path(program).resolve(), cleanup)
        network.forget()
        host = network.open_host()
        guest = network.open_guest()
        network.expect_silence("after both have started")
        comes_and_goes(network, host, guest)
        joins_with_the_code(network, host, guest, photograph)
        host.close()
        guest.close()
        keeps_to_the_listening_address(network)


main(*sys.argv[1:])
