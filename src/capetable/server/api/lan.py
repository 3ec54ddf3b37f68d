"""This machine's addresses on the local network, read from its interfaces. Nothing is contacted."""

import io
import re
from ipaddress import IPv4Address, IPv4Network
from typing import Final

import ifaddr

# Likeliest first: homes use the first, and containers the last.
PRIVATE: Final = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# The interfaces of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
VIRTUAL: Final = re.compile(
    r"^(br-|bridge|cni|flannel|ipsec|lx[cd]br|podman|ppp|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|docker|hyper-v|tailscale|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def addresses() -> list[str]:
    """The IPv4 addresses, starting with the one that a phone on the same network is likeliest to reach."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(VIRTUAL.search(adapter.nice_name))
        for address in (IPv4Address(entry.ip) for entry in adapter.ips if isinstance(entry.ip, str)):
            if not (address.is_loopback or address.is_unspecified):
                kind = next((rank for rank, network in enumerate(PRIVATE) if address in network), len(PRIVATE))
                ranked.append(((address.is_link_local, virtual, kind), str(address)))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def qr_code(text: str, encoding: str | None) -> str:
    """Black on white whatever the terminal's theme: in half blocks if it can encode them, or else in spaces."""
    import segno

    code = segno.make_qr(text)
    try:
        "▀▄█".encode(encoding or "ascii")
    except (LookupError, UnicodeError):
        rows = ("".join(f"\x1b[{40 if dark else 107}m  " for dark in row) for row in code.matrix_iter(border=2))
        return "\n".join(f"{row}\x1b[0m" for row in rows)
    drawn = io.StringIO()
    code.terminal(out=drawn, border=2, compact=True)
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in drawn.getvalue().splitlines())
