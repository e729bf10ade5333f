"""Listening on a port, and finding this computer's addresses without asking anything outside it."""

import ipaddress
import socket
from contextlib import suppress

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from cardgen.problems import ProblemError

_PORTS_TO_TRY = 20


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """On the given port; else on the usual one, or the first free one after it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    cause = ""
    for each in range(usual_port, usual_port + _PORTS_TO_TRY) if port is None else (port,):
        try:
            listener = socket.create_server((host, each), family=family)
            # Or each reply's body would wait 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (while")[0]
    raise ProblemError(
        f"can't listen on {host}, port {usual_port if port is None else port}: {cause}",
        hint="choose another --port, and check that the address is this computer's",
    )


def address_of(host: str, listener: socket.socket) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host.lower() == "localhost"


def network_addresses() -> list[str]:
    """Likeliest home Wi-Fi first."""
    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [
        ip for ip in found if not is_loopback(ip) and not ipaddress.ip_address(ip).is_link_local
    ]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def serve(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
