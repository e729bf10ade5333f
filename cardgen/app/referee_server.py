"""The laptop's referee, started from the page. It has a port of its own, which phones may reach."""

import threading

from cardgen.problems import ProblemError
from cardgen.project.card_index import ProjectCards
from cardgen.project.folder import Folder
from cardgen.referee.laptop.app import USUAL_PORT, join_code, referee_app
from cardgen.referee.laptop.host import LaptopHost
from cardgen.registry import game_for_any_workbook
from cardgen.web import server
from cardgen.web.guard import AccessGuard

_LOOPBACK = "127.0.0.1"


class RefereeServer:
    def __init__(self, folder: Folder, host: str | None) -> None:
        """`host` is the one address at which phones join, if not every one."""
        self._folder, self._host = folder, host
        self._stop, self._thread = threading.Event(), threading.Thread()
        self.address = ""
        self.join_addresses: list[str] = []

    @property
    def code(self) -> list[list[bool]]:
        matrix: list[list[bool]] = join_code(self.join_addresses[0]).get_matrix()
        return matrix

    def start(self, workbook: str, is_for_phones: bool) -> None:
        self.stop()
        hosts = (
            ([self._host] if self._host else server.network_addresses()) if is_for_phones else []
        )
        if is_for_phones and not hosts:
            raise ProblemError("this computer is not on a network", hint="join the Wi-Fi")
        general = game_for_any_workbook()
        scored = ProjectCards(self._folder).workbooks_with(general) if general else []
        laptop = LaptopHost(ProjectCards(self._folder, {}, workbook if workbook in scored else ""))
        with laptop.storage(writes=True) as storage:
            token = storage.token(False) if is_for_phones else ""
        own = self._host if is_for_phones and self._host else _LOOPBACK
        listener = server.listen("0.0.0.0" if hosts and not self._host else own, None, USUAL_PORT)
        secret = f"?token={token}" * is_for_phones
        self.address = server.address_of(own, listener) + secret
        self.join_addresses = [server.address_of(each, listener) + secret for each in hosts]
        app = AccessGuard(referee_app(laptop, self.join_addresses), hosts, token)
        self._stop = threading.Event()
        self._thread = threading.Thread(
            target=server.serve, args=(app, listener, self._stop), daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join()
        self.address, self.join_addresses = "", []
