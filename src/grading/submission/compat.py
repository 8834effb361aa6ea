"""What the students' own consoles and IDEs give to Python. It runs before every program."""

import os
import sys
import time

# PyCharm looks for modules in the project's folder too.
for count in range(1, int(os.environ.get("FOLDERS_ABOVE", 0)) + 1):
    sys.path.append(os.path.abspath("../" * count))


def sleep(seconds, real_sleep=time.sleep):
    """A short pause only lets a person read. But threads may depend on one for their order."""
    threading = sys.modules.get("threading")
    if seconds >= 10 or (threading and threading.active_count() > 1):
        real_sleep(seconds)


def system(command, real_system=os.system):
    """Only the commands of the Windows console are left out. Any other still runs."""
    console = ("cls", "clear", "color", "chcp", "mode", "pause", "title")
    return 0 if command.lower().startswith(console) else real_system(command)


time.sleep, os.system = sleep, system


class Console:
    """Stands in for msvcrt and winsound, as far as they only pause or beep."""

    MB_OK = 0
    getch = getche = staticmethod(lambda: b"\r")
    getwch = getwche = staticmethod(lambda: "\r")
    Beep = MessageBeep = PlaySound = staticmethod(lambda *anything: None)


for name in os.environ.get("CONSOLE_MODULES", "").split():
    # These two look for msvcrt to tell whether this is Windows, so they must come first.
    import getpass
    import subprocess

    sys.modules[name] = Console
