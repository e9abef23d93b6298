"""rulebook.md to a Rulebook."""

from dataclasses import replace

from generator.base.diagnostics import Report
from generator.content.game import Game
from generator.content.quoting.templates import Scope
from generator.rulebook.document import Block, Heading, Rulebook, Words, characters_in, plain
from generator.rulebook.figures import Easel
from generator.rulebook.filling import fill
from generator.rulebook.helpers import FromEngine, Helpers
from generator.rulebook.markdown import Reader
from generator.rulebook.pictures import Miniatures
from generator.rulebook.spans import Wording

_SHORT_BOOK = 4000  # Characters: about 700 words, which need no list of contents.


def read_rulebook(
    source: str, file: str, game: Game, easel: Easel, engine: FromEngine | None, is_low_ink: bool, report: Report
) -> Rulebook | None:
    """It may be incomplete when the report has errors."""
    miniatures = Miniatures(easel, is_low_ink)
    wording = Wording(easel.studio, miniatures)
    helpers = Helpers(game, miniatures, wording, engine, source)
    sets = [{"name": each.name, "title": each.title, "kind": each.spec.kind} for each in game.sets.values()]
    filled = fill(source, file, Scope(helpers.scope(), {"all_sets": sets}, game.scope, helpers.last_scope()), report)
    if filled is None:
        return None
    top, blocks = _titled(Reader(file, helpers.shown, wording, miniatures, report).read(filled))
    title, edition = top.words, Words()
    with report.catching(game.place("title")):
        title = title or wording.marked_up(game.title)
    with report.catching(game.place("version")):
        edition = wording.literal(_edition(game))
    if author := game.spec.author:
        with report.catching(game.place("author")):
            edition += wording.literal("\n" + game.say("By {author}", author=" ".join(author.split())))
    label = game.say("The cover of {name}", name=plain(title))
    cover = miniatures.cover(helpers.logo, helpers.on_cover, helpers.palette, label)
    easel.studio.pictures.report_to(report)
    return Rulebook(
        title,
        top.id,
        helpers.tagline,
        edition,
        cover,
        bool(helpers.logo),
        blocks,
        helpers.palette,
        is_low_ink,
        easel.studio,
        frozenset(helpers.examples_shown),
        author,
        helpers.has_own_cover or characters_in(blocks) > _SHORT_BOOK,
    )


def _titled(blocks: tuple[Block, ...]) -> tuple[Heading, tuple[Block, ...]]:
    """A lone # heading at the top is the title. The highest headings that remain are the chapters."""
    title = Heading(1, (), "")
    tops = [block for block in blocks if isinstance(block, Heading) and block.level == 1]
    if len(tops) == 1 and tops[0] is blocks[0]:
        title, blocks = tops[0], blocks[1:]
    shift = 2 - min((block.level for block in blocks if isinstance(block, Heading)), default=2)
    return title, tuple(replace(b, level=b.level + shift) if isinstance(b, Heading) else b for b in blocks)


def _edition(game: Game) -> str:
    least, most, version = game.spec.players.min, game.spec.players.max, game.spec.version
    players = game.say("{least} or more players", least=least) * (least > 1)
    if most == least:
        players = game.say("{count} player|{count} players", count=most)
    elif most:
        players = game.say("{least} to {most} players", least=least, most=most)
    version = version and game.say("Version {version}", version=version)
    return " · ".join(filter(None, [game.say("Rules of play"), players, version]))
