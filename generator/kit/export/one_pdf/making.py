"""“How to make it”, as a short book. Its steps are the front page's own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from generator.base.resources import TEMPLATES
from generator.graphics.drawing.geometry import Box
from generator.graphics.render.html import in_language, render
from generator.kit.front_page.page import for_steps, needs_of
from generator.kit.front_page.supplies import BookSheets, boards, stock, tools, wants_card
from generator.kit.front_page.titles import unmarked
from generator.kit.sheet_files import Kit
from generator.printing.sheets.impose import Document
from generator.printing.sheets.pages import document_title
from generator.printing.sheets.settings import edge_name
from generator.rulebook.document import (
    Block,
    BookColours,
    Heading,
    Listing,
    Miniature,
    Paragraph,
    Rulebook,
    Span,
    TableBlock,
    Words,
)
from generator.rulebook.figures import Easel
from generator.rulebook.pictures import Miniatures
from generator.rulebook.spans import Wording

_DIAGRAM = Box(0, 0, 30, 22.5)


class Section(NamedTuple):
    """Where a file of the kit lies, in the numbers of the PDF's pages."""

    document: Document
    first: int
    last: int
    box_pages: list[int]


def how_to_make(kit: Kit, book: Rulebook | None, sections: Sequence[Section], rule_pages: int) -> Rulebook:
    game, studio, is_low_ink = kit.composed.game, kit.composed.studio, kit.options.ink == "low"
    wording = Wording(studio, Miniatures(Easel(studio, ()), is_low_ink))
    making = _Making(kit, sections, wording)
    return Rulebook(
        title=wording.literal(game.say("How to make it")),
        title_id="",
        tagline=wording.marked_up(game.title),
        edition=wording.literal(game.spec.author and game.say("By {author}", author=game.spec.author)),
        cover=None,
        cover_has_title=False,
        blocks=(*making.supplies(), *making.printing(rule_pages), *making.steps()),
        palette=book.palette if book else BookColours(),
        is_low_ink=is_low_ink,
        studio=studio,
        author=game.spec.author,
        has_cover_page=False,
    )


class _Making:
    def __init__(self, kit: Kit, sections: Sequence[Section], wording: Wording) -> None:
        self._kit, self._sections, self._wording, self._say = kit, sections, wording, kit.composed.game.say
        self._components = [component for component, _ in kit.wanted]
        self._needs = needs_of(self._components, kit.documents, kit.options)

    def supplies(self) -> Iterator[Block]:
        say, options = self._say, self._kit.options
        card, paper = stock(self._kit.documents, BookSheets(self._sections[0].first - 1, True), options)
        lines = [
            card and say("{count} sheet of thin white card|{count} sheets of thin white card", count=card),
            say("{count} sheet of ordinary paper|{count} sheets of ordinary paper", count=paper),
            say("**Scissors** and a **ruler**. A craft knife and a cutting mat are quicker."),
            *tools(self._needs, boards(self._components), say),
        ]
        yield Heading(2, self._wording.literal(say("What you need")), "+need")
        yield Listing(tuple((Paragraph(self._wording.marked_up(line)),) for line in lines if line), None)

    def printing(self, rule_pages: int) -> Iterator[Block]:
        say, options, words = self._say, self._kit.options, self._wording.marked_up
        sentences = [
            say(
                "Print this file on {paper} paper at **actual size (100%)**, double-sided, and **flip on the {edge}**."
                " Keep its blank pages: they put each back behind its front.",
                paper=options.paper_name,
                edge=edge_name(options.flip, say),
            ),
            say(
                "If your printer prints one side only, print the odd pages, put them back in the tray, and print the"
                " even pages on their backs. Try one sheet first."
            ),
            say(
                "Hold a real ruler against the one printed at the edge of the sheet. If they differ, the page was"
                " resized: choose actual size, and try again. If it is still wrong, choose a custom scale: for a ruler"
                " that is 3% short, 103%."
            ),
        ]
        rows = [(say("Rules of play"), f"1-{rule_pages}", say("On ordinary paper."))] * bool(rule_pages)
        for document, first, last, _ in self._sections:
            on = say("On card.") if wants_card(document, options) else say("On ordinary paper.")
            rows.append((document_title(document, say), f"{first}-{last}", on))
        yield Heading(2, words(say("Print")), "+print")
        yield from (Paragraph(words(each)) for each in sentences)
        yield TableBlock(((), words(say("Pages")), ()), tuple(tuple(map(words, row)) for row in rows), ("left",) * 3)

    def steps(self) -> Iterator[Block]:
        kit, say = self._kit, self._say
        title = unmarked(kit.composed.game.title, kit.composed.studio.pictures.has)
        page = render(
            "reports/making.html",
            options=kit.options,
            plans=(),
            box_pages=[(f"“{title}”", each.box_pages) for each in self._sections if each.box_pages],
            **for_steps(self._needs, kit.documents, kit.options),
            **in_language(kit.composed.game.language),
        )
        yield Heading(2, self._wording.literal(say("Cut and make")), "+make")
        yield Paragraph(self._wording.literal(say("Cut solid lines, and fold dashed ones.")))
        rows = tuple(map(self._step, ElementTree.fromstring(page).iter("article")))
        yield TableBlock(((), ()), rows, ("left",) * 2, is_wide=True)

    def _step(self, step: ElementTree.Element) -> tuple[Words, Words]:
        title, (svg,) = step.findtext("h3", ""), step.iter("svg")
        words = self._wording.literal(title, Span(bold=True))
        for number, entry in enumerate(step.iter("li"), 1):
            words += (Span(f"\n{number}. "), *self._words(entry))
        svg.set("xmlns", "http://www.w3.org/2000/svg")
        ElementTree.SubElement(svg, "style").text = (TEMPLATES / "reports/steps/diagrams.css").read_text("utf-8")
        art = self._kit.composed.studio.pictures.of_svg(ElementTree.tostring(svg))
        return (Span(picture=Miniature(art.placed(_DIAGRAM), _DIAGRAM.size, title)),), words

    def _words(self, element: ElementTree.Element) -> Words:
        def spans(text: str | None, is_bold: bool = False) -> Words:
            text = (text or "").replace("\n", " ")
            for document in self._kit.documents:  # The kit's files are sections here.
                text = text.replace(document.name, f"“{document_title(document, self._say)}”")
            return self._wording.literal(text, Span(bold=is_bold))

        words = spans(element.text)
        for child in element:
            words += spans(child.text, child.tag == "b") + spans(child.tail)
        return words
