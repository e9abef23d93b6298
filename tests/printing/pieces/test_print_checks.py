import pytest

from tests.kits import only, plain_picture

FILES = {"coarse.png": plain_picture("red", (150, 150)), "dark.png": plain_picture("black")}
NOTHING = "{text: ''}"
DARK = "{shape: rect, fill: '#222'}"


def checked(diagnose, element, beneath=NOTHING, spec="size: 60x80"):
    layout = f"draw:\n  under: {beneath}\n  a: {element}"
    return diagnose(
        f"sets: {{cards: {{{spec}, front: own, items: [{{name: Ace}}]}}}}", {"layouts/own.yaml": layout, **FILES}
    )


@pytest.mark.parametrize(
    ("element", "beneath", "code", "severity"),
    [
        ("{text: A, align: left, box: {inset: 2}}", NOTHING, "text-near-cut", "warning"),
        ("{text: Along, turn: 90, box: {right: 0, width: 5}}", NOTHING, "text-near-cut", "warning"),
        ("{text: A, align: left, box: {inset: -1}}", NOTHING, "text-cut-off", "error"),
        ("{text: A, size: 6.5}", NOTHING, "small-type", "warning"),
        ("{text: A, size: 5.9}", NOTHING, "small-type", "error"),
        ("{text: Wide words, wrap: false, min_size: 4, box: {width: 9}}", NOTHING, "small-type", "error"),
        ("{text: A, colour: yellow}", NOTHING, "low-contrast", "warning"),
        ("{text: A, opacity: 0.2}", NOTHING, "low-contrast", "warning"),
        ("{text: A}", DARK, "low-contrast", "warning"),
        ("{text: A}", "{picture: dark}", "low-contrast", "warning"),
        ("{text: A}", "{icon: star, box: {inset: 5}}", "low-contrast", "warning"),
        ("{text: A}", f"{{turn: 180, draw: {{b: {DARK}}}}}", "low-contrast", "warning"),
        ("{picture: coarse}", NOTHING, "low-resolution", "warning"),
    ],
)
def test_a_fault_is_reported_at_the_layouts_line_and_names_the_item(diagnose, element, beneath, code, severity):
    found = only(checked(diagnose, element, beneath), code)
    assert (found["severity"], found["file"], found["line"]) == (severity, "game/layouts/own.yaml", 3)
    assert "cards/ace" in found["message"]


@pytest.mark.parametrize(
    ("element", "beneath"),
    [
        ("{text: A, align: left, size: 7, box: {inset: 3}}", NOTHING),
        ("{text: A, colour: white}", DARK),
        ("{text: A, stroke: white}", DARK),
        ("{text: A}", "{shape: rect, fill: black, box: {top: 0, height: 20}}"),
        ("{text: A}", "{shape: rect, fill: black, opacity: 0.1}"),
        ("{picture: coarse, box: {width: 19, height: 19}}", NOTHING),
    ],
)
def test_what_will_print_well_passes(diagnose, element, beneath):
    assert checked(diagnose, element, beneath) == []


def test_the_cut_of_a_round_token_is_its_circle(diagnose):
    element = "{text: A, align: left, valign: top, box: {inset: 5.5}}"
    assert checked(diagnose, element, spec="kind: token, size: 30") == []
    only(checked(diagnose, element, spec="kind: token, size: 30, shape: round"), "text-near-cut")


def test_low_ink_that_would_lose_a_word_is_found(diagnose):
    layout = "draw:\n  under: {shape: rect, fill: black, ink: same}\n  a: {text: A, colour: white}"
    game = "sets: {cards: {front: own, items: [{name: Ace}]}}"
    assert diagnose(game, {"layouts/own.yaml": layout}) == []
    assert only(diagnose(game, None, "--ink", "low"), "low-contrast")["line"] == 3
