"""Markdown as GitHub reads it. Of HTML, only a line break and a comment are acted on."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.gfm import gfm_plugin

_BREAK_OR_COMMENT = re.compile(r"(?P<break><br ?/?>\n?)|<!--.*?-->", re.IGNORECASE | re.DOTALL)


class _Parser(MarkdownIt):
    """Addresses are left as written, and judged once their quotes are unsealed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def _break_or_comment(state: StateInline, silent: bool) -> bool:
    if not (found := _BREAK_OR_COMMENT.match(state.src, state.pos, state.posMax)):
        return False
    if found["break"] and not silent:
        state.push("html_break", "br", 0)
    state.pos = found.end()
    return True


def _comment_lines(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """One that has lines of its own may hold whole paragraphs."""
    start = state.bMarks[first] + state.tShift[first]
    close = state.src.find("-->", start) if state.src.startswith("<!--", start) else -1
    last = next((line for line in range(first, end) if state.eMarks[line] > close), None)
    if close < 0 or last is None:
        return False
    after = close + len("-->")
    if not silent:
        state.line = last + 1
        if rest := state.src[after : state.eMarks[last]].strip():
            state.push("paragraph_open", "p", 1)
            inline = state.push("inline", "", 0)
            inline.content, inline.map, inline.children = rest, [last, last + 1], []
            state.push("paragraph_close", "p", -1)
    return True


def tokens_of(markdown: str) -> list[Token]:
    # Without text_join an escaped colon stays apart, and so starts no :icon:.
    parser = _Parser("commonmark", {"html": False, "maxNesting": 40}).use(gfm_plugin).disable("text_join")
    parser.options["strikethrough_single_tilde"] = False  # Many write a range as 2~4.
    parser.inline.ruler.before("html_inline", "break_or_comment", _break_or_comment)
    parser.block.ruler.before("html_block", "comment_lines", _comment_lines)
    return [token for token in parser.parse(markdown) if token.type != "footnote_anchor"]
