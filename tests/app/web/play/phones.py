"""A shared table on this computer's own address, and browsers that play at it."""

import re
from functools import cache

from generator.app.web.play.page import PlayPage
from generator.base.resources import SHIPPED_GAMES, TEMPLATES
from tests.app.web.play.tables import SHORT_RACE

# Whatever can't be seen without scrolling the page: your hand, the question, or any answer but those of a long list.
OUT_OF_SIGHT = """() => {
  const isIn = (box, { top, bottom }) => box.top >= top - 1 && box.bottom <= bottom + 1 && box.right <= innerWidth;
  const screen = { top: 0, bottom: innerHeight };
  const near = document.querySelector("#near").getBoundingClientRect();
  const wanted = [...document.querySelectorAll("#near .card, #prompt, .moves, .move:nth-child(-n+6)")];
  const lost = wanted.filter((each) => !isIn(each.getBoundingClientRect(), screen)
    || (each.matches(".card") && !isIn(each.getBoundingClientRect(), near)));
  return lost.map((each) => each.outerHTML);
}"""


@cache
def _stage(folder, settings, language):
    table = PlayPage(folder, settings, {"language": language})
    table.refresh()
    return table.table.stage


def shared(name, language=None):
    """Each game is drawn only once."""
    folder = SHIPPED_GAMES / name if (SHIPPED_GAMES / name).is_dir() else TEMPLATES / "starters" / name
    settings = (SHORT_RACE,) * (name == "hold-the-cheese")
    table = PlayPage(folder, settings, {}, kept_by="play", host="127.0.0.1")
    with table.table.changing():
        table.table.take(_stage(folder, settings, language))
    table.table.usual_bot = "random"
    table.sharing.open()
    return table


def start(table, players, seed):
    """The guests, and random bots."""
    with table.table.changing():
        guests = [guest.id for guest in table.table.seating.guests]
        table.table.start(guests + ["random"] * (players - len(guests)), seed)


def join(browser, url, name, width, height):
    size = {"width": width, "height": height}
    phone = browser.new_context(viewport=size, has_touch=True, is_mobile=True, reduced_motion="reduce").new_page()
    phone.faults = []
    phone.on("pageerror", lambda error: phone.faults.append(error))
    phone.goto(url)
    phone.locator("#lobby input").fill(name)
    phone.keyboard.press("Enter")
    phone.locator("#lobby .you").wait_for()
    return phone


# Makes a move once the page has caught up with the table, and waits for the answer.
MOVE = """async ([moment, number]) => {
  const { state } = await import("/static/play/store.js");
  const until = async (isSo) => { while (!isSo()) await new Promise((done) => setTimeout(done, 2)); };
  await until(() => state.shown?.moment === moment);
  const lost = (OUT_OF_SIGHT)();
  document.querySelectorAll(".move")[number].click();
  await until(() => !state.asking);
  return [...lost, state.refusal].filter(Boolean);
}""".replace("OUT_OF_SIGHT", OUT_OF_SIGHT)


def turns(table, phones, luck):
    """Gives each phone that has a question, and then answers it."""
    while True:
        table.table.bots.resting.wait()
        with table.table.lock:
            game = table.table.game
            if game.sitting.over:
                return
            seat = luck.choice([seat for seat in game.sitting.due if seat < len(phones)])
            screen = game.screen_of(game.occupants[seat])
            moment, labels = screen.moment, [move.label for move in screen.moves]
            is_bold = "Stay" in labels and not re.search(r"has ([6-9]|\d\d) steps", screen.scene.prompt)
            number = labels.index("Stay") if "Stay" in labels and not is_bold else 0
        yield phones[seat]
        assert phones[seat].evaluate(MOVE, [moment, number]) == []
