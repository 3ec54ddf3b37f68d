"""Runs the machine's programs, and installs Debian packages."""

import os
import shutil
import subprocess
import sys

from environment import say


def apt_install(package: str) -> bool:
    root = as_root() if shutil.which("apt-get") else None
    if root is None:
        return False
    say(f"Installing {package} with apt-get")
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable source fails the update, yet need not fail the install.
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "--yes", "--no-install-recommends", package)


def as_root() -> list[str] | None:
    """What to put before a command that needs root; None if nothing would do."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and (os.isatty(0) or succeeds("sudo", "-n", "true", quiet=True)):
        return ["sudo"]
    return None


def succeeds(*command: str, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.run(command, stdout=output, stderr=output).returncode == 0
    except OSError:
        return False
