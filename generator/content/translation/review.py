"""Holding a language's file against the game as it is now: what has moved, and what has been reworded."""

from collections.abc import Collection, Mapping

from generator.base.diagnostics import Report, counted, listing
from generator.base.files.folder import read_text
from generator.content.editing.text_file import with_plain_line_ends
from generator.content.game import Game
from generator.content.quoting.bilingual import as_original
from generator.content.translation.languages import language_file
from generator.content.translation.matching import Originals, matched, texts_in, wording
from generator.content.translation.originals import FilePath, Original, entries_of, lines_of, read_originals, spot_of
from generator.content.tree import Map, Scalar, Tree

STALE = "stale-translation"
_MOST_NAMED = 5
_SHOWN_LETTERS = 70


class Review:
    def __init__(self, game: Game, code: str, file: Map) -> None:
        self._file = file.place.file
        self._command = f"`cheesepress translate {game.name} {code}`"
        path = language_file(game.folder, code) if file else None
        text = with_plain_line_ends(read_text(path)) if path else ""
        entries = list(entries_of(text))
        game_texts = {" ".join(lines_of(each)) for each in _texts_of(game)}
        self.recorded = read_originals(text, entries, game_texts)
        self._paths = {each.spot: each.value.path for each in entries}
        self._uses: dict[FilePath, tuple[Scalar, set[str]]] = {}
        self.new_keys: dict[FilePath, str] = {}
        """For each entry whose card goes by another id now, that id. It is blank if the card has gone."""

    def _path_of(self, given: Scalar) -> FilePath:
        return self._paths.get(spot_of(given), ()) if given.place.file == self._file else ()

    def originals_in(self, entry: Tree) -> Originals:
        paths = ((steps, self._path_of(text)) for steps, text in texts_in(entry))
        return {steps: self.recorded[path] for steps, path in paths if path in self.recorded}

    def follow(
        self,
        entries: Mapping[str, Tree],
        ids: Mapping[str, str],
        cards: Mapping[str, Tree],
        fixed: Collection[str] = (),
    ) -> dict[str, str]:
        """The card of each entry that has one. `ids` gives the card that each key names."""
        originals = {key: self.originals_in(entry) for key, entry in entries.items()}
        return matched(originals, ids, {id: wording(card) for id, card in cards.items()}, fixed)

    def path_to(self, owner: Map, key: str) -> FilePath:
        """Where an entry stands in the file, if it holds any text of its own."""
        paths = (self._path_of(text)[: -len(steps) or None] for steps, text in texts_in(owner[key]))
        return next((path for path in paths if path[-1:] == (key,)), ())

    def used(self, given: Scalar, written: str) -> None:
        """An alias lets one translation serve several texts."""
        if path := self._path_of(given):
            self._uses.setdefault(path, (given, set()))[1].add(str(as_original(written)))

    def up_to_date(self) -> dict[FilePath, Original]:
        """What the file should record. A translation with no record counts as current."""
        originals = dict(self.recorded)
        for path, (given, texts) in self._uses.items():
            text = "\n".join(sorted(texts))
            is_followed = path in originals and given.strip()
            originals[path] = originals[path].changed_to(text) if is_followed else Original(lines_of(text))
        return originals

    def stale(self) -> list[FilePath]:
        return [path for path, each in self.up_to_date().items() if each.change and path in self._uses]

    def report_to(self, report: Report) -> None:
        stale, now = self.stale(), self.up_to_date()
        for path in stale[:_MOST_NAMED]:
            message = f'The original of this translation has changed to "{_cut(now[path].text)}"'
            hint = "Look at the translation again, and then delete the line above it that starts with # CHANGED."
            if not now[path].lines:
                message, hint = "The original of this translation has been removed", "Remove the translation too."
            elif not self.recorded[path].change:
                message += f', from "{_cut(self.recorded[path].text)}"'
                hint = f"Run {self._command} to mark it. {hint}"
            report.error(STALE, self._uses[path][0].place, f"{message}.", hint)
        if rest := [self._uses[path][0].place for path in stale[_MOST_NAMED:]]:
            lines = listing(place.line for place in rest)
            message = f"The originals of {counted(len(rest), 'more translation')} have changed, at lines {lines}."
            report.error(STALE, rest[0], message, f"{self._command} marks each with # CHANGED.")


def _texts_of(game: Game) -> list[str]:
    trees = [game.tree, *(item.fields for each in game.sets.values() for item in each.items)]
    return [*(each.title for each in game.sets.values()), *(text for tree in trees for _, text in texts_in(tree))]


def _cut(text: str) -> str:
    return text[:_SHOWN_LETTERS] + "…" * (len(text) > _SHOWN_LETTERS)
