"""Files to a zip that is the same on every day and every system."""

import io
from collections.abc import Iterable
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNIX = 3


def as_zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in files:
            entry = ZipInfo(name)  # Dated 1980, and not today.
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return file.getvalue()
