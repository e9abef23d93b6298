"""A game with known answers: gold wins, and the hat, which only a player who is rich already takes, does nothing."""

from dataclasses import replace
from random import Random

import pytest

from generator.play.choices import Trial
from generator.play.playout import Match, play_game
from generator.play.protocol import Choice, Play, Result, Scripted
from generator.playtest.findings import Findings, PlayedVersion
from generator.playtest.reports.balance import balance_html
from generator.playtest.reports.balance_text import balance_lines
from generator.playtest.statistics import proportion
from generator.playtest.summary import Summary

SHOP = Choice("shop", "The shop", {name: f"buy {name}" for name in ("hat", "gold", "sand")}, via=("enter",))


class Market(Scripted):
    def __init__(self, setup, players, chance, log):
        self.rich, self.bought = chance.pick(range(players)), {}
        super().__init__(self._script(players))

    def _script(self, players):
        for seat in range(players):
            if (yield seat, ("pass", "enter")) == "enter":
                self.bought[seat] = yield seat, ("buy hat", "buy gold", "buy sand", "leave")

    def view(self, player):
        return player == self.rich

    def result(self):
        winner = next((seat for seat, action in self.bought.items() if action == "buy gold"), self.rich)
        return Result(winners=(winner,), used={"shop": [(0, "hat")]})


def vain(setup, chance):
    return lambda rich, actions: (
        ("enter" if rich else "pass") if "enter" in actions else "buy hat" if "buy hat" in actions else "leave"
    )


PLAY = Play(start=Market, bots={"vain": vain}, choices=lambda setup: [SHOP])


def findings(*trials):
    matches = [replace(Match.of(PLAY, 4), trial=trial) for trial in (None, *trials)]
    summaries = [Summary.of(play_game(PLAY, None, match, number) for number in range(1, 201)) for match in matches]
    return Findings.of("Market", matches[-1], (), [PlayedVersion(summary, (), [SHOP]) for summary in summaries])


def test_each_option_is_counted_and_the_warning_offers_the_real_test():
    found = findings()
    shop = found.as_json()["choices"]["shop"]
    assert (shop["hat"]["taken"]["mean"], shop["hat"]["wins"]["mean"]) == (0.25, 1)
    assert shop["hat"]["used"]["low"] < 0.25 < shop["hat"]["used"]["high"]
    assert (shop["gold"]["taken"]["mean"], shop["gold"]["wins"]) == (0, {"mean": 0, "low": 0, "high": 1})
    for shown in (" ".join(balance_lines(found)), balance_html(found)):
        assert "not causes" in shown and "never taken" in shown and "simulate GAME --force shop=gold" in shown


@pytest.mark.parametrize(
    ("option", "forced", "taken", "said"),
    [
        ("gold", True, 1, "gains a player"),
        ("hat", True, 1, "no more than noise"),
        ("hat", False, 0, "no more than noise"),
        ("sand", False, 0, "shows nothing"),
    ],
)
def test_a_trial_tells_a_cause_from_a_habit(option, forced, taken, said):
    found = findings(Trial("shop", option, forced))
    trial = found.as_json()["trial"]
    assert trial["bound"]["taken"]["mean"] == taken and trial["differences"]["wins"]["real"] == (option == "gold")
    assert said in " ".join(balance_lines(found)) and said in balance_html(found)


@pytest.mark.parametrize("together", [0, 0.5, 1])
def test_an_interval_holds_the_truth_though_players_at_one_table_act_alike(together):
    luck, held = Random(1), 0
    for _ in range(300):
        games = {}
        for _ in range(40):
            might, all_do = luck.randint(0, 4), luck.random() < 0.3
            did = might * all_do if luck.random() < together else sum(luck.random() < 0.3 for _ in range(might))
            games[did, might] = games.get((did, might), 0) + 1
        found = proportion(games)
        held += found.low <= 0.3 <= found.high
    assert held >= 0.93 * 300
