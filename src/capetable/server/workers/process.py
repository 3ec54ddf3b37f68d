"""Starts a Python process of the server's own, for work that would hold up the tables."""

import asyncio
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

NICENESS: Final = 10
LONGEST_LINE: Final = 1 << 20


def command(program: str) -> tuple[str, ...]:
    return sys.executable, "-P", "-c", program


async def start(arguments: Sequence[str]) -> asyncio.subprocess.Process:
    """With pipes to and from it, below the server's priority."""
    process = await asyncio.create_subprocess_exec(
        *arguments,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # The same copy of the package, compiled or not, however this process came by it.
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        limit=LONGEST_LINE,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return process
