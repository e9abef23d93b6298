"""A track as tables that are quick to look up, by lane and then row."""

from typing import NamedTuple

from generator.games.hold_the_cheese.rules.schema import Track

NO_LIMIT = 10**9


class Space(NamedTuple):
    """Lanes count from 1 at the left. The start line is row 0, and a row past the last is over the finish line."""

    lane: int
    row: int


class Hill:
    def __init__(self, track: Track) -> None:
        self.lanes, self.rows = len(track.lanes), track.rows
        self.limits = [[NO_LIMIT] * (self.rows + 2) for _ in range(self.lanes + 1)]
        self.segments = [[0] * (self.rows + 2) for _ in range(self.lanes + 1)]
        """A number that is different for each segment, and 0 outside them."""
        numbered = ((lane, segment) for lane, segments in enumerate(track.lanes, 1) for segment in segments)
        for number, (lane, segment) in enumerate(numbered, 1):
            for row in range(segment.first, segment.last + 1):
                self.limits[lane][row], self.segments[lane][row] = segment.limit, number
        self.highest = max((max(lane[1:-1]) for lane in self.limits[1:]), default=NO_LIMIT)
        """Any faster, and every step aside breaks a limit."""
        self.ways = [
            ("forward", *["left"] * (lane > 1), *["right"] * (lane < self.lanes)) for lane in range(self.lanes + 1)
        ]
        self.beside = [
            [(way, lane + (1 if way == "right" else -1)) for way in ways[1:]] for lane, ways in enumerate(self.ways)
        ]

    def breaks_limit(self, from_lane: int, from_row: int, lane: int, row: int, speed: int) -> bool:
        """A limit is checked on entering a segment, from above or from the side, and never inside it."""
        return speed > self.limits[lane][row] and self.segments[lane][row] != self.segments[from_lane][from_row]
