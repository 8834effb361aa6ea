"""Emulates the Windows console and common IDE behavior. Runs before every Python submission."""

import os
import sys
import time

# PyCharm also searches the project folder for modules.
for count in range(1, int(os.environ.get("FOLDERS_ABOVE", 0)) + 1):
    sys.path.append(os.path.abspath("../" * count))


def sleep(seconds, real_sleep=time.sleep):
    """Skip short, cosmetic pauses unless threads may rely on them for ordering."""
    threading = sys.modules.get("threading")
    if seconds >= 10 or (threading and threading.active_count() > 1):
        real_sleep(seconds)


def system(command, real_system=os.system):
    """Ignore Windows console commands such as cls and pause. Other commands still run."""
    console = ("cls", "clear", "color", "chcp", "mode", "pause", "title")
    return 0 if command.lower().startswith(console) else real_system(command)


time.sleep, os.system = sleep, system


class Console:
    """A shim for the msvcrt and winsound functions that only pause or beep."""

    MB_OK = 0
    getch = getche = staticmethod(lambda: b"\r")
    getwch = getwche = staticmethod(lambda: "\r")
    Beep = MessageBeep = PlaySound = staticmethod(lambda *anything: None)


for name in os.environ.get("CONSOLE_MODULES", "").split():
    # These modules detect Windows by importing msvcrt, so load them before installing the shim.
    import getpass
    import subprocess

    sys.modules[name] = Console
