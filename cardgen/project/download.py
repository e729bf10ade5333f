"""Downloading a spreadsheet. Nothing else that reads or prints a game uses the network."""

import re
import ssl
import threading
from concurrent.futures import Future
from email.message import EmailMessage
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

import httpx
import socksio
import truststore

from cardgen.files import file_name
from cardgen.problems import ProblemError
from cardgen.sheets.limits import MOST_BYTES

MOST_SECONDS = 30.0
_GOOGLE = re.compile(r"/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<key>[\w-]+)")
_SUFFIXES = (".xlsx", ".xlsm", ".ods", ".xls", ".csv", ".tsv")
_DRIVE = re.compile(r"/file(?:/u/\d+)?/d/(?P<key>[\w-]+)")
_DROPBOX, _ONEDRIVE = ("/scl/fi/", "/s/"), ("/:x:/", "/x/", "/edit.aspx", "/view.aspx")
_SHARE = 'choose Share where the sheet is kept, and give access to "Anyone with the link"'


class Download(NamedTuple):
    name: str
    data: bytes


def download(link: str) -> Download:
    """In a thread, since no timeout of a socket's stops a server that answers a byte at a time."""
    result, stop = Future[Download](), threading.Event()

    def run() -> None:
        try:
            result.set_result(_fetched(link, stop))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return result.result(MOST_SECONDS)
    except (TimeoutError, httpx.TimeoutException) as error:
        message = f"the sheet did not arrive in {MOST_SECONDS:g} seconds: the download timed out"
        raise ProblemError(message, hint="check your connection, and try again") from error
    except (httpx.ProxyError, socksio.SOCKSError) as error:
        message = f"this computer's proxy would not fetch the sheet: {error}"
        raise ProblemError(message, hint="check its proxy settings, or download it") from error
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error) or "not trusted" in str(error):
            message = "this computer does not trust the certificate of the sheet's server"
            hint = "download the sheet in your browser, and use that file"
            raise ProblemError(message, hint=hint) from error
        message = f"the sheet can't be downloaded: {error}"
        raise ProblemError(message, hint="check the link and your connection") from error
    finally:
        stop.set()


def _address(link: str) -> httpx.URL:
    """Of the whole workbook, whichever of its sheets the link shows."""
    url = httpx.URL(link.strip())
    if not (sheet := _GOOGLE.search(url.path)):
        return _file_behind(url)
    if sheet["published"]:
        return url.join(f"/spreadsheets/d/e/{sheet['key']}/pub?output=xlsx")
    export = url.join(f"/spreadsheets/d/{sheet['key']}/export?format=xlsx")
    key = url.params.get("resourcekey")
    return export.copy_add_param("resourcekey", key) if key else export


def _file_behind(url: httpx.URL) -> httpx.URL:
    """The link that Drive, Dropbox or OneDrive gives leads to a page about the file."""
    if file := _DRIVE.match(url.path):
        direct = url.join(f"/uc?export=download&id={file['key']}")
        key = url.params.get("resourcekey")
        return direct.copy_add_param("resourcekey", key) if key else direct
    if url.path.startswith(_DROPBOX):
        return url.copy_set_param("dl", "1")
    return url.copy_set_param("download", "1") if url.path.startswith(_ONEDRIVE) else url


def _fetched(link: str, stop: threading.Event) -> Download:
    too_large = ProblemError(
        f"the sheet is larger than the limit of {MOST_BYTES // 10**6} MB",
        hint="remove pictures and unused sheets",
    )
    private = ProblemError("the sheet is private: its link asks to sign in", hint=_SHARE)
    data = bytearray()
    # An office or a school may have a certificate that only this computer's own store knows.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with httpx.stream(
        "GET", _address(link), follow_redirects=True, timeout=MOST_SECONDS, verify=trusted
    ) as reply:
        if reply.status_code in (401, 403):
            raise private
        if reply.status_code in (400, 404, 410):
            message = "there is no sheet at this link, or it is private"
            raise ProblemError(message, hint=f"copy the whole link again; {_SHARE}")
        if not reply.is_success:
            message = f"the sheet's server answered {reply.status_code} {reply.reason_phrase}"
            raise ProblemError(message, hint="try again in a minute")
        stated = reply.headers.get("content-length", "")
        if stated.isdecimal() and int(stated) > MOST_BYTES:
            raise too_large
        for chunk in reply.iter_bytes():
            data += chunk
            if len(data) > MOST_BYTES or stop.is_set():
                raise too_large
    if "html" in reply.headers.get("content-type", "") or data.lstrip()[:1] == b"<":
        message = "the link gives a web page and not a spreadsheet, so the sheet may be private"
        raise ProblemError(message, hint=f"{_SHARE}; or download it, and use that file")
    return Download(_name(reply, bytes(data[:2])), bytes(data))


def _name(reply: httpx.Response, start: bytes) -> str:
    header = reply.headers.get("content-disposition", "")
    # Google gives the name twice, and the first has lost its spaces and accents.
    header = re.sub(r'filename="[^"]*";\s*(?=filename\*)', "", header)
    message = EmailMessage()
    message["content-disposition"] = header
    name = PurePosixPath(message.get_filename() or unquote(reply.url.path)).name
    stem, suffix = PurePosixPath(name).stem, PurePosixPath(name).suffix.lower()
    if suffix not in _SUFFIXES:
        stem, suffix = "cards", ".xlsx" if start == b"PK" else ".csv"
    return file_name(stem).lstrip("~$") + suffix
