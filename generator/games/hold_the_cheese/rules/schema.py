"""The keys of `rules.yaml` and `board.yaml`. Every number is bounded, so that no tweak can hang a playtest."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from generator.plugin import Schema

MOST_LANES = 12
MOST_ROWS = 150

Limit = Annotated[int, Field(ge=1, le=99)]
Points = Annotated[int, Field(ge=-99, le=99)]


class SpeedLimits(Schema):
    min: Limit
    """The lowest limit that a segment may have."""
    max: Limit
    """The highest limit that a segment may have."""


class DeckFix(Schema):
    discards: int = Field(ge=0, le=20)
    """How many cards a player gives up to fix their deck."""


class Mud(Schema):
    slide: int = Field(ge=0, le=20)
    """How many spaces mud slides a racer or the Cheese."""


class Stone(Schema):
    cheese_skips: int = Field(ge=1, le=20)
    """How many spaces forward a stone bounces the Cheese."""


class Shrub(Schema):
    discards: int = Field(ge=0, le=20)
    """How many unplayed cards a shrub costs."""


class ObstacleRows(Schema):
    first_row: int = Field(ge=1, le=999)
    """The first row that may hold an obstacle."""
    last_row: int = Field(ge=1, le=999)
    """The last row that may hold an obstacle. On a shorter track it means the track's last."""


class Grab(Schema):
    reach: int = Field(ge=0, le=20)
    """How many lanes to either side a Grab reaches."""


class Jump(Schema):
    max: int = Field(ge=1, le=20)
    """The longest Jump, in spaces."""


class Roll(Schema):
    spaces: int = Field(ge=1, le=20)
    """How far a Roll tumbles."""


class Cheese(Schema):
    head_start: int = Field(ge=1, le=999)
    """The row that the Cheese starts on."""
    extra_cards: int = Field(ge=0, le=20)
    """How many cards the Cheese plays once the racers have run out."""
    at_bottom: Literal["waits", "escapes"]
    """Whether the loose Cheese waits on the last row until someone has finished, or escapes at once."""


class Scoring(Schema):
    places: tuple[Points, ...] = Field(max_length=MOST_LANES)
    """The points for first place, second place and so on."""
    finisher: Points
    """The points for any later place."""
    cheese: Points
    """The points for crossing the line with the Cheese."""
    injury: Points
    """The points for each Injury owned at the end."""

    def for_place(self, place: int) -> int:
        return self.places[place - 1] if place <= len(self.places) else self.finisher


class Rules(Schema):
    # For editors. The figures of invented cards and obstacles are taken out before the rest is checked.
    model_config = ConfigDict(json_schema_extra={"additionalProperties": True})

    speed_limits: SpeedLimits
    """The range that the track's limits must keep to."""
    deck_fix: DeckFix
    """The price of fixing your deck."""
    mud: Mud
    """What mud does."""
    stone: Stone
    """What a stone does to the Cheese."""
    shrub: Shrub
    """What a shrub does."""
    obstacles: ObstacleRows
    """Where obstacles may be placed."""
    grab: Grab
    """The Grab ability."""
    jump: Jump
    """The Jump ability."""
    roll: Roll
    """The Roll ability."""
    cheese: Cheese
    """How the Cheese moves."""
    scoring: Scoring
    """The points at the end."""
    max_rounds: int = Field(ge=1, le=2000)
    """A playtest that lasts this many rounds counts as stalled."""


class Segment(Schema):
    first: int = Field(alias="from")
    """Its first row."""
    last: int = Field(alias="to")
    """Its last row."""
    limit: Limit
    """A racer who enters it at a greater Speed takes an Injury."""


Lane = Annotated[tuple[Segment, ...], Field(max_length=MOST_ROWS)]


class Track(Schema):
    rows: int = Field(ge=5, le=MOST_ROWS)
    """How many rows lie between the start line and the finish line."""
    lanes: tuple[Lane, ...] = Field(max_length=MOST_LANES)
    """Each lane's segments, from left to right with the start at the top. Rows in no segment have no limit."""
    length: int | None = Field(default=None, ge=5, le=MOST_ROWS)
    """Plays and prints the track with this many rows, by cutting its segments off or repeating them from the top."""

    def at_length(self) -> "Track":
        """As it is played and printed."""
        length = self.length
        if length is None:
            return self
        lanes = tuple(
            tuple(
                segment.model_copy(update={"first": top + segment.first, "last": min(top + segment.last, length)})
                for top in range(0, length, self.rows)
                for segment in lane
                if top + segment.first <= length
            )
            for lane in self.lanes
        )
        return self.model_copy(update={"rows": length, "lanes": lanes, "length": None})


class RulesKey(Schema):
    rules: Rules
    """The numbers in the rules."""


class TrackKey(Schema):
    track: Track
    """The hill."""
