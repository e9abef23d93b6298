"""Whatever `new --from` writes builds, with every picture and count. Or it stops, says why, and writes nothing."""

import random
from pathlib import Path

import pytest

from generator import api
from tests.content.ready.test_pdf_cards import A4, colours, write_pdf
from tests.content.ready.test_picture_folders import folder_of
from tests.kits import plain_picture

NAMES = ["goblin", "Fire Ball", "007", "Épée", "ガム", "カム", "map_y0_x0", "2x4 plank", "a.b", "#1", "null"]
DOUBTFUL = ["goblin Back", "tile_x0", "imp 2x", "back2", "{{x}}"]
SIDES = [
    ("{}", None),
    ("{}", "{}-back"),
    ("{}_front", "{}_rear"),
    ("{}_front_2", "{}_back_2"),
    ("front-{}", "back-{}"),
    ("{} (front)@2x", "{} (back)@2x"),
    ("front/{}", "back/{}"),
]


def has_stopped(ran):
    assert (ran.status == 0) == Path("mine").exists() == ("error" not in ran.err)
    return ran.status != 0


@pytest.mark.parametrize("seed", range(21))
def test_a_folder_of_pictures(cheesepress, seed):
    chance = random.Random(seed)
    front, back = SIDES[seed % len(SIDES)]
    shared = chance.choice([None, "back.png", "Card Back@2x.png"])
    is_doubtful = chance.random() < 0.25
    wanted = {}
    for name in chance.sample(NAMES, 4) + [chance.choice(DOUBTFUL)] * is_doubtful:
        copies = chance.choice([1, 1, 2, 12])
        folder, slash, stem = front.format(name).rpartition("/")
        file = f"{folder}{slash}{f'{copies}x ' * (copies > 1)}{stem}.png"
        wanted[file] = copies, f"{back.format(name)}.png" if back else shared
    files = [*wanted, *filter(None, {behind for _, behind in wanted.values()})]
    ran = cheesepress("new", "mine", "--from", folder_of(dict.fromkeys(files, plain_picture("red", (63, 88)))))
    if has_stopped(ran):
        assert is_doubtful, ran.err
        return
    found = {
        item.fields["front"].removeprefix("art/cards/"): (
            item.copies,
            item.fields.get("back", "").removeprefix("art/cards/") or None,
        )
        for item in api.build("mine").game.sets["cards"].items
    }
    assert found == wanted


@pytest.mark.parametrize("seed", range(8))
def test_a_pdf(cheesepress, seed):
    chance = random.Random(seed)
    across, down, gap = chance.choice([2, 3]), chance.choice([2, 3]), chance.choice([0, 2, 4])
    left, top = chance.choice([5, 7.5]), chance.choice([8, 15])
    places = [(left + x * (63 + gap), top + y * (88 + gap)) for y in range(down) for x in range(across)]
    inks = [(chance.randrange(200), chance.randrange(200), 0) for _ in range(len(places) + chance.randrange(3))]
    pages = [
        [(ink, *at) for ink, at in zip(inks[first:], places, strict=False)]
        for first in range(0, len(inks), len(places))
    ]
    has_rules = seed % 4 == 0
    write_pdf(A4, *["Rules"] * has_rules, *pages)
    ran = cheesepress("new", "mine", "--from", "deck.pdf")
    assert has_stopped(ran) == has_rules, ran.err
    if has_rules:
        setting = next(word for word in ran.err.split() if word.startswith("sets.cards.pages="))
        assert not has_stopped(cheesepress("new", "mine", "--from", "deck.pdf", "--set", setting))
    assert colours(api.build("mine")) == inks
