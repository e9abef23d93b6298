from generator.play.protocol import Metric
from generator.playtest.figures import Finding
from generator.playtest.statistics import Difference


def test_a_figure_that_rounds_to_nothing_has_no_minus_sign():
    plain = Finding(Metric("turns", "Turns"), (), (), Difference(-0.0001, False))
    share = plain._replace(metric=Metric("wins", "Wins", share=True))
    assert (plain.figure(-0.001), plain.figure(-0.01), share.figure(-0.0001)) == ("0.00", "-0.01", "0.0%")
    assert (plain.verdict, share.verdict) == ("+0.00: could be noise", "+0.0 in 100: could be noise")
