"""The addresses that the server may post to. A browser names its own, so anything else must be refused."""

import re
from collections.abc import Collection
from typing import Final, NamedTuple

# The browsers' own push services. A name that starts with a dot stands for every host under it.
KNOWN_HOSTS: Final = (
    # Chrome and most browsers built on it. Its preview releases, and Chromium, use the second.
    "fcm.googleapis.com",
    "jmt17.google.com",
    # Firefox, Safari, and Edge on Windows.
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
)
LOOPBACK: Final = ("127.0.0.1", "localhost")
_USUAL_PORTS: Final = {"http": 80, "https": 443}
# Far stricter than a URL parser. The connection is made from these parts, so the address is never read a second way.
_ADDRESS: Final = re.compile(r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::([0-9]{1,5}))?(/[!-~]*)?")


class Address(NamedTuple):
    scheme: str
    host: str
    port: int
    # The path and the query.
    target: str

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}{'' if self.port == _USUAL_PORTS[self.scheme] else f':{self.port}'}"


def parse(url: str) -> Address | None:
    if (parts := _ADDRESS.fullmatch(url)) is None:
        return None
    scheme, host, port, target = parts.groups()
    return Address(scheme, host, int(port or _USUAL_PORTS[scheme]), target or "/")


def added_service(url: str) -> str | None:
    """The origin of a service that the operator names, or None if it is not fit to be one."""
    address = parse(url.lower())
    if address is None or address.target != "/" or not 0 < address.port <= 65535:
        return None
    return address.origin if address.scheme == "https" or address.host in LOOPBACK else None


def service_of(address: Address, added: Collection[str]) -> str | None:
    """The name of the push service that an address belongs to, or None if the server may not post there."""
    if address.origin in added:
        return address.origin
    if (address.scheme, address.port) != ("https", 443):
        return None
    for name in KNOWN_HOSTS:
        if address.host.endswith(name) if name.startswith(".") else address.host == name:
            return name.removeprefix(".")
    return None
