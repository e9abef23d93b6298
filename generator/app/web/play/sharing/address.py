"""Where guests find this computer."""

import socket
from ipaddress import IPv4Address

from generator.app.web.server import listening
from generator.base.diagnostics import COMMAND_LINE, Problem, Unusable

EVERYWHERE = "0.0.0.0"


def network_address() -> str:
    """Never one that the whole internet could reach. Home routers give out 192.168, and VPNs and Docker seldom do."""
    import ifaddr

    own = [IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    local = [str(each) for each in own if each.is_private and not (each.is_loopback or each.is_link_local)]
    if not local:
        hint = "Join the same Wi-Fi as your guests, or say where to listen with --host."
        raise Problem("no-network", COMMAND_LINE, "This computer isn't on a home or office network.", hint)
    return min(local, key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))


def listening_for_guests(address: str, last_port: int) -> socket.socket:
    """On the port that they know, unless another program has taken it."""
    for port in dict.fromkeys((last_port, 0)):
        try:
            return listening(address, port)
        except Problem:
            continue
    hint = "Give one of its own, such as 192.168.1.20, or leave --host out."
    raise Unusable("bad-host", COMMAND_LINE, f"'{address}' isn't an address of this computer.", hint)
