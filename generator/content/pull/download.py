"""One file from one address, within limits of time and size."""

import re
import time
from collections.abc import Callable
from concurrent.futures import Future
from http.client import HTTPException
from threading import Thread
from typing import NamedTuple
from urllib import request
from urllib.parse import urljoin, urlsplit

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.content.pull.addresses import allowed, is_this_computer

HOW_TO_SHARE = (
    "In Google Sheets, press Share, set General access to 'Anyone with the link', and copy that link. "
    "Any other address must give the file itself, with no signing in."
)
_REDIRECTS = (301, 302, 303, 307, 308)
_CAUSES = {
    400: ("the link isn't understood, or its tab has been deleted", "Open the tab that you want, and copy its link."),
    401: ("it is private", HOW_TO_SHARE),
    403: ("it is private", HOW_TO_SHARE),
    404: ("there is no such sheet, or it is private", f"Check the link. {HOW_TO_SHARE}"),
    408: ("it took too long", "Try again later."),
    410: ("the sheet has been deleted", "Restore it from the bin, or give `source` the link to its new copy."),
    429: ("it has been asked for too often", "Wait a few minutes, and try again."),
}
_PAGE = re.compile(
    rb"(\xef\xbb\xbf)?\s*<(!doctype|!--|\?xml|html|head|body|meta|script|title|div|h1|p>)", re.IGNORECASE
)


class Reply(NamedTuple):
    status: int
    location: str = ""
    media_type: str = ""
    body: bytes = b""
    charset: str = ""


def download(address: str, most: int, announce: Callable[[str], None]) -> Reply:
    """Each address, redirects too, is judged and then announced before anything is sent to it."""
    deadline, address = time.monotonic() + limits.PULL_SECONDS, allowed(address)
    for _ in range(limits.PULL_REDIRECTS + 1):
        announce(address)
        reply = _in_time(address, most, deadline)
        if reply.status not in _REDIRECTS or not reply.location:
            return _file_in(reply)
        try:
            address = allowed(urljoin(address, reply.location), sent_from=address)
        except ValueError as error:
            raise _failed("The address leads to one that can't be read.") from error
        if urlsplit(address).hostname == "accounts.google.com":
            raise _failed("The sheet is private: Google asks for a sign-in.")
    raise _failed(f"The address leads on more than the limit of {limits.PULL_REDIRECTS} times.")


def _failed(message: str, hint: str = HOW_TO_SHARE) -> Problem:
    return Problem("pull-failed", None, message, hint)


def _file_in(reply: Reply) -> Reply:
    if reply.status != 200:
        other = ("the file was not sent", "Open the link in a browser to see why.")
        if reply.status >= 500:
            other = ("the server has a fault of its own", "Try again later.")
        cause, hint = _CAUSES.get(reply.status, other)
        raise _failed(f"The reply was error {reply.status}: {cause}.", hint)
    if _PAGE.match(reply.body) or (reply.media_type == "text/html" and re.search(rb"</\w+>", reply.body)):
        raise _failed("The reply was a web page, such as a sign-in page, and not a spreadsheet.")
    if re.match(rb'\s*(\[\s*)?\{\s*"', reply.body) or not reply.body.strip():
        raise _failed("The reply was not a spreadsheet." if reply.body.strip() else "The reply was empty.")
    return reply


def _in_time(address: str, most: int, deadline: float) -> Reply:
    """A socket's own timeout starts again with each byte, and doesn't cover looking a name up."""
    result: Future[Reply] = Future()

    def work() -> None:
        try:
            result.set_result(_ask(address, most, deadline))
        except Exception as error:
            result.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return result.result(max(0, deadline - time.monotonic()))
    except TimeoutError as error:
        raise _failed(f"It took over the limit of {limits.PULL_SECONDS} seconds.", "Try again later.") from error
    except (OSError, HTTPException, ValueError) as error:
        message = f"{urlsplit(address).hostname} couldn't be reached: {getattr(error, 'reason', error)}."
        raise _failed(message, "Check the address, and that you are online.") from error


def _ask(address: str, most: int, deadline: float) -> Reply:
    """With only these handlers, the library follows no redirect, and opens no other sort of address."""
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", "cheesepress")]
    opener.add_handler(request.ProxyHandler({} if is_this_computer(address) else None))
    opener.add_handler(request.HTTPSHandler() if address.startswith("https:") else request.HTTPHandler())
    with opener.open(address, timeout=limits.PULL_SECONDS + 1) as response:
        body = bytearray()
        while response.status == 200 and (piece := response.read1(1 << 16)):
            body += piece
            if len(body) + (response.length or 0) > most:
                raise _failed(f"The file is over the limit of {most // limits.MIB} MiB.", "See docs/limits.md.")
            if time.monotonic() > deadline:
                raise TimeoutError
        if response.status == 200 and response.length:
            raise _failed("The reply broke off before its end.", "Try again.")
        headers = response.headers
        media_type, charset = headers.get_content_type(), headers.get_content_charset("")
        return Reply(response.status, headers.get("Location", ""), media_type, bytes(body), charset)
