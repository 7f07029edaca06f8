"""Keeps the fetcher on the public internet: URLs in answers are untrusted."""

import errno
import socket
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Any

_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
NOT_PUBLIC = "not a public address; --allow-private permits it"


def is_public(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        if not (address.ipv4_mapped or address in _NAT64):
            return address in _UNICAST and address.is_global and not address.sixtofour
        address = IPv4Address(address.packed[-4:])
    return address.is_global and not address.is_multicast


def public_socket(address_info: tuple[Any, ...]) -> socket.socket:
    """Make the socket for a connection, given the very address that it will connect to.

    Every connection passes here, after any redirect and any look-up, so a name that resolves differently
    the second time gains nothing.
    """
    family, kind, protocol, _, address = address_info
    if not is_public(address[0]):
        raise PermissionError(errno.EACCES, NOT_PUBLIC)
    return socket.socket(family, kind, protocol)
