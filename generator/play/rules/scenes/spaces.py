"""Where each space of a track lies on the printed board."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.base.diagnostics import Problem, Report, listing
from generator.base.language.phrasebook import speaking
from generator.content.game import Game
from generator.content.quoting.steps import game_budget
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform
from generator.layout.element_drawing import ElementDrawer
from generator.layout.elements import Element
from generator.layout.faces import draw_face
from generator.layout.layouts import Layouts
from generator.layout.tracing import Trace
from generator.play.rules.model import Counter, Rules
from generator.printing.pieces.parts import Part
from generator.rulebook.figures import Easel


def check_boards(game: Game, rules: Rules, easel: Easel, report: Report) -> None:
    for pawn in rules.counters.values():
        with report.catching(pawn.place):
            if pawn.board:
                find_spaces(game, rules, pawn, easel)


def find_spaces(game: Game, rules: Rules, pawn: Counter, easel: Easel) -> tuple[Part, list[Box]]:
    """The pawn's board, and the box of each space in order. Raises a Problem unless it shows them all."""
    spaces = [kind for kind in rules.kinds if kind.set == pawn.track]
    set_name = spaces[0].id.partition("/")[0]
    ids = {
        id(view): item.id for view, item in zip(game.scope["sets"][set_name], game.sets[set_name].items, strict=True)
    }
    boards = [part for item in game.sets[pawn.board].items for part in easel.parts_of.get(item.id, ())]
    shown: set[str] = set()
    for board in boards:
        repeats: dict[Element, dict[str, tuple[Box, Box]]] = defaultdict(dict)
        for trace, outer in _walked(_traces(game, board, easel), IDENTITY):
            if trace.node and id(trace.entry) in ids:
                repeats[trace.element][ids[id(trace.entry)]] = outer.box(trace.box), outer.box(trace.node.bounds)
        if boxes := _boxes(list(repeats.values()), [space.id for space in spaces]):
            return board, boxes
        shown.update(*repeats.values())
    missing = [f"'{space.name}'" for space in spaces if space.id not in shown]
    lack = f"doesn't show {listing(missing, most=4)}" if missing else "draws all the spaces in one place"
    hint = (
        f"In its layout, give an element `repeat: {{space: sets.{set_name}}}`, and `columns` or a box for each."
        " Or leave out `board`, and `play` draws a plain track."
    )
    raise Problem("missing-space", pawn.place, f"'{pawn.title}' moves on '{pawn.board}', which {lack}.", hint)


def _boxes(repeats: Sequence[dict[str, tuple[Box, Box]]], spaces: Sequence[str]) -> list[Box]:
    """Repeats that share one box are told apart by their ink. A space that is drawn in layers has the largest."""
    found: dict[str, Box] = {}
    for drawn in repeats:
        has_own_boxes = len({box for box, _ in drawn.values()}) == len(drawn)
        for space, (box, ink) in drawn.items():
            rivals = [box if has_own_boxes else ink, *filter(None, [found.get(space)])]
            found[space] = max(rivals, key=lambda each: each.width * each.height)
    boxes = [found[space] for space in spaces if space in found]
    is_spread = len({box.centre for box in boxes}) >= min(2, len(spaces))
    return boxes if len(boxes) == len(spaces) and is_spread else []


@game_budget()
def _traces(game: Game, board: Part, easel: Easel) -> Sequence[Trace]:
    """It is drawn again, since a build keeps no traces. A board that is a ready picture has none."""
    try:
        layout = Layouts(game.folder, Report()).get(
            str(board.item.fields.get("front") or board.item_set.spec.front), board.kind
        )
    except Problem:
        return ()
    if layout is None:
        return ()
    drawer = ElementDrawer(easel.studio, None, is_traced=True)
    with speaking(game.language):
        return draw_face(game, drawer, layout, board.item, board.item_set, board.front.size, "front")[0].traces


def _walked(traces: Sequence[Trace], outer: Transform) -> Iterator[tuple[Trace, Transform]]:
    for trace in traces:
        yield trace, outer
        yield from _walked(trace.inside, trace.transform.then(outer))
