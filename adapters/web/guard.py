"""Decides which IP addresses a link may lead to."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Python's own table calls these global, or did so in some release that we run on.
_NOT_PUBLIC = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32", "2002::/16", "3fff::/20")))


def _unwrapped(address: str) -> IPv4Address | IPv6Address:
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        return IPv4Address(int(parsed) & 0xFFFFFFFF) if parsed in _NAT64 else parsed.ipv4_mapped or parsed
    return parsed


def is_public(address: str) -> bool:
    parsed = _unwrapped(address)
    if isinstance(parsed, IPv6Address) and parsed not in _GLOBAL_UNICAST:
        return False
    return parsed.is_global and not parsed.is_multicast and not any(parsed in each for each in _NOT_PUBLIC)


def permits(allowed: Iterable[str], host: str, address: str) -> bool:
    """`allowed` holds the owner's exceptions: host names, addresses and networks."""
    for entry in allowed:
        try:
            if _unwrapped(address) in ip_network(entry, strict=False):
                return True
        except ValueError:
            if entry.lower().rstrip(".") == host.lower().rstrip("."):
                return True
    return is_public(address)
