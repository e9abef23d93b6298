import pytest

from generator.base.diagnostics import Report
from generator.graphics.drawing.nodes import Path, leaves, texts_in
from generator.kit.composing import compose_game
from generator.printing.pieces.kept_faces import KeptFaces

WORDS = 'draw: {name: {text: "{{ name }}", box: {inset: 5}, size: 30}}'


def words_in(drawing):
    return [text.words for text in texts_in([drawing])]


@pytest.fixture
def drawn(write_game):
    def draw(sets, **layouts):
        files = {f"layouts/{name}.yaml": text for name, text in {"words": WORDS, **layouts}.items()}
        composed = compose_game(write_game(f"sets: {sets}", files), (), report := Report())
        faults = [each.message for each in report if each.severity != "note"]
        return {part.id: part for part in composed.parts} if composed else {}, faults

    return draw


def showing(keys):
    sets = "{s: {kind: sheet, front: shows}, c: {front: words, back: words, items: [{name: Big Imp, copies: 0}]}}"
    return {"sets": sets, "shows": f"draw: {{it: {{{keys}}}}}"}


@pytest.mark.parametrize("name", ["c/big-imp", "c/Big Imp", "c"])
def test_a_part_is_fitted_to_its_box_however_small_its_text_comes_out(drawn, name):
    parts, faults = drawn(**showing(f"part: {name}, box: {{left: 10, top: 10, width: 40, height: 8.8}}"))
    assert faults == [] and words_in(parts["s/1"].front.drawing) == ["Big Imp"]
    paper, where = next(leaves(parts["s/1"].front.drawing.children[-1]))
    assert tuple(where.box(paper.bounds)) == pytest.approx((26.85, 10, 6.3, 8.8))


@pytest.mark.parametrize(
    ("keys", "told"), [("part: c/imp", "no part"), ("part: c/", "no part"), ("part: s/1", "s/1 draws s/1")]
)
def test_a_part_that_cannot_be_drawn_is_refused(drawn, keys, told):
    assert any(told in fault for fault in drawn(**showing(keys))[1])


def test_two_rows_may_be_each_others_backs_in_one_type_size(drawn):
    items = "[{name: Day, back: Neverending Night}, {name: Neverending Night, back: c/day}]"
    parts, faults = drawn(f"{{c: {{front: words, one_type_size: true, items: {items}}}}}")
    day, night = parts.values()
    assert faults == []
    assert (day.back.drawing.digest, night.back.drawing.digest) == (
        night.front.drawing.digest,
        day.front.drawing.digest,
    )


def test_a_layout_comes_before_a_row_of_the_same_name(drawn):
    parts, _ = drawn("{c: {front: words, items: [{name: Day, back: words}, {name: Words}]}}")
    assert words_in(parts["c/day"].back.drawing) == ["Day"]


def test_a_table_stretches_to_even_rows_and_columns(drawn):
    table = 'table: "Round | A | B; 1 | |; 2 | |", rules: all, fit: stretch, box: {inset: 5}'
    parts, faults = drawn("{s: {kind: sheet, size: 100x100, front: pad}}", pad=f"draw: {{t: {{{table}}}}}")
    [rules] = [leaf for leaf, _ in leaves(parts["s/1"].front.drawing) if isinstance(leaf, Path) and leaf.stroke]
    xs, ys = (sorted({round(each, 3) for each in rules.outline.numbers[axis::2]}) for axis in (0, 1))
    assert faults == [] and xs == [5, 35, 65, 95]
    assert (ys[0], ys[3]) == (5, 95) and ys[2] - ys[1] == pytest.approx(ys[3] - ys[2], abs=0.01)


def test_a_preview_redraws_a_sheet_when_the_part_on_it_changes(write_game):
    kept = KeptFaces()
    for name in ("Imp", "Elf"):
        sets = f"sets: {{s: {{kind: sheet, front: shows}}, c: {{front: words, items: [{{id: a, name: {name}}}]}}}}"
        game = write_game(sets, {"layouts/words.yaml": WORDS, "layouts/shows.yaml": "draw: {it: {part: c/a}}"})
        assert words_in(compose_game(game, (), Report(), kept=kept).parts[0].front.drawing) == [name]
