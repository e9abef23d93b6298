"""A rulebook as one web page, which needs no network and no JavaScript."""

from collections import defaultdict
from collections.abc import Iterable
from html import escape
from itertools import groupby
from string import Template

from generator.base.language.phrasebook import Say
from generator.base.resources import TEMPLATES
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.render.svg import SvgWriter
from generator.graphics.render.web_fonts import Style, font_css, font_variable
from generator.graphics.text.collect import Look
from generator.rulebook.document import (
    BODY_POINTS,
    EVEN_FONT,
    NOTE_ID,
    Block,
    Break,
    Diagram,
    Gallery,
    Heading,
    Illustration,
    Listing,
    Miniature,
    Panel,
    Paragraph,
    Rulebook,
    Span,
    TableBlock,
    Words,
    headings,
    lone_picture,
    plain,
)
from generator.rulebook.html_endings import with_endings
from generator.rulebook.pdf_columns import page_area


def rulebook_html(book: Rulebook, paper: Size, margin: tuple[float, float]) -> str:
    page, palette, area = _Page(book.studio.say), book.palette, page_area(paper, margin)
    attributes = f' id="{escape(book.title_id)}"' * bool(book.title_id) + ' class="unseen"' * book.cover_has_title
    parts = {
        "title": escape(book.studio.say("{name}: rulebook", name=plain(book.title))),
        "language": escape(book.studio.language),
        "direction": "rtl" if book.runs_right_to_left else "ltr",
        "ink": "low" if book.is_low_ink else "full",
        "opening": "cover" if book.has_cover_page else "title",
        "cover": page.picture(book.cover) if book.cover else "",
        "heading": f"<h1{attributes}>{page.words(book.title, 'title')}</h1>",
        "tagline": page.words(book.tagline, "title"),
        "edition": page.words(book.edition),
        "contents": page.contents(book) if book.chapters else "",
        "to_contents": f'<a class="to-contents" href="#_contents">{page.contents_heading}</a>' if book.chapters else "",
        "body": "\n".join(
            f'<div class="ending">{page.blocks(blocks)}</div>' if is_bound else page.blocks(blocks)
            for blocks, is_bound in with_endings(book.blocks, area.size)
        ),
    }
    variables = "".join(f"--{name}:{getattr(palette, name)};" for name in ("text", "tint", "strong", "on_accent"))
    variables += f"--accent:{palette.accent};--highlight:{palette.highlight}"
    # In print, the cover's picture takes the room that the words and the contents leave.
    variables += f";--chapters:{len(book.chapters)};--title:{0 if book.cover_has_title else 1}"
    styles = [
        font_css(book.studio.fonts, page.characters),
        f":root{{{variables.replace('_', '-')}}}",
        f"@page{{size:{paper.width:g}mm {paper.height:g}mm;margin:{area.y:g}mm {area.x:g}mm}}",
        (TEMPLATES / "rulebook" / "rulebook.css").read_text(encoding="utf-8"),
    ]
    template = Template((TEMPLATES / "rulebook" / "rulebook.html").read_text(encoding="utf-8"))
    return template.substitute(parts, styles="\n".join(styles), definitions=page.svg.definitions())


def _css(look: Look) -> str:
    return "".join(
        [
            f"color:{look.colour};" * bool(look.colour),
            f"font-family:var({font_variable(look.font)});" * bool(look.font),
            f"font-size:{look.points / BODY_POINTS or look.scale:.3g}em;" * bool(look.points or look.scale != 1),
            "text-decoration:underline;" * look.underline,
        ]
    )


class _Page:
    def __init__(self, say: Say) -> None:
        own = say("Contents"), say("Slide the picture sideways to see all of it."), say("Example:"), say("House rule")
        self.contents_heading, self._slide, self._example, self._house_rule = map(escape, own)
        self.svg = SvgWriter()
        self._notes_met: set[str] = set()
        self.characters: dict[Style, set[str]] = defaultdict(set)
        for family in ("text", "title"):
            self.characters[family, False, False].update(" ".join([*own[:3], "0123456789."]))

    def picture(self, picture: Miniature, is_inline: bool = False) -> str:
        size = 'class="inline"' if is_inline else f'style="--mm:{picture.size.width:.1f}"'
        return self.svg.picture(picture.drawing, Box(0, 0, *picture.size), picture.label, size)

    def contents(self, book: Rulebook) -> str:
        """Each chapter, with its subheadings."""
        chapters: list[tuple[str, list[str]]] = []
        for each in headings(book.blocks):
            if each.level == 2:
                chapters.append((self._link_to(each), []))
            elif each.level == 3 and chapters:
                chapters[-1][1].append(f"<li>{self._link_to(each)}</li>")
        entries = [f"<li>{link}<ul>{''.join(under)}</ul></li>" for link, under in chapters]
        heading = self.contents_heading
        return f'<nav id="_contents" aria-label="{heading}"><p>{heading}</p><ol>{"".join(entries)}</ol></nav>'

    def _link_to(self, heading: Heading) -> str:
        words = self.words(tuple(span._replace(link="") for span in heading.words if not span.is_note_mark))
        return f'<a href="#{escape(heading.id)}">{words}</a>'

    def words(self, words: Words, family: str = "text", bold: bool = False) -> str:
        html = ""
        for link, spans in groupby(words, lambda span: span.link):
            inside = self._styled(spans, family, bold)
            if link.startswith(f"#{NOTE_ID}"):
                id = f' id="_from{link[1:]}"' * (link not in self._notes_met)
                self._notes_met.add(link)
                html += f'<sup{id}><a href="{link}">{inside}</a></sup>'
            else:
                html += f'<a href="{escape(link)}">{inside}</a>' if link else inside
        return html

    def _styled(self, spans: Iterable[Span], family: str, all_bold: bool) -> str:
        html = ""
        for (bold, italic, is_mark), alike in groupby(spans, lambda s: (s.bold, s.italic, s.is_house_mark)):
            bold, inside = bold and family == "text", ""
            for span in alike:
                own = span.look.font or family
                self.characters[own, bold or all_bold, italic].update(span.text.split())
                typed = self.picture(span.picture, True) if span.picture else escape(span.text, quote=False)
                typed = f"<del>{typed}</del>" if span.look.strike else typed
                inside += f'<span style="{css}">{typed}</span>' if (css := _css(span.look)) else typed
            inside = inside.replace("\n", "<br>\n")
            inside = f"<em>{inside}</em>" if italic else inside
            if is_mark:
                html += f'<abbr class="house" title="{self._house_rule}">{inside}</abbr>'
            else:
                html += f"<strong>{inside}</strong>" if bold else inside
        return html

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "\n".join([self._block(block) for block in blocks])

    def _block(self, block: Block) -> str:
        match block:
            case Heading(level, words, id):
                tag = f"h{max(2, min(level, 6))}"
                inside = self.words(words, "title") if level <= 3 else self.words(words, bold=True)
                return f'<{tag} id="{escape(id)}">{inside}</{tag}>'
            case Paragraph(words):
                return f"<p>{self.words(words)}</p>"
            case Diagram():
                return self._diagram(block)
            case Listing(entries, start):
                inside = "\n".join([self._entry(block, index) for index in range(len(entries))])
                return f"<ul>{inside}</ul>" if start is None else f'<ol start="{start}">{inside}</ol>'
            case Panel(blocks):
                return f"<blockquote>{self.blocks(blocks)}</blockquote>"
            case TableBlock():
                head = self._row(block.head, block.aligns, "th") if any(block.head) else ""
                rows = "\n".join([self._row(row, block.aligns, "td") for row in block.rows])
                return f'<div class="table"><table><thead>{head}</thead>\n<tbody>{rows}</tbody></table></div>'
            case Gallery(tiles, is_wide):
                cells = [f"<li><div>{self.picture(picture)}</div>{self.words(words)}</li>" for picture, words in tiles]
                return f'<ul class="gallery{" wide" * is_wide}">{" ".join(cells)}</ul>'
            case Illustration(title, picture, caption, is_example):
                heading = f'<p class="title"><span>{self._example}</span> {self.words(title, "title")}</p>'
                heading *= is_example
                told = f"<figcaption>{heading}<p>{self.words(caption)}</p></figcaption>" if title or caption else ""
                kind = "example" if is_example else "diagram"
                shown = self.picture(picture) if picture else ""
                if block.is_wide:  # A phone would shrink it past reading.
                    shown = f'<div class="broad" tabindex="0">{shown}</div><p class="slide">{self._slide}</p>'
                return f'<figure class="{kind}">{shown}{told}</figure>'
            case Break(starts_page):
                return '<div class="new-page"></div>' if starts_page else "<hr>"

    def _entry(self, listing: Listing, index: int) -> str:
        inside = self.blocks(listing.entries[index])
        if listing.are_notes:
            id, back = f"{NOTE_ID}{index + 1}", self.words((Span("↑"),))
            return f'<li class="note" id="{id}">{inside}<a href="#_from{id}">{back}</a></li>'
        if box := listing.box(index):
            return f'<li class="task"><span>{self.words((Span(box, look=Look(EVEN_FONT)),))}</span>{inside}</li>'
        return f"<li>{inside}</li>"

    def _diagram(self, diagram: Diagram) -> str:
        html = ""
        for row in diagram.rows:
            at = 0
            for column, columns, text, is_borrowed in row:
                self.characters[EVEN_FONT, False, False].add(text)
                typed = escape(text, quote=False)
                html += " " * (column - at)
                html += f'<span style="width:{columns}ch">{typed}</span>' if is_borrowed else typed
                at = column + columns
            html += "\n"
        style = f"font-family:var({font_variable(EVEN_FONT)});--columns:{max(1, diagram.columns)}"
        return f'<div class="fenced"><pre dir="ltr" style="{style}">\n{html}</pre></div>'

    def _row(self, cells: Iterable[Words], aligns: Iterable[str], tag: str) -> str:
        html = ""
        for words, align in zip(cells, aligns, strict=True):
            picture = lone_picture(words)
            inside = self.picture(picture) if picture else self.words(words, bold=tag == "th")
            # Only a cell with a very long word may break inside one, or narrow columns would split short words.
            is_long = any(len(word) > 16 for span in words for word in span.text.split())
            classes = " ".join([align] * (align != "left") + ["long"] * is_long)
            html += f'<{tag} class="{classes}">{inside}</{tag}>' if classes else f"<{tag}>{inside}</{tag}>"
        return f"<tr>{html}</tr>"
