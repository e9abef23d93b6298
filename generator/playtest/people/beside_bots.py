"""People's games for each version and number of players, as the Playtest view and `balance.html` show them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import Any

from generator.base.diagnostics import counted, listing
from generator.play.saved_games import rules_of
from generator.play.sitting import PERSON
from generator.playtest.findings import Findings
from generator.playtest.people.results import BEST_RATING, CARDS, KeptResult, Shelf, version_id

_GAME, _SEATS = "The game", "Wins by seat"

Shown = dict[str, Any]


def bots_figures(findings: Findings) -> dict[str, dict[str, str]]:
    """By the `key` of a version, and then by that of a row. Bots that were bound by a trial are left out."""
    found = {}
    for at, run in enumerate(findings.runs[: 1 if findings.match.trial else None]):
        if run.loaded is None:
            continue
        figures = {f"{_GAME}/games": f"{run.summary.games:,}"}
        named = [(f"{_GAME}/metric/{row.metric.name}", row) for row in findings.metrics]
        named += [(f"{_SEATS}/{seat}", row) for seat, row in enumerate(findings.seats)]
        for key, row in named:
            if estimate := row.estimates[at]:
                figures[key] = _figure(estimate.mean, row.metric.share)
        figures |= {f"{CARDS}/{card.id}": f"{card.played.mean:.0%}" for card in run.cards or ()}
        for habits in findings.habits(at):
            figures |= {f"{habits.choice.title}/{row.option}": f"{row.taken.mean:.0%}" for row in habits.rows}
        found[_key(version_id(rules_of(run.loaded)), findings.match.players)] = figures
    return found


def people_shown(shelf: Shelf, rules_now: dict[str, str]) -> Shown:
    """With today's rules first, and then the latest played."""
    by_key: dict[str, list[KeptResult]] = defaultdict(list)
    latest_first = sorted(shelf.results, key=lambda each: (each.rules == rules_now, each.result.ended), reverse=True)
    for each in latest_first:
        by_key[_key(version_id(each.rules), len(each.seats))].append(each)
    unread = f"Left out, as damaged or from a later cheesepress: {listing(shelf.unread)}." if shelf.unread else ""
    return {"versions": [_version(key, games, rules_now) for key, games in by_key.items()], "unread": unread}


def _key(version: str, players: int) -> str:
    return f"{version}/{players}"


def _figure(value: float, is_share: bool) -> str:
    return f"{value:.0%}" if is_share else f"{value:z.1f}"


def _version(key: str, games: Sequence[KeptResult], rules_now: dict[str, str]) -> Shown:
    last, is_now = games[0], games[0].rules == rules_now
    about = [f"Version {last.result.version}"] * bool(last.result.version)
    about += [f"Rules {version_id(last.rules)}", *last.settings]
    groups: dict[str, list[Shown]] = defaultdict(list)
    for group, name, title, figure in (*_of_the_game(games), *_of_seats(games), *_of_choices(games)):
        groups[group].append({"key": f"{group}/{name}", "title": title, "people": figure})
    return {
        "key": key,
        "title": f"{'These rules' if is_now else 'Other rules'}, with {counted(len(last.seats), 'player')}",
        "about": " · ".join(about),
        "isNow": is_now,
        "groups": [{"title": title, "rows": rows} for title, rows in groups.items()],
        "games": list(map(_game, games)),
    }


def _of_the_game(games: Sequence[KeptResult]) -> Iterator[tuple[str, str, str, str]]:
    outcomes = [each.result for each in games]
    yield _GAME, "games", "Games", f"{len(games):,}"
    yield _GAME, "minutes", "Usual length", _minutes(median(each.minutes for each in outcomes))
    opinions = [player.opinion for each in outcomes for player in each.players if player.opinion]
    if ratings := [each.rating for each in opinions if each.rating]:
        yield _GAME, "rating", f"Rating out of {BEST_RATING}", f"{fmean(ratings):.1f}, from {len(ratings)}"
    if mixed := [each for each in games if any(each.seats)]:
        won = sum(any(each.seats[seat] == PERSON for seat in each.winners) for each in mixed)
        yield _GAME, "won", "Won by a person, against bots", f"{won} of {len(mixed)}"
    for name, title in outcomes[0].titles.items():
        if values := [each.metrics[name] for each in outcomes if name in each.metrics]:
            yield _GAME, f"metric/{name}", title, _figure(fmean(values), name in outcomes[0].shares)


def _of_seats(games: Sequence[KeptResult]) -> Iterator[tuple[str, str, str, str]]:
    """Counted from whoever starts, and a shared win counts for each winner, as with the bots."""
    players = len(games[0].seats)
    wins = Counter((winner - each.result.first) % players for each in games for winner in each.winners)
    for seat in range(players):
        yield _SEATS, str(seat), f"Seat {seat + 1}" + ", who starts" * (seat == 0), f"{wins[seat]} of {len(games)}"


def _of_choices(games: Sequence[KeptResult]) -> Iterator[tuple[str, str, str, str]]:
    people = [each.result.players[seat] for each in games for seat, bot in enumerate(each.seats) if bot == PERSON]
    chosen = [each for person in people for each in person.chose]
    names = {(each.group, each.id): each.name for each in reversed(chosen)}
    for (group, id), count in Counter((each.group, each.id) for each in chosen).most_common():
        yield group, id, names[group, id], f"{count} of {len(people)}"


def _game(kept: KeptResult) -> Shown:
    players, ended = kept.result.players, kept.result.ended
    winners = [players[seat].name + " (a bot)" * (kept.seats[seat] != PERSON) for seat in kept.winners]
    won = f"{listing(winners, most=len(winners)) if winners else 'Nobody'} won"
    opinions = [player.opinion for player in players if player.opinion]
    return {
        "line": f"{ended.day} {ended:%b %Y, %H:%M} · {_minutes(kept.result.minutes)} · {won}",
        "opinions": [
            {"name": each.name, "rating": f"{each.rating} of {BEST_RATING}" if each.rating else "", "said": each.said}
            for each in opinions
        ],
    }


def _minutes(minutes: float) -> str:
    return "under a minute" if minutes < 1 else counted(round(minutes), "minute")
