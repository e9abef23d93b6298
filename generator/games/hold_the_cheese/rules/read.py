"""The checks that need no play."""

from generator.games.hold_the_cheese.rules import parts
from generator.games.hold_the_cheese.rules.effects import usual_effects
from generator.games.hold_the_cheese.rules.example_schema import ExamplesKey
from generator.games.hold_the_cheese.rules.loops import check_loops
from generator.games.hold_the_cheese.rules.own_rules import read_rules
from generator.games.hold_the_cheese.rules.schema import Rules, RulesKey, Segment, Track, TrackKey
from generator.games.hold_the_cheese.rules.setup import Setup, obstacle_rows
from generator.plugin import Game, Report, choices, counted, read_settings


class Settings(ExamplesKey, TrackKey, RulesKey):
    """What Hold the Cheese adds to a game's keys."""


def read(game: Game, report: Report) -> Setup | None:
    # Each key is read alone, so that a fault in one hides nothing in the others.
    found = Report()
    rules = read_rules(game, found)
    usual = usual_effects(rules) if rules else {}
    track = hill.track if (hill := read_settings(TrackKey, game.tree, found)) else None
    examples = read_settings(ExamplesKey, game.tree, found)
    racers = parts.read_racers(game, usual, found)
    bonus = parts.read_bonus(game, usual, found)
    spares = parts.read_spare_injuries(game, found)
    cheese_roll = parts.read_cheese_roll(game, found)
    obstacles, hazards = parts.read_obstacles(game, usual, found)
    if track:
        _check_segments(game, track, ("track",), found)
        _check_lanes(game, track, found)
    if rules:
        _check_limits(game, rules, track, found)
    if rules and track:
        _check_room(game, rules, track.at_length(), len(obstacles), found)
    for number, example in enumerate(examples.examples if examples else ()):
        if example.track:
            _check_segments(game, example.track, ("examples", number, "track"), found)
        for at, obstacle in enumerate(example.obstacles):
            if obstacle.kind not in hazards:
                place = game.place("examples", number, "obstacles", at, "kind")
                message = f"The engine doesn't know the obstacle '{obstacle.kind}'."
                found.error("bad-value", place, message, choices(obstacle.kind, hazards))
    setup = None
    if rules and track and examples and racers and cheese_roll and not found.has_errors:
        parts_read = (racers, bonus, spares, cheese_roll, obstacles, hazards)
        setup = Setup(rules, track.at_length(), *parts_read, examples.examples)
        check_loops(setup, found)
    report.extend(found)
    return None if found.has_errors else setup


def _check_segments(game: Game, track: Track, path: tuple[str | int, ...], report: Report) -> None:
    if not track.lanes:
        report.error("too-few-lanes", game.place(*path, "lanes"), "This track has no lanes.", "List some.")
    for lane, segments in enumerate(track.lanes):
        sound: list[Segment] = []
        for number, segment in enumerate(segments):
            place = game.place(*path, "lanes", lane, number)
            name = f"In lane {lane + 1}, the segment from row {segment.first} to {segment.last}"
            if segment.first > segment.last:
                report.error("segment-backwards", place, f"{name} runs backwards.", "Swap `from` and `to`.")
            elif segment.first < 1 or segment.last > track.rows:
                hint = f"Keep it within rows 1 to {track.rows}, or change the track's `rows`. Use `length` to cut it."
                report.error("segment-off-track", place, f"{name} leaves the track.", hint)
            else:
                for other in sound:
                    if other.first <= segment.last and segment.first <= other.last:
                        message = f"{name} overlaps the one from row {other.first} to {other.last}."
                        report.error("segments-overlap", place, message, "Start each one below the end of the last.")
                        break
                sound.append(segment)


def _check_lanes(game: Game, track: Track, report: Report) -> None:
    most = game.player_counts[-1]
    if 0 < len(track.lanes) < most:
        message = f"The track has {counted(len(track.lanes), 'lane')} for {most} players, who each start in their own."
        report.error("too-few-lanes", game.place("track", "lanes"), message, "Add lanes, or lower players.max.")


def _check_limits(game: Game, rules: Rules, track: Track | None, report: Report) -> None:
    least, most = rules.speed_limits.min, rules.speed_limits.max
    if least > most:
        place = game.place("rules", "speed_limits", "min")
        report.error(
            "bad-value", place, f"The lowest speed limit, {least}, is above the highest, {most}.", "Swap them."
        )
        return
    for lane, segments in enumerate(track.lanes if track else ()):
        for number, segment in enumerate(segments):
            if not least <= segment.limit <= most:
                report.error(
                    "limit-out-of-range",
                    game.place("track", "lanes", lane, number, "limit"),
                    f"In lane {lane + 1}, the limit of {segment.limit} is outside the range of {least} to {most}.",
                    "Change the limit, or widen rules.speed_limits.",
                )


def _check_room(game: Game, rules: Rules, track: Track, obstacles: int, report: Report) -> None:
    if rules.cheese.head_start > track.rows:
        message = f"The Cheese starts on row {rules.cheese.head_start}, off a track of {track.rows} rows."
        place = game.place("rules", "cheese", "head_start")
        report.error("cheese-off-track", place, message, f"Choose a row from 1 to {track.rows}.")
    spaces = len(obstacle_rows(rules, track.rows)) * len(track.lanes)
    if track.lanes and obstacles > spaces:
        report.error(
            "too-many-obstacles",
            game.place("rules", "obstacles", "first_row"),
            f"The rows that may hold obstacles have {counted(spaces, 'space')} for {counted(obstacles, 'obstacle')}.",
            "Move first_row and last_row further apart, or lower the obstacles' copies.",
        )
