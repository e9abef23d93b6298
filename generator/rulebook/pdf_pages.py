"""Where the pages end. Of several ways, the one that leaves least white and parts no rule from its example."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.graphics.drawing.geometry import Box
from generator.rulebook.pdf_columns import GUTTER, Band, Placed, Tier, column_count, filled, levelled, set_column

# A page's cost is in square millimetres: a gap of 30 mm under one column costs 900.
_PAGE = 4000
_SQUEEZING = 0.5
_SCRAP, _LEAST_OF_A_CHAPTER = 4000, 26  # For a chapter that begins or ends in less room than this.
_INSIDE_A_CHAPTER = 500
_BEFORE_A_BREAK = 0.3
_ENOUGH_FOR_THE_LAST = 0.3
_GOOD_ENOUGH, _FAR = 900, 120  # With so many bands of a run still to come, there is no need to look further.
_WORTH_TRYING = 5000
_WAYS_KEPT = 12
_MOST_ABOVE_A_CHAPTER = 5


class _Leaf(NamedTuple):
    cost: float
    tiers: list[Tier]


def paginate(bands: Sequence[Band], area: Box) -> list[list[Placed]]:
    """Wide bands run across the page, and the columns above one are levelled."""
    stretches = [list(alike) for is_break, alike in groupby(bands, lambda band: band.starts_page) if not is_break]
    return [page for each in stretches for page in _Pager(each, area, each is stretches[-1]).pages()]


class _Pager:
    """For the bands between two page breaks."""

    def __init__(self, bands: list[Band], area: Box, ends_book: bool) -> None:
        self._bands, self._area, self._ends_book = bands, area, ends_book
        self._levelled: dict[tuple[int, int, bool, bool], Tier | None] = {}
        # For each band, its number of columns, and where the run of its like ends. A heading goes with what follows.
        self._runs = [(1, 0)] * len(bands)
        is_wide, end = True, len(bands)
        for at, band in reversed(list(enumerate(bands))):
            own = band.is_wide or (band.keep and is_wide)
            is_wide, end = own, end if own == is_wide else at + 1
            self._runs[at] = 1 if is_wide else column_count(area.width), end

    def pages(self) -> list[list[Placed]]:
        ways = {0: (0.0, list[list[Tier]]())}
        best: tuple[float, list[list[Tier]]] = float("inf"), []
        while ways:
            onward: dict[int, tuple[float, list[list[Tier]]]] = {}
            for start, (spent, pages) in ways.items():
                for end, leaf in self._choices(start):
                    cost = spent + leaf.cost + _PAGE
                    if cost < onward.get(end, best)[0]:
                        onward[end] = cost, [*pages, leaf.tiers]
            best = onward.pop(len(self._bands), best)
            ways = dict(sorted(onward.items(), key=lambda way: way[1][0])[:_WAYS_KEPT])
        return [self._placed(tiers, is_full=tiers is not best[1][-1]) for tiers in best[1]]

    def _choices(self, start: int) -> list[tuple[int, _Leaf]]:
        """Bands that keep together are parted only if nothing else will do."""
        found = list(self._pages_from(start, False)) or list(self._pages_from(start, True))
        band = self._bands[start]
        return found or [(start + 1, _Leaf(0, [Tier([[band]], 1, band.gap, band.height, band.height, band.height)]))]

    def _pages_from(self, start: int, may_part: bool) -> Iterator[tuple[int, _Leaf]]:
        """From the fullest."""
        least = float("inf")
        for end in range(self._reach(start, may_part), start, -1):
            if end < len(self._bands) and self._bands[end - 1].keep and not may_part:
                continue
            leaves = [leaf for tight in (False, True) if (leaf := self._leaf(start, end, tight, may_part))]
            if leaves:
                yield end, (leaf := min(leaves, key=lambda each: each.cost))
                least = min(least, leaf.cost)
                is_settled = least < _GOOD_ENOUGH and self._runs[end - 1][1] - end > _FAR
                if is_settled or self._spare(leaf.tiers) ** 2 > least + _WORTH_TRYING:
                    return

    def _reach(self, at: int, may_part: bool) -> int:
        """No page that starts here can go further."""
        room = self._area.height + self._bands[at].gap
        while at < len(self._bands):
            count, end = self._runs[at]
            room -= self._bands[at].gap
            reached = filled(self._bands, at, end, room, count, True, may_part)[1]
            if reached < end or not (tier := self._tier(at, end, True, may_part)):
                return reached
            room, at = room - tier.least, end
        return at

    def _tier(self, at: int, end: int, tight: bool, may_part: bool) -> Tier | None:
        key = at, end, tight, may_part
        if key not in self._levelled:
            self._levelled[key] = levelled(self._bands[at:end], self._area.height, self._runs[at][0], tight, may_part)
        return self._levelled[key]

    def _spare(self, tiers: Sequence[Tier]) -> float:
        return self._area.height + tiers[0].gap - sum([tier.gap + tier.height for tier in tiers])

    def _leaf(self, at: int, end: int, tight: bool, may_part: bool) -> _Leaf | None:
        tiers, carries_on = [], at > 0 and not self._bands[at].is_wide
        while at < end:
            if not (tier := self._tier(at, at := min(end, self._runs[at][1]), tight, may_part)):
                return None
            tiers.append(tier)
        if (over := -self._spare(tiers)) > 1e-6:
            give = sum([tier.height - tier.least for tier in tiers])
            if over > give:
                return None
            tiers = [tier._replace(height=tier.height - (tier.height - tier.least) * over / give) for tier in tiers]
        spare, last = self._spare(tiers), tiers[-1]
        cost = sum([_SQUEEZING * (tier.natural - tier.height) ** 2 + tier.white() for tier in tiers])
        cost += _SCRAP * (carries_on and len(tiers) > 1 and tiers[0].height < _LEAST_OF_A_CHAPTER)
        if end < len(self._bands):
            cost += _INSIDE_A_CHAPTER * (not self._bands[end].is_wide)
            cost += last.white(spare) - last.white() + (spare**2 if last.across == 1 else 0) + self._bands[end - 1].tie
            begins_chapter = len(tiers) > 2 and tiers[-2].columns[-1][-1].keep and self._runs[end - 1][1] > end
            cost += _SCRAP * (begins_chapter and last.height < _LEAST_OF_A_CHAPTER)
        else:
            cost += 2 * max(0, spare - (1 - _ENOUGH_FOR_THE_LAST) * self._area.height) ** 2
            cost += 0 if self._ends_book else _BEFORE_A_BREAK * spare**2
        return _Leaf(cost, tiers)

    def _placed(self, tiers: list[Tier], is_full: bool) -> list[Placed]:
        """What a full page has to spare goes above its chapters, and then between the blocks at its foot."""
        area, spare = self._area, self._spare(tiers) if is_full else 0
        placed: list[Placed] = []
        y = area.y - tiers[0].gap
        for tier in tiers:
            more = min(spare, _MOST_ABOVE_A_CHAPTER) if placed and tier.columns[0][0].anchors else 0
            y, spare = y + tier.gap + more, spare - more
            for number, column in enumerate(tier.columns):
                x = area.x + number * (area.width + GUTTER) / tier.across
                placed += set_column(column, x, y, tier.height + (spare if tier is tiers[-1] else 0))
            y += tier.height
        return placed
