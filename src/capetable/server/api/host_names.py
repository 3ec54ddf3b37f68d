"""The host names that the server answers to.

Any site can point a name of its own at this machine, and its page would then pass for ours (DNS rebinding).
"""

import asyncio
import ipaddress
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

# What home networks put after a machine's name. Nobody can register a name under these.
_LOCAL_DOMAINS: Final = ("local", "localdomain", "lan", "home", "home.arpa", "internal")
_HOST: Final = re.compile(r"(?:\[([^\]]+)\]|([^:\[\]]+?)\.?)(?::[0-9]*)?")


class HostNames:
    """`localhost`, IP addresses, this machine's own names, and those `given` in the server's options."""

    def __init__(self, given: Iterable[str]) -> None:
        own = socket.gethostname().lower()
        self._machine = own.partition(".")[0]
        local = (f"{self._machine}.{domain}" for domain in _LOCAL_DOMAINS)
        self._names = {"localhost", "127.0.0.1", own, self._machine, *local, *map(_name, given)} - {""}
        self._full_name: asyncio.Future[str] | None = None

    async def include(self, host: str) -> bool:
        """`host` is written as in a Host header, with or without a port."""
        name = _name(host)
        if name in self._names or name.endswith(".localhost"):
            return True
        with suppress(ValueError):
            ipaddress.ip_address(name)
            return True
        if not name.startswith(f"{self._machine}."):
            return False
        # Looked up only now, since the resolver may take seconds.
        self._full_name = self._full_name or asyncio.get_running_loop().run_in_executor(None, socket.getfqdn)
        return name == (await asyncio.shield(self._full_name)).lower()


def _name(host: str) -> str:
    parts = _HOST.fullmatch(host.strip().lower())
    return parts[1] or parts[2] if parts else ""
