import re
from dataclasses import replace

import pytest

from generator.play.protocol import Metric
from generator.playtest.figures import Finding
from generator.playtest.reports.balance import balance_html
from generator.playtest.reports.balance_charts import MOST_BARS, histogram
from tests.app.commands.simulating import simulated
from tests.games.playing import CHASE, RACE


def findings(name, games, *tweak):
    return simulated(name, games=games, players=2, tweak=tweak, bots=["careful" if name == RACE else "random"])[0]


def test_the_heat_maps_show_every_space_and_add_up_to_the_injuries():
    found = findings(RACE, 20)
    page = balance_html(found)
    rates = [float(rate) for rate in re.findall(r"Lane \d, row \d+: ([\d.]+)", page)]
    assert len(rates) == 2 * 7 * 80
    assert sum(rates[560:]) * 20 / 100 == pytest.approx(found.runs[0].summary.counts["injuries"])


def test_it_is_one_file_and_a_title_stays_text():
    page = balance_html(replace(findings(CHASE, 5), title="<script>x</script>", settings=("a=<b>",)))
    assert "&lt;script&gt;" in page and "a=&lt;b&gt;" in page
    assert not re.search(r"<script|https?:|src=|url\((?!data:)", page)


@pytest.mark.parametrize("tweak", ["rules.max_rounds=1", "track.rows=90"])
def test_a_tweak_that_stalls_every_game_or_changes_the_track_is_still_reported(tweak):
    page = balance_html(findings(RACE, 1, tweak))
    assert tweak in page and page.count('class="map"') == 4


@pytest.mark.parametrize("values", [[3], [0, 0.25, 0.75], range(1000), [n / 7 for n in range(60)], [0, 1e-9, 5]])
def test_a_histogram_holds_every_game_in_a_few_bars(values):
    chart = histogram(Finding(Metric("m", "M"), (dict.fromkeys(values, 1),), (), None))
    assert sum(chart.shares[0]) == pytest.approx(1) and len(chart.labels) <= MOST_BARS


@pytest.mark.parametrize(
    ("values", "first", "last"),
    [(range(1, 31), "1–2", "29–30"), (range(1, 30), "1–2", "29"), ([1, 2, 4], "1", "4"), ([0, 0.4, 1], "0", "1")],
)
def test_a_bar_is_labelled_with_the_values_that_it_holds(values, first, last):
    labels = histogram(Finding(Metric("m", "M"), (dict.fromkeys(values, 1),), (), None)).labels
    assert (labels[0], labels[-1]) == (first, last)
