"""Filled-in Markdown to blocks. Each fault is reported at its line of rulebook.md."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby, pairwise
from urllib.parse import unquote

from markdown_it.common.normalize_url import normalizeLink
from markdown_it.token import Token

from generator.base.diagnostics import Place, Problem, Report, choices
from generator.content.names import slug, tidy_name
from generator.graphics.text.collect import unpartnered
from generator.rulebook.document import (
    EVEN_FONT,
    NOTE_ID,
    Block,
    Break,
    Gallery,
    Heading,
    Listing,
    Panel,
    Paragraph,
    Span,
    TableBlock,
    Tile,
    Words,
    plain,
)
from generator.rulebook.filling import Filled, as_text, unsealed
from generator.rulebook.parser import tokens_of
from generator.rulebook.pictures import Miniatures
from generator.rulebook.spans import Wording

_OUTSIDE_LINK = re.compile(r"https?://\S|mailto:\S", re.IGNORECASE)
_EVERY_STAR, _LONE_STAR = re.compile(r"\*"), re.compile(r"(?<!\*)\*(?!\*)")
_ALIGNS = {"text-align:center": "centre", "text-align:right": "right"}


class Reader:
    def __init__(
        self, file: str, shown: Sequence[Sequence[Span | Block]], wording: Wording, art: Miniatures, report: Report
    ) -> None:
        self._file, self._shown, self._wording, self._art, self._report = file, shown, wording, art, report
        self._lines: list[int] = []
        self._ids: dict[str, None] = {}
        self._numbers = count(2)
        self._links: list[tuple[str, Place]] = []
        self._headings: Iterator[Heading] = iter(())
        self._spellings: dict[str, str] = {}

    def read(self, filled: Filled) -> tuple[Block, ...]:
        self._lines = filled.lines
        tokens = tokens_of(filled.markdown)
        # Headings are read first, since a link may lead to a later one.
        opened = [(token, inline) for token, inline in pairwise(tokens) if token.type == "heading_open"]
        self._headings = iter([self._heading(int(token.tag[1]), self._words(inline)) for token, inline in opened])
        blocks = self._blocks(iter(tokens))
        for id, place in self._links:
            if id not in self._ids:
                self._report.error("dead-link", place, f"No heading has the address '#{id}'.", choices(id, self._ids))
        return blocks

    def _place(self, token: Token, lines_on: int = 0) -> Place:
        return Place(self._file, self._lines[min(token.map[0] + lines_on, len(self._lines) - 1)] if token.map else None)

    def _blocks(self, tokens: Iterator[Token]) -> tuple[Block, ...]:
        """Up to the token that closes what is open."""
        blocks: list[Block] = []
        for token in tokens:
            match token.type:
                case "heading_open":
                    blocks.append(next(self._headings))
                    next(tokens)
                    next(tokens)
                case "paragraph_open":
                    blocks += _paragraphs(self._inline(next(tokens)))
                    next(tokens)
                case "bullet_list_open" | "ordered_list_open":
                    start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                    blocks.append(self._listing(tokens, start))
                case "footnote_block_open":
                    blocks += Break(), replace(self._listing(tokens, 1), are_notes=True)
                case "blockquote_open":
                    blocks.append(Panel(self._blocks(tokens)))
                case "alert_open":
                    for _ in range(3):  # Its title in English.
                        next(tokens)
                    blocks.append(Panel((Paragraph(self._wording.alert(token.info)), *self._blocks(tokens))))
                case "table_open":
                    blocks.append(self._table(tokens))
                case "fence" | "code_block":
                    with self._report.catching(self._place(token)):
                        blocks.append(self._fenced(token))
                case "hr":
                    blocks.append(Break())
                case _:
                    break
        return tuple(blocks)

    def _listing(self, tokens: Iterator[Token], start: int | None) -> Listing:
        entries, ticks = [], []
        while (opening := next(tokens)).nesting == 1:
            ticks.append(opening.meta.get("checked"))
            entries.append(self._blocks(tokens))
        return Listing(tuple(entries), start, tuple(ticks) if set(ticks) != {None} else ())

    def _fenced(self, token: Token) -> Block:
        if token.info.strip().lower() == "mermaid":
            hint = "Save it as a picture and show that. To print its text, delete the word mermaid."
            raise Problem("cannot-draw", None, "We can't draw a Mermaid diagram.", hint)
        return self._wording.diagram(as_text(token.content))

    def _heading(self, level: int, words: Words) -> Heading:
        id = stem = slug(plain(words)) or "section"
        while id in self._ids:
            id = f"{stem}-{next(self._numbers)}"
        self._ids[id] = None
        self._spellings.setdefault(_spelling(plain(words)), id)
        return Heading(level, words, id)

    def _table(self, tokens: Iterator[Token]) -> TableBlock:
        rows: list[list[Words]] = []
        aligns = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "th_open":
                aligns.append(_ALIGNS.get(str(token.attrs.get("style")), "left"))
            elif token.type == "inline":
                rows[-1].append(self._words(token))
        return TableBlock(tuple(rows[0]), tuple(map(tuple, rows[1:])), tuple(aligns), is_wide=len(aligns) > 4)

    def _words(self, token: Token) -> Words:
        things = self._inline(token)
        if not all(isinstance(thing, Span) for thing in things):
            message = "A table, a list of parts or a figure can't go inside a heading or a table."
            self._report.error("misplaced", self._place(token), message, "Give it a line of its own.")
        return tuple(thing for thing in things if isinstance(thing, Span))

    def _inline(self, parent: Token) -> list[Span | Block]:
        things: list[Span | Block] = []
        style, bold, italic, struck, line = Span(), 0, 0, 0, 0
        is_address = False
        opened: list[str] = []
        # Markdown leaves the stars of **Draw:**2 as text. A card wouldn't, so neither do we, unless some were escaped.
        stars = _EVERY_STAR if "\\*" in parent.content else _LONE_STAR
        for token in parent.children or ():
            place = self._place(parent, line)
            with self._report.catching(place):
                match token.type:
                    case "text" if not is_address:
                        self._add_text(token.content, style, things, opened, stars)
                    case "softbreak" | "hardbreak" | "html_break":
                        gap = " " if token.type == "softbreak" else "\n"
                        things.append(self._wording.within(style, opened)._replace(text=gap))
                        line += token.type != "html_break"
                    case "strong_open" | "strong_close":
                        style = style._replace(bold=(bold := bold + token.nesting) > 0)
                    case "em_open" | "em_close":
                        style = style._replace(italic=(italic := italic + token.nesting) > 0)
                    case "s_open" | "s_close":
                        style = style._replace(look=style.look._replace(strike=(struck := struck + token.nesting) > 0))
                    case "footnote_ref":
                        number = token.meta["id"] + 1
                        follows_another = bool(things) and isinstance(things[-1], Span) and things[-1].is_note_mark
                        things.append(Span("," * follows_another + str(number), link=f"#{NOTE_ID}{number}"))
                    case "code_inline":
                        even = style._replace(look=style.look._replace(font=EVEN_FONT))
                        things += self._wording.literal(as_text(token.content), even)
                    case "link_open" | "link_close" if token.info == "auto":
                        address = as_text(str(token.attrs.get("href", "")))
                        is_address = bool(address)
                        style = style._replace(link=normalizeLink(address) if _OUTSIDE_LINK.match(address) else "")
                    case "link_open" | "link_close":
                        style = style._replace(link=self._link(str(token.attrs["href"]), place) if token.attrs else "")
                    case "image":
                        label = as_text("".join(child.content for child in token.children or ()))
                        picture = self._art.art(unquote(as_text(str(token.attrs["src"]))), label)
                        things.append(style._replace(picture=picture))
                    case _:
                        things += self._wording.literal(as_text(token.content), style)
        if opened:
            with self._report.catching(self._place(parent, line)):
                raise unpartnered(opened[-1])
        return things

    def _add_text(
        self, text: str, style: Span, things: list[Span | Block], opened: list[str], stars: re.Pattern[str]
    ) -> None:
        for own, quoted in unsealed(text):
            things += self._wording.across_markdown(stars.sub(r"\\*", own), style, opened)
            if isinstance(quoted, str):
                things += self._wording.marked_up(quoted, self._wording.within(style, opened), strict=True)
            for thing in self._shown[quoted] if isinstance(quoted, int) else ():
                if isinstance(thing, Span) and thing.is_house_mark and things and isinstance(things[-1], Span):
                    things[-1] = things[-1]._replace(text=things[-1].text.rstrip())
                things.append(thing)

    def _link(self, written: str, place: Place) -> str:
        address = as_text(written)
        if address.startswith("#"):
            id = unquote(address[1:])
            if id not in self._ids:
                id = self._spellings.get(_spelling(id)) or slug(id) or id
            self._links.append((id, place))
            return f"#{id}"
        if not _OUTSIDE_LINK.match(address):
            hint = "Link to a heading, like [Scoring](#scoring), or to an address that starts with https://."
            raise Problem("dead-link", None, f"The link '{address}' would lead nowhere.", hint)
        return normalizeLink(address)


def _spelling(text: str) -> str:
    """The letters and digits, with their accents. Editors differ over the rest of a heading's address."""
    return re.sub(r"(?<!\d)_|_(?!\d)", "", tidy_name(text.casefold()))


def _paragraphs(things: list[Span | Block]) -> Iterator[Block]:
    """A figure or a table divides the paragraph that it is in, and pictures with no words make a row."""
    for are_words, stretch in groupby(things, lambda thing: isinstance(thing, Span)):
        if not are_words:
            yield from (thing for thing in stretch if not isinstance(thing, Span))
            continue
        words = tuple(thing for thing in stretch if isinstance(thing, Span))
        if any(span.text.strip() for span in words):
            yield Paragraph(words)
        elif tiles := tuple(Tile(span.picture) for span in words if span.picture):
            yield Gallery(tiles)
