"""Listening on a port, and finding this computer's addresses without asking anything outside it."""

import ipaddress
import os
import re
import socket
import threading
from contextlib import suppress

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from cardgen.problems import ProblemError

_PORTS_TO_TRY = 20
_VIRTUAL = re.compile(
    r"virtual|vbox|vmnet|vmware|docker|veth|virbr|wsl|vpn|tailscale|zerotier|wireguard|hamachi"
    r"|\b(br-|bridge|u?tun|tap|wg|zt|lxc|lxd|podman)",
    re.I,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|802\.11|\bwl|\ben0\b", re.I)


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """On the given port; else on the usual one, or the first free one after it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    cause = ""
    for each in range(usual_port, usual_port + _PORTS_TO_TRY) if port is None else (port,):
        try:
            _check_free(each)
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


def _check_free(port: int) -> None:
    """macOS and Windows let one program take a port on 127.0.0.1, and another on every address."""
    for host in ("0.0.0.0", "127.0.0.1") if port else ():
        with socket.socket() as probe:
            if os.name == "posix":  # as create_server does, so that a restart gets its port back
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))


def address_of(host: str, listener: socket.socket) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host.lower() == "localhost"


def network_addresses() -> list[str]:
    """Likeliest home Wi-Fi first."""
    ranks = {
        ip.ip: _unlikeliness(ip.ip, f"{adapter.nice_name} {ip.nice_name}")
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    usable = (
        ip for ip in ranks if not is_loopback(ip) and not ipaddress.ip_address(ip).is_link_local
    )
    return sorted(usable, key=ranks.__getitem__)


def _unlikeliness(ip: str, adapter: str) -> tuple[bool, ...]:
    # A virtual machine's network gives this computer its .1, which at home is the router's.
    is_virtual = bool(_VIRTUAL.search(adapter)) or ip.startswith("192.168.56.")
    return (
        is_virtual,
        ip.endswith(".1"),
        not _WIRELESS.search(adapter),
        not ip.startswith("192.168."),
        not ip.startswith("10."),
    )


def serve(app: ASGIApp, listener: socket.socket, stop: threading.Event | None = None) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)

    def end_when(event: threading.Event) -> None:
        event.wait()
        server.should_exit = True

    if stop:
        threading.Thread(target=end_when, args=[stop], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run([listener])
