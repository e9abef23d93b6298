"""A workbook's value, as its cell shows it."""

import datetime
import re

from xlfmt import format_value  # type: ignore[import-untyped]

# ECMA-376, part 1, 18.8.30, less those that follow the settings of the computer that shows them, such as 14.
BUILT_IN = {
    "0": "General",
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "12": "# ?/?",
    "13": "# ??/??",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    **dict.fromkeys(("37", "38", "41"), "#,##0;(#,##0)"),
    **dict.fromkeys(("39", "40", "43"), "#,##0.00;(#,##0.00)"),
    "45": "mm:ss",
    "46": "[h]:mm:ss",
    "47": "mm:ss.0",
    "48": "##0.0E+0",
    "49": "@",
}
_LONGEST_CODE = 255  # Excel's own limit.
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')
_OTHER_NUMERALS_OR_SYSTEM_DATE = re.compile(r"\[(dbnum|natnum|~|\$-(f[48]00|x-sys|[0-9a-f]{7,}))")
_NOT_ENGLISH = re.compile(r"\[\$-(?![0-9a-f]*09\]|en\b)")
_KNOWN_LETTERS = re.compile(r"\[[^\]]*\]|general|am/pm|a/p|e[+-]|[ymdhs]")


def unformatted(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # Spreadsheets show 15 digits, which hides binary rounding.
    if isinstance(value, datetime.time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return str(value)


def formatted(value: object, code: str | None, is_1904: bool) -> str | None:
    """None where we can't be sure of what the spreadsheet shows."""
    if code is None or len(code) > _LONGEST_CODE:
        return None
    symbols = _LITERAL.sub("", code).lower()
    if (
        _OTHER_NUMERALS_OR_SYSTEM_DATE.search(symbols)
        or (_NOT_ENGLISH.search(symbols) and re.search("mmm|ddd|am/pm", symbols))
        or re.search(r"[a-z\[]", _KNOWN_LETTERS.sub("", symbols))
    ):
        return None
    try:
        text = str(format_value(value, code, date1904=is_1904))
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return None
    if text.startswith("###"):  # A date out of range.
        return None
    return text if isinstance(value, str) else " ".join(text.split())  # Spaces only line up a column's digits.
