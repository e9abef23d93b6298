"""A player written by hand for each starter, for the expert to beat. Each sees only its seat's View."""

from collections import Counter


class Seen:
    """A View, asked about by name. A card is a mapping of its fields."""

    def __init__(self, table, view):
        self.table, self.view, self.actions = table, view, view.actions
        self.purpose = view.actions[0].purpose

    def pile(self, name, seat=None):
        kinds = self.view.piles[self.table.pile_at[name][self.view.seat if seat is None else seat]]
        return [self.table.rules.kinds[kind].fields for kind in kinds if kind is not None]

    def counter(self, name, seat=None):
        return self.view.counters[self.table.counter_at[name][self.view.seat if seat is None else seat]]

    def figure(self, name):
        return self.table.rules.figures["rules", name].value

    @property
    def rivals(self):
        team_of = self.table.team_of
        return [seat for seat in self.view.still_in if team_of[seat] != team_of[self.view.seat]]

    def best_card(self, worth):
        """Passing is worth nought."""
        kinds = self.table.rules.kinds
        return max(self.actions, key=lambda each: worth(kinds[each.value].fields) if each.sort == "card" else 0)


def hearts(seen):
    """Lead low, play the highest card that loses, and throw away the worst."""
    trick = seen.pile("trick")
    if not trick:
        return seen.best_card(lambda card: -card["strength"])
    suit = trick[0]["suit"]
    to_beat = max(card["strength"] for card in trick if card["suit"] == suit)

    def worth(card):
        if card["suit"] != suit:
            return 10 * card["cost"] + card["strength"]
        if card["strength"] < to_beat:
            return 100 + card["strength"] + card["cost"]
        return (card["strength"] if len(trick) == 3 else -card["strength"]) - 2 * card["cost"]

    return seen.best_card(worth)


def pig(seen):
    return "bank" if seen.counter("pot") >= 20 else "roll again"


def one_more_door(seen):
    haul = seen.pile("haul")
    has_trap = any(card["name"] == "Trap" for card in haul)
    return "go home" if has_trap and sum(card.get("value", 0) for card in haul) >= 5 else "go on"


def crazy_eights(seen):
    """Keep wild cards for last, stay in your longest suit, and hinder the next player when you can."""
    suits = Counter(card["suit"] for card in seen.pile("hand") if card.get("power") != "Wild")
    if seen.purpose == "call":
        return max(seen.actions, key=lambda action: suits[action.value])
    powers = {"Wild": -100, "Pick up": 1.5, "Skip": 0.5}
    return seen.best_card(lambda card: suits[card["suit"]] + powers.get(card.get("power"), 0))


def draft(seen):
    """Take what adds most, counting a part of a set at its share. Bid the least, while that is under half its worth."""
    mine = Counter(card["name"] for card in seen.pile("finds"))

    def worth(card):
        name = card["name"]
        if card["kind"] == "china":
            return 3 + 2 * sum(mine[other] > mine[name] for other in ("Teapot", "Cup", "Jug"))
        if card["kind"] == "book":
            neighbours = sum(mine[f"Volume {card['volume'] + step}"] > mine[name] for step in (-1, 1))
            return 2.5 + card.get("value", 0) + 1.5 * neighbours
        if card["kind"] == "elephant":
            return (1.5, 3, 10, 4)[min(mine[name], 3)]
        if card["kind"] in ("gnome", "record"):
            lead = mine[name] - max(sum(c["name"] == name for c in seen.pile("finds", seat)) for seat in seen.rivals)
            return card["value"] + (abs(lead) < 2) * (2.8 if name == "Gnome" else 1.7)
        return card["value"]

    if seen.purpose == "keep":
        return seen.best_card(worth)
    bids = [action for action in seen.actions if action.sort != "pass"]
    is_cheap = seen.counter("price") + 1 <= worth(seen.pile("block")[0]) / 2
    return bids[0] if is_cheap or seen.actions[-1].sort != "pass" else "pass"


def deduction(seen):
    """Guess the room with most cards unseen that fits the clues. Pounce only on a certainty, and otherwise pry."""
    rooms = {kind.fields["name"]: kind for kind in seen.table.rules.kinds if kind.set == "cards"}
    known = Counter(seen.table.rules.kinds[kind].name for pile in seen.view.piles for kind in pile if kind is not None)

    def odds(rival):
        if haunt := seen.pile("haunt", rival):
            return {haunt[0]["name"]: 1}
        clues = set(seen.counter("clues", rival))
        fitting = {name: room for name, room in rooms.items() if clues <= {room.fields["wing"], room.fields["floor"]}}
        left = {name: room.copies - known[name] for name, room in fitting.items()}
        return {name: count / max(sum(left.values()), 1) for name, count in left.items()}

    if seen.purpose == "haunt":  # Safe from the flood, and no loss to the hand.
        return seen.best_card(lambda card: (0, 2, 1, 4, 8, 5, 3, 6, 7)[card["number"]])
    if seen.purpose == "guess":
        chosen = (event.value for event in reversed(seen.view.account) if event.what == "choose")
        chances = odds(next(action.value for action in chosen if action and action.sort == "player"))
        return max(seen.actions, key=lambda action: chances.get(action.value, 0))
    players = [action for action in seen.actions if action.sort == "player"]
    sureness = {action: max(odds(action.value).values(), default=0) for action in players}
    if len(players) == len(seen.actions):
        return (min if seen.purpose == "spy on" else max)(players, key=sureness.get)
    if max(sureness.values()) == 1:
        return max(players, key=sureness.get)
    liking = {"Nursery": 8, "Cellar": 7, "Kitchen": 6, "Attic": 5, "Library": 4, "Parlour": 4, "Belfry": 2}
    liking["Bathroom"] = 9 if seen.pile("haunt")[0]["number"] <= 4 else 1
    return seen.best_card(lambda card: liking[card["name"]])


def deck_builder(seen):
    """Buy the dearest crop, use what earns or draws, and enter your best, but keep good earners until halfway."""
    weeks_left = len(seen.pile("calendar"))
    if seen.purpose == "buy":
        return seen.best_card(lambda card: card["cost"] + card.get("points", 0))
    if seen.purpose == "use":
        return seen.best_card(lambda card: 1 if weeks_left > 3 or "points" not in card else -1)
    if seen.purpose == "enter":
        return seen.best_card(lambda card: card["points"] - 2 * card["pence"] * (weeks_left > 5) + 1.5)
    if seen.purpose == "burn":
        return seen.best_card(lambda card: {"Slug": 2, "Radish": 1}.get(card["name"], -1))
    if seen.purpose == "discard":
        return seen.best_card(lambda card: -card["pence"] - card.get("points", 0) / 2)
    return seen.best_card(lambda card: 1)


def track(seen):
    """Share the dice and a carrot so as to land the boat on crates, and go as far as you can."""
    spaces = [seen.table.rules.kinds[seen.table.kind_of[card]].name for card in seen.table.tracks["spaces"]]
    horse, boat, rolls = seen.counter("horse"), seen.counter("boat"), list(seen.counter("rolls"))
    nudges = {"keep": 0, "further": 1, "short": -1} if seen.counter("carrots") else {"keep": 0}

    def afloat(pips, nudge, limit):
        space = min(boat + max(pips + nudge, 1), limit)
        cargo = {"Wharf": 2, "Mill": 3, "Low Bridge": -1, "Current": 1, "Market Town": 4}.get(spaces[space - 1], 0)
        return cargo * (space > boat) + 0.25 * (space - boat) - 0.7 * abs(nudge)

    def best_afloat(dice, limit):
        return max(afloat(pips, nudge, limit) for pips in dice for nudge in nudges.values())

    def ashore(pips):
        space = min(horse + pips, boat + seen.figure("rope"), len(spaces))
        carrots = {"Garden": 1, "Farm": 2}.get(spaces[space - 1], 0)
        space += {"Downhill": 3, "Inn": -2}.get(spaces[space - 1], 0)
        space, others = max(boat, min(space, boat + seen.figure("rope"), len(spaces))), rolls[:]
        others.remove(pips)
        return 0.7 * carrots + 0.15 * space + best_afloat(others, space)

    if seen.purpose == "move your horse":
        return max(seen.actions, key=lambda action: ashore(action.value))
    if seen.purpose == "move your boat":
        return max(seen.actions, key=lambda action: best_afloat([action.value], horse))
    pips = next(event.value.value for event in reversed(seen.view.account) if event.what == "choose")
    return max(seen.actions, key=lambda each: afloat(pips, next(n for w, n in nudges.items() if w in each), horse))


RULES_OF_THUMB = {
    each.__name__.replace("_", "-"): each
    for each in (hearts, pig, one_more_door, crazy_eights, draft, deduction, deck_builder, track)
}
