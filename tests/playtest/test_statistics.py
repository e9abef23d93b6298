from collections import Counter
from random import Random

import pytest

from generator.playtest.statistics import difference, estimate


def test_a_mean_has_students_interval():
    # Mean 5.5, standard error 0.9574, and t = 2.262 for 9 degrees of freedom.
    assert estimate(Counter(range(1, 11))) == pytest.approx((5.5, 3.334, 7.666), abs=0.002)


def test_a_share_has_wilsons_interval():
    assert estimate({1: 20, 0: 80}, share=True) == pytest.approx((0.2, 0.1334, 0.2888), abs=0.0001)
    assert estimate({0: 100}, share=True) == pytest.approx((0, 0, 0.037), abs=0.0001)


def test_one_game_gives_figures_and_no_verdict():
    assert estimate({7: 1}) == (7, 7, 7)
    assert not difference({7: 1}, {9: 1}, False, 1).real


@pytest.mark.parametrize("share", [False, True])
def test_noise_is_rarely_called_a_difference_and_a_real_one_is_found(share):
    luck = Random(1)

    def sample(odds):
        return Counter(int(luck.random() < odds) for _ in range(300))

    assert sum(difference(sample(0.3), sample(0.3), share, 1).real for _ in range(300)) in range(5, 27)
    assert sum(difference(sample(0.3), sample(0.3), share, 20).real for _ in range(300)) <= 3
    assert all(difference(sample(0.3), sample(0.6), share, 20).real for _ in range(20))
