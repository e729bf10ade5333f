"""What the app keeps outside any project: the recent ones, and where it is running."""

from contextlib import suppress
from pathlib import Path

import httpx
import msgspec
import platformdirs

from cardgen.files import write_whole
from cardgen.problems import ProblemError

_MOST_RECENT = 20


class UserData(msgspec.Struct):
    """This is a stored format. A new field needs a default."""

    version: int = 1
    recent: list[str] = []
    port: int = 0
    run: str = ""


def _path() -> Path:
    return platformdirs.user_data_path("cardgen") / "app.json"


def read() -> UserData:
    """Nothing in it is worth stopping for."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode(_path().read_bytes(), type=UserData)
    return UserData()


def change(**fields: object) -> None:
    with suppress(ProblemError):
        write_whole(_path(), msgspec.json.encode(msgspec.structs.replace(read(), **fields)))


def put_first(folder: Path) -> None:
    change(recent=list(dict.fromkeys([str(folder), *read().recent]))[:_MOST_RECENT])


def running_address() -> str:
    """Returns that of the app, if it is running already."""
    data = read()
    address = f"http://127.0.0.1:{data.port}/"
    with suppress(httpx.HTTPError):
        if data.port and httpx.get(f"{address}home/run", trust_env=False).text == data.run:
            return address
    return ""


def new_projects_folder() -> Path:
    return platformdirs.user_documents_path() / "cardgen"
