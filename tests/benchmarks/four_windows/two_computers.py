"""Windows on two networked computers: python -m tests.benchmarks.four_windows.two_computers SHOTS

The computers are network namespaces, joined by a veth pair and to nothing else, so it needs root
and iproute2. The host is on a second network too, which looks more like a home's.
"""

import argparse
import os
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.four_windows.window import Window

HOSTS, GUESTS = (f"red-string-{os.getpid()}-{name}" for name in ("host", "guest"))
SHARED, ELSEWHERE = "10.77.0.1", "192.168.77.1"


def ip(namespace, words):
    subprocess.run(["ip", "-n", namespace, *words.split()], check=True)


def wire_up(stack):
    for namespace in (HOSTS, GUESTS):
        subprocess.run(["ip", "netns", "add", namespace], check=True)
        stack.callback(subprocess.run, ["ip", "netns", "delete", namespace], check=True)
        ip(namespace, "link set lo up")
    ip(HOSTS, f"link add eth0 type veth peer name eth0 netns {GUESTS}")
    ip(HOSTS, "link add eth1 type veth peer name eth2")
    ip(HOSTS, "link set eth2 up")
    for namespace, card, address in [
        (HOSTS, "eth0", SHARED),
        (HOSTS, "eth1", ELSEWHERE),
        (GUESTS, "eth0", "10.77.0.2"),
    ]:
        ip(namespace, f"address add {address}/24 dev {card}")
        ip(namespace, f"link set {card} up")


def timed(what, window, ready):
    began = time.monotonic()
    seen = window.until(ready)
    print(f"{what}: {time.monotonic() - began:.1f} s", flush=True)
    return seen


def join_each_way(host, guest):
    """The guest ends in the lobby."""

    def seated(how):
        timed(f"seated {how}", guest, lambda seen: seen["lobby"])
        assert guest.look()["invitation"].startswith(f"wss://{SHARED}:")

    def again():
        guest.click("leave_lobby", "friends", "join_table", "look_for_hosts")
        timed("host found", guest, lambda seen: "found:0" in seen["controls"])
        guest.photograph("found")
        guest.click("found:0")

    host.click("host_table", "reach:invited", f"address:{SHARED}")
    host.photograph("addresses")
    guest.click("join_table")
    guest.type(host.look()["invitation"] + "\n")
    seated("by invitation")
    again()
    guest.type(host.look()["lobby"]["match"] + "\n")
    seated("by ID at a host that was found")
    host.click("reach:network")
    again()
    seated("at an open table")


def pull_the_cable(host, guest):
    """Nothing tells either end. The guest writes a card, closes the window, and comes back."""
    for control in ("ready", "begin"):
        for window in (host, guest):
            window.click(control)
    guest.at_rest()
    ip(HOSTS, "link set eth0 down")
    guest.do("key", "n", "sleep", 0.4)
    guest.type("Written with the cable out\n")
    timed("the guest notices", guest, lambda seen: not seen["online"])
    written = guest.look()["board"]
    guest.click("leave")
    guest.photograph("leaving")
    guest.click("leave_table")
    guest.kill()
    ip(HOSTS, "link set eth0 up")
    guest.launch()
    guest.come_forward()
    guest.photograph("menu")
    guest.click("continue")
    timed("the host has the card", host, lambda seen: seen["board"] == written)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shots", type=Path)
    parser.add_argument("--display", type=int, help="the first X display, or else any that is free")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        wire_up(stack)
        windows = []
        for number, (name, namespace) in enumerate([("Ada", HOSTS), ("Bea", GUESTS)]):
            display = asked.display and asked.display + number
            windows.append(Window(name, Path(folder), asked.shots.absolute(), display, namespace))
            stack.callback(windows[-1].close)
            windows[-1].launch()
        for window in windows:
            window.come_forward()
            window.click("friends")
            window.wait_for("FriendsScene")
            window.type(window.name)
        join_each_way(*windows)
        pull_the_cable(*windows)


if __name__ == "__main__":
    main()
