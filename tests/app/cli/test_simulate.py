import json

import pytest
from click.testing import CliRunner

from generator.app.cli.group import cheesepress


@pytest.fixture
def simulate(tmp_path):
    def run(*words):
        games = [] if "--games" in words else ["--games", "30"]
        return CliRunner().invoke(cheesepress, ["simulate", *games, "-o", str(tmp_path), *words])

    return run


@pytest.mark.parametrize(
    ("game", "metrics"),
    [("hold-the-cheese", {"rounds", "cheese_caught", "injuries"}), ("cheese-chase", {"cat_wins", "turns"})],
)
def test_json_has_each_metric_with_its_interval(simulate, tmp_path, game, metrics):
    found = json.loads(simulate(game, "--players", "3", "--games", "12", "--json").stdout)
    assert (found["games"], found["players"], list(found["wins_by_seat"])) == (12, 3, ["1", "2", "3"])
    assert all(
        found["metrics"][name]["low"] < found["metrics"][name]["mean"] < found["metrics"][name]["high"]
        for name in metrics
    )
    assert [path.name for path in (tmp_path / game).iterdir()] == ["balance.html"]


def test_a_seed_gives_the_same_figures_and_another_gives_others(simulate):
    first, again, other = (json.loads(simulate("cheese-chase", "--json", "--seed", seed).stdout) for seed in "112")
    assert first == again and first["metrics"] != other["metrics"]


def test_a_tweak_is_shown_beside_the_original(simulate):
    # These bots pay no heed to the scoring, so it can't change how long they take.
    words = "--players 2 --bots careful,reckless,hunter --vs rules.scoring.places=[50]".split()  # noqa: SIM905
    lines = simulate("hold-the-cheese", *words).stdout.splitlines()
    headline, row = (line for line in lines if "Winning score" in line)
    assert "up from" in headline and row.endswith("more than noise")
    assert next(line for line in lines if "Rounds" in line).endswith("+0.00: could be noise")


@pytest.mark.parametrize(
    ("words", "status", "allowed"),
    [
        (["--bots", "careful,clever"], 2, "careful, reckless, hunter"),
        (["--players", "8"], 2, "2, 3, 4, 5, 6, 7"),
        (["--vs", "rules.mud.slid=3"], 2, "slide"),
        (["--vs", "rules.sand.slide=3"], 2, "mud, stone, shrub"),
        (["--vs", "players.max=3"], 2, "2, 3."),
        (["--vs", "rules.mud.slide=99"], 1, "20 or less"),
        (["--games", "0"], 2, "1<=x<=1000000"),
    ],
)
def test_a_wrong_call_says_what_is_allowed_and_writes_nothing(simulate, tmp_path, words, status, allowed):
    result = simulate("hold-the-cheese", "--json", *words)
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (status, "", [])
    assert allowed in result.stderr


def test_a_game_with_no_engine_cannot_be_played(simulate, tmp_path):
    (tmp_path / "game.yaml").write_text("title: Tiny\nsets: {cards: {items: [{name: A}]}}\n")
    result = simulate(str(tmp_path))
    assert result.exit_code == 1 and "[no-engine]" in result.stderr
