"""Which address to fetch for a link, and whether it may be fetched. Nothing here connects."""

import ipaddress
import re
from urllib.parse import SplitResult, parse_qs, quote, urlencode, urlsplit

from generator.base.diagnostics import Problem

_SHEET = re.compile(
    r"(?P<start>(/a/[^/]+)?/spreadsheets)(/u/[0-9]+)?/d/(?P<published>e/)?(?P<key>[\w-]+)"
    r"(/(edit|view|preview|copy|htmlview|export|pub|pubhtml(/sheet)?))?/?"
)
_EXPORTS = {".xlsx": "xlsx", ".xlsm": "xlsx", ".ods": "ods", ".tsv": "tsv"}
_COPY_IT = "Copy the whole link, which starts with https://."


def _parts(address: str) -> SplitResult:
    try:
        parts = urlsplit(address)
        _ = parts.port
    except ValueError as error:
        raise Problem("bad-source", None, f"'{address}' is not a web address.", _COPY_IT) from error
    # With a name and password before it, or a backslash in it, a host can pass for another.
    if parts.scheme not in ("https", "http") or not parts.hostname or not re.fullmatch(r"[\w.:\[\]-]+", parts.netloc):
        raise Problem("bad-source", None, f"'{address}' is not a plain web address.", _COPY_IT)
    return parts


def is_this_computer(address: str) -> bool:
    host = _parts(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def allowed(address: str, sent_from: str | None = None) -> str:
    """The address as it is sent. `sent_from` is the one that redirected to it."""
    parts, how = _parts(address), f"'{sent_from}' leads to '{address}', which" if sent_from else f"'{address}'"
    if parts.scheme == "http" and not is_this_computer(address):
        message = f"{how} is not a secure address, so it wasn't fetched."
        raise Problem("insecure-source", None, message, "Use a link that starts with https://, and stays so.")
    if sent_from and is_this_computer(address) and not is_this_computer(sent_from):
        message = f"{how} is on this computer, so it wasn't fetched."
        raise Problem("insecure-source", None, message, "If you meant that address, give it as the `source`.")
    path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
    return parts._replace(path=path, query=query, fragment="").geturl()


def download_address(link: str, suffix: str) -> str:
    """A Google Sheet's link shows a page, so ask for a file of the sort that `items` names. Any other is as given."""
    parts = _parts(link.strip())
    found = _SHEET.fullmatch(parts.path)
    if not found:
        return allowed(link.strip())
    form, given = _EXPORTS.get(suffix.lower(), "csv"), parse_qs(parts.query) | parse_qs(parts.fragment)
    # A workbook is fetched whole, so that each set can name its own sheet.
    query = {"gid": given["gid"][0]} if "gid" in given and form in ("csv", "tsv") else {}
    # A link to one cell only puts the cursor there.
    if ":" in (cells := given.get("range", [""])[0]):
        if form not in ("csv", "tsv"):
            hint = f"Name a .csv file under `items`, or take range={cells} out of the link to fetch every cell."
            raise Problem("bad-source", None, f"The link is to the cells {cells}, but a workbook comes whole.", hint)
        query["range"] = cells
    if found["published"] or "/pub" in parts.path[found.end("key") :]:
        ending, query = "pub", query | ({"single": "true"} if query else {}) | {"output": form}
    else:
        ending, query = "export", {"format": form} | query
    query |= {"resourcekey": given["resourcekey"][0]} if "resourcekey" in given else {}
    path = f"{found['start']}/d/{found['published'] or ''}{found['key']}/{ending}"
    return allowed(parts._replace(path=path, query=urlencode(query, safe=":")).geturl())
