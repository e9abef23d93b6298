"""What a newcomer needs first: the goal, and the player aids."""

import re

from generator.base.diagnostics import Report
from generator.base.files.folder import read_text, shown
from generator.base.language.phrasebook import speaking
from generator.content.game import Game
from generator.content.quoting.bilingual import printing
from generator.content.translation.languages import rulebook_file
from generator.play.rules.model import Rules
from generator.play.rules.wording.book import sections
from generator.rulebook.document import Listing, Paragraph, plain
from generator.rulebook.figures import Easel
from generator.rulebook.read import read_rulebook

_GOAL = re.compile(
    r"^#+ +(?:\w+ )?(?:goal|aim|(?P<ending>winning)|how to win|(?:spiel)?ziel|objetivo|objectif|but du jeu) *\n"
    r"(?P<words>.*?)(?=^#|^>|\Z)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_NAMING = re.compile(r"^\{%-? *set [^%]*=.*%\}$", re.MULTILINE)
_WINS = re.compile(r"\b(wins?|winners?|won)\b", re.IGNORECASE)
_TIE_BREAK = re.compile(
    r"(?<=\.) (?:A tie|Ties|Tied|(?:Any|Players) who (?:tie|are still level)|After that, it goes to the"
    r"|If there is a tie|If the \w+ are equal)\b[^.]*\."
)
_MOST_AIDS = 6


def goal(game: Game, rules: Rules, easel: Easel) -> str:
    """The designer's own words, if the rulebook has a heading for them. Otherwise it is worked out from the rules."""
    with speaking(game.language), printing():
        words = _written_goal(game, easel) or " ".join(line.text for line in sections(game, rules)["goal"])
    return _TIE_BREAK.sub("", words)  # They can wait for the rulebook, and a phone has little room.


def _written_goal(game: Game, easel: Easel) -> str:
    """Only that section is filled in, with the names set above it, since a whole rulebook is slow to draw."""
    report, path, book = Report(), rulebook_file(game), None
    is_about_the_end = False
    with report.catching():
        if path and (found := _GOAL.search(source := read_text(path, report))):
            section = "\n".join([*_NAMING.findall(source[: found.start()]), found["words"]])
            is_about_the_end = bool(found["ending"])
            book = read_rulebook(section, shown(path), game, easel, None, False, report)
    if book is None or report.has_errors:
        return ""
    listed = (sum(each.entries, ()) if isinstance(each, Listing) else (each,) for each in book.blocks)
    paragraphs = [plain(block.words) for blocks in listed for block in blocks if isinstance(block, Paragraph)]
    # "Winning" often tells how a round or the game ends, too.
    on_who_wins = [each for each in paragraphs if is_about_the_end and _WINS.search(each)]
    return " ".join(on_who_wins or paragraphs)


def aids(game: Game, rules: Rules) -> list[str]:
    """The cards that are printed, but that the rules never touch."""
    played = {kind.id for kind in rules.kinds}
    cards = (item for each in game.sets.values() if each.spec.kind == "card" for item in each.items)
    return [item.id for item in cards if item.copies and item.id not in played][:_MOST_AIDS]
