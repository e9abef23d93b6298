"""The form of the JSON files that we write."""

import json
from typing import Any

MANIFEST = "manifest.json"


def as_json(value: dict[str, Any]) -> bytes:
    """One line for each entry of a list, which keeps a large kit readable and its changes easy to compare."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    lines = [
        f"  {encode(key)}: "
        + ("[\n    " + ",\n    ".join(map(encode, each)) + "\n  ]" if isinstance(each, list) and each else encode(each))
        for key, each in value.items()
    ]
    # A folder's name need not be Unicode. Its stray bytes become escapes, which JSON allows.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")
