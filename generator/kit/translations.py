"""Choosing a translation, and saying what it lacks."""

from collections.abc import Iterable

from generator.base.diagnostics import COMMAND_LINE, Place, Report, Unusable, counted, listing
from generator.base.files.folder import RULEBOOK, read_text, shown
from generator.base.language.phrasebook import PHRASES, Gap, Language, catalogue, our_sentences
from generator.content.game import Game
from generator.content.names import slug
from generator.content.quoting.printed_words import printable
from generator.content.translation.figures import differing_figures
from generator.content.translation.languages import (
    column_ending,
    has_untranslated_rulebook,
    language_file,
    languages_begun,
    languages_with_files,
    translated_rulebook,
)
from generator.content.tree import Map, Scalar

_SHOWN_LETTERS = 30
_FROM_NAMES = "for the title of a set"  # One that only repeats its name is on no part, so it gets a note.


def require_language(game: Game, code: str) -> None:
    ending = column_ending(code)
    has_columns = any(name.endswith(ending) for each in game.sets.values() for name in each.field_names)
    if not (has_columns or language_file(game.folder, code) or translated_rulebook(game.folder, code)):
        known = listing([game.language.code, *languages_with_files(game), *languages_begun(game)], 25)
        hint = f"It has: {known}. To begin another, run `cheesepress translate {game.name} {code}`."
        raise Unusable("unknown-language", COMMAND_LINE, f"{game.title} has no translation into '{code}'.", hint)


def _how_to_fill(game: Game) -> str:
    code = game.language.code
    return f"`cheesepress translate {game.name} {code}` adds what is missing to languages/{code}.yaml."


def game_gaps(language: Language) -> list[Gap]:
    """Without our own sentences, which a catalogue lacks all together or not at all."""
    return [gap for gap in language.gaps if gap.place or gap.path[1] not in our_sentences()]


def report_gaps(game: Game, report: Report) -> None:
    """For when all has been drawn. One warning for each set, and for each other source of words."""
    language, groups = game.language, dict[str, list[Gap]]()
    if language.is_english and not language.source:
        return
    for gap in game_gaps(language):
        groups.setdefault(_source_of(gap), []).append(gap)
    for source, gaps in groups.items():
        gaps.sort(key=lambda gap: (gap.place.file, gap.place.line or 0) if gap.place else ("", 0))
        message = f"{counted(len(gaps), 'text')} {source} {'has' if len(gaps) == 1 else 'have'} no translation"
        message += f" into '{language.code}': {listing(map(_named, gaps), 6)}."
        hint = f"{_how_to_fill(game)} Where a text stays the same, give it again."
        tell = report.note if source == _FROM_NAMES else report.warning
        tell("untranslated", gaps[0].place or game.place(), message, hint)
    if not (language.is_english or catalogue(language.code)) and our_sentences() - language.phrases.keys():
        message = f"We have no catalogue for '{language.code}', so our own words, as on index.html, are in English."
        report.note("no-catalogue", game.place("language"), message, _how_to_fill(game))


def _source_of(gap: Gap) -> str:
    if gap.path[::2] == ("sets", "title") and slug(gap.text) == slug(gap.path[1]):
        return _FROM_NAMES
    if gap.path[0] == PHRASES:
        return "in the layouts" if gap.place else "in headings, examples or figures"
    return f"of '{gap.path[1]}'" if gap.path[0] == "sets" and gap.path[2] != "title" else "of the game's own"


def _named(gap: Gap) -> str:
    if gap.path[0] == PHRASES:
        return f"'{gap.path[1][:_SHOWN_LETTERS]}{'…' * (len(gap.path[1]) > _SHOWN_LETTERS)}'"
    return ".".join(gap.path[3:] if gap.path[2:3] == ("items",) else gap.path[gap.path[0] == "sets" :])


def report_unused_phrases(game: Game, report: Report) -> None:
    """For when the rulebook has been read too. An engine may have sentences that these examples don't need."""
    language = game.language
    unused = [text for text in language.phrases if text not in language.asked and text not in our_sentences()]
    if unused and isinstance(first := language.phrases[unused[0]], Scalar):
        names = listing((_named(Gap((PHRASES, text), text)) for text in unused), 25)
        hint = "If the original has been reworded, change it here to match. Otherwise remove it."
        tell = report.note if game.spec.engine else report.warning
        tell("unused-translation", first.place, f"Nothing has the text {names}.", hint)


def check_rulebook_translation(game: Game, report: Report) -> None:
    code, original = game.language.code, game.folder.find(RULEBOOK)
    if not (game.language.source and original):
        return
    own = translated_rulebook(game.folder, code)
    if own is None or has_untranslated_rulebook(game):
        hint = f"Translate it in rulebook.{code}.md."
        report.warning(
            "untranslated", Place(shown(own or original)), f"The rulebook isn't translated into '{code}'.", hint
        )
        return
    if message := differing_figures(read_text(original), read_text(own)):
        report.warning(
            "figures-differ", Place(shown(own)), message, f"Read it beside {RULEBOOK}, which may have changed."
        )
    if lost := _of_the_game(printable(read_text(original)).quotes - printable(read_text(own)).reads, game.tree):
        message = f"This translation leaves out {listing(lost)}, which {RULEBOOK} quotes."
        hint = "Quote it too, so that the translation follows when it changes."
        report.warning("lost-quote", Place(shown(own)), message, hint)


def _of_the_game(names: Iterable[str], tree: Map) -> list[str]:
    """A rulebook's own names may be translated."""
    return sorted(f"{{{{ {name} }}}}" for name in names if name.partition(".")[0] in tree)
