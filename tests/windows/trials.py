"""What only Windows can get wrong. `compare.py` runs this with Windows' Python, in the folder that it is given."""

import shutil
import subprocess
import sys
import threading
from pathlib import Path

from generator.base.resources import TEMPLATES
from tests.app.web.edit.bench import Bench


def cheesepress(*words):
    ran = subprocess.run([sys.executable, "-m", "generator", *map(str, words)], capture_output=True)
    return ran.returncode, (ran.stdout + ran.stderr).decode("cp1252")


def an_edit_is_saved_while_a_scanner_holds_the_file(game):
    bench = Bench(game)
    threading.Timer(0.4, (game / "game.yaml").open("rb").close).start()
    bench.edit("set_value", path=["title"], value="Gruyère")
    assert "Gruyère" in bench.text("game.yaml")


def a_kit_that_a_viewer_holds_is_left_whole(game):
    output = game.parent / "output"
    assert cheesepress("build", game, "-o", output)[0] == 0
    cards = output / game.name / "cards.pdf"
    with cards.open("rb") as viewed:
        status, said = cheesepress("build", game, "-o", output, "--paper", "letter")
        assert status == 1 and "cards.pdf" in said and "Close any viewer" in said, said
        before = viewed.read()
    assert cards.read_bytes() == before
    assert cheesepress("build", game, "-o", output, "--paper", "letter")[0] == 0 and cards.read_bytes() != before


def a_set_may_have_the_name_of_a_device(game):
    bench = Bench(game)
    bench.edit("add_part", name="aux", kind="card")
    bench.look(set="aux")
    bench.edit_look("set_key", element=["contents", "header", "name"], key=["bold"], value="true")
    assert (game / "layouts" / "aux-2.yaml").is_file()
    for target in ("png", "cut", "zip"):
        status, said = cheesepress("export", game, "--to", target, "-o", game.parent / "output")
        assert status == 0, said


def bars_can_be_read_in_a_pipe(game):
    status, said = cheesepress("odds", game)
    assert status == 0 and "###" in said and "?" not in said, said


if __name__ == "__main__":
    for trial in (
        an_edit_is_saved_while_a_scanner_holds_the_file,
        a_kit_that_a_viewer_holds_is_left_whole,
        a_set_may_have_the_name_of_a_device,
        bars_can_be_read_in_a_pipe,
    ):
        trial(
            shutil.copytree(
                TEMPLATES / "starters/one-more-door", Path(sys.argv[1]).resolve() / trial.__name__[:20] / "game"
            )
        )
        print(f"{trial.__name__.replace('_', ' ').capitalize()}.")
