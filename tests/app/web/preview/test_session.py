from generator.app.web.preview.session import Session
from generator.app.web.routes import Request
from tests.app.web.asking import read
from tests.kits import plain_picture

GAME = "sets: {cards: {back: basic-back, items: [{name: One, image: frame}, {name: Two}]}}"
FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="hill.png" width="9" height="9"/></svg>'


def pages(folder):
    """The page after each refresh."""
    session = Session(folder.resolve(), [], {})
    while True:
        session.refresh()
        yield read(session.routes, Request("/")).body.decode()


def marked(page):
    return [name for name in ("one", "two") if f'id="at-cards/{name}" class="changed"' in page]


def test_a_picture_inside_an_unchanged_svg_is_followed_and_a_second_save_keeps_the_mark(write_game):
    refreshed = pages(write_game(GAME, {"art/frame.svg": FRAME, "art/hill.png": plain_picture("red")}))
    assert marked(next(refreshed)) == []
    write_game(GAME, {"art/hill.png": plain_picture("blue")})
    assert marked(next(refreshed)) == ["one"]
    assert marked(next(refreshed)) == ["one"]


def test_a_game_file_that_is_gone_for_a_while_is_an_error_and_no_more(write_game, here):
    refreshed = pages(write_game(GAME.replace(", image: frame", "")))
    next(refreshed)
    (here / "game/game.yaml").rename(here / "away")
    page = next(refreshed)
    assert "1 error" in page and "[internal]" not in page and "at-cards/one" in page
    (here / "away").rename(here / "game/game.yaml")
    assert "1 error" not in next(refreshed)


def test_a_game_that_stops_shows_all_that_can_be_drawn_and_follows_saves(write_game):
    failing = "checks: [{set: cards, count: 9}]\n" + GAME.replace(", image: frame", "")
    refreshed = pages(write_game(failing))
    page = next(refreshed)
    assert "1 error" in page and "at-cards/one" in page
    write_game(failing.replace("Two", "Three"))
    assert "at-cards/three" in next(refreshed)
