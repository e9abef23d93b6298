"""`changes.html`: what is different since the kit was printed, on one page that needs no other file."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from generator.base import limits
from generator.base.language.phrasebook import Language
from generator.graphics.render.html import in_language, letters_of, render, style_sheet
from generator.kit.reprint.page_words import PageWords
from generator.layout.fonts_and_art import Studio

CHANGES = "changes.html"
_SHORT = 24


class ValueChange(NamedTuple):
    name: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.name}: {self.before or '(blank)'} → {self.after or '(blank)'}"

    @property
    def is_short(self) -> bool:
        return max(len(self.before), len(self.after)) <= _SHORT or not (self.before and self.after)

    def in_words(self, words: PageWords) -> "ValueChange":
        """Without markup, unless that is all that has changed."""
        before, after = words.plain(self.before), words.plain(self.after)
        return self if before == after else self._replace(before=before, after=after)

    def marked(self) -> Iterator[tuple[str, str]]:
        """The two texts as one: runs of words, each with `del`, `ins` or nothing."""
        old, new = self.before.split(), self.after.split()
        for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if end > start:
                yield "" if tag == "equal" else "del", " ".join(old[start:end])
            if new_end > new_start and tag != "equal":
                yield "ins", " ".join(new[new_start:new_end])


class PartChange(NamedTuple):
    kind: Literal["changed", "new", "more", "fewer", "gone"]
    id: str
    name: str
    copies: int
    """To put in or, for `fewer` and `gone`, to take out."""
    differences: list[ValueChange]
    before: str | None = None
    """Its picture in the record."""
    taken_out: int = 0
    """Of a part that has changed: how many old copies make way."""
    is_only_the_back: bool = False
    is_redrawn: bool = False
    """Its own values are as they were, and another release of cheesepress printed it."""


@dataclass(frozen=True)
class Changes:
    parts: list[PartChange]
    values: list[ValueChange]
    """The game's own, such as its rules."""
    rulebook: Literal["changed", "new", "gone"] | None
    chapters: list[str]
    """Of the rulebook, where the record allows."""
    is_rulebook_redrawn: bool = False
    """Another release printed it, and no edit accounts for its change."""

    def __bool__(self) -> bool:
        return bool(self.parts or self.values or self.rulebook)

    def of_kind(self, *kinds: str) -> list[PartChange]:
        return [part for part in self.parts if part.kind in kinds]


def changes_html(
    title: str,
    versions: Sequence[str],
    changes: Changes,
    pictures: Mapping[str, str],
    rulebook: bytes | None,
    studio: Studio,
    language: Language,
) -> str:
    """`versions` are the printed one and this one. `pictures` show parts as they are now, by id."""
    say = language.say
    changed, new, other, gone = (
        len(changes.of_kind(*kinds.split())) for kinds in ("changed", "new", "more fewer", "gone")
    )
    facts = [
        versions[1] and say("Version {version}", version=" → ".join(dict.fromkeys(filter(None, versions)))),
        changed and say("{count} changed|{count} changed", count=changed),
        new and say("{count} new|{count} new", count=new),
        other and say("{number} with more or fewer copies", number=other),
        gone and say("{count} gone|{count} gone", count=gone),
        changes.rulebook in ("changed", "new") and say("New rulebook"),
    ]
    words = [title, "→", letters_of(language), *changes.chapters, *map(str, changes.values)]
    words += [f"{part.name}{''.join(map(str, part.differences))}" for part in changes.parts]
    is_attached = rulebook is not None and len(rulebook) <= limits.ATTACHED_RULEBOOK_BYTES
    return render(
        "reports/changes.html",
        title=title,
        style=style_sheet("reports/changes.css", "".join(sorted(set("".join(words))))),
        facts=filter(None, facts),
        changes=changes,
        words=PageWords(studio, language),
        pictures=pictures,
        rulebook=base64.b64encode(rulebook).decode() if rulebook and is_attached else None,
        **in_language(language),
    )
