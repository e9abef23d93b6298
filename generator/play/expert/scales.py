"""Which features vary, and by how much. The network is given only those, each at about the same size."""

from typing import NamedTuple

import numpy as np

from generator.play.expert.traits import Floats, Ints

_WIDEST = 6
"""In standard deviations. Good play goes where the random games that set the scale never did."""
_SLIGHT = 1e-3


class Scale(NamedTuple):
    kept: Ints
    mean: Floats
    spread: Floats
    idle: Ints
    resting: Floats
    """The features that haven't varied yet, and their values."""

    @classmethod
    def of(cls, sample: Floats) -> "Scale":
        """Of several that always move together, one is kept."""
        first = {column.tobytes(): at for at, column in reversed([*enumerate(np.round(sample.T, 4))])}
        varies = np.ptp(sample, axis=0) > _SLIGHT
        kept, idle = np.array(sorted(at for at in first.values() if varies[at]), np.intp), np.flatnonzero(~varies)
        varying = sample[:, kept]
        spread = np.maximum(varying.std(0), np.ptp(varying, axis=0) / 4)
        return cls(kept, varying.mean(0), spread, idle, sample[0, idle])

    def widened(self, rows: Floats) -> "Scale":
        """With any features that vary for the first time in these rows, after the others."""
        moved = np.abs(rows[:, self.idle] - self.resting).max(0)
        is_new = moved > _SLIGHT
        return Scale(
            np.concatenate([self.kept, self.idle[is_new]]),
            np.concatenate([self.mean, self.resting[is_new]]),
            np.concatenate([self.spread, np.maximum(moved[is_new], 0.5) / 2]),
            self.idle[~is_new],
            self.resting[~is_new],
        )

    def __call__(self, rows: Floats) -> Floats:
        scaled: Floats = rows.take(self.kept, axis=1)
        scaled -= self.mean
        scaled /= self.spread
        return np.clip(scaled, -_WIDEST, _WIDEST, out=scaled)
