"""A chase in progress, asked about by the words that decisions use."""


def hands_of(state):
    words = [state.program.card_words[kind].lower() for kind in state.table.kind_of]
    return [[words[card] for card in state.piles[pile]] for pile in state.table.pile_at["hand"][:-1]]


def counter(state, name):
    return state.counters[state.table.counter_at[name][0]]


def laid_out(state, *hands, crossed_out=()):
    """Each hand is like "cat 2". Any other card goes to the box, and Player 1 draws from Player 2."""
    table, piles = state.table, [[] for _ in state.piles]
    spare = piles[table.pile_at["box"][0]] = list(table.cards)
    for pile, hand in zip(table.pile_at["hand"], hands, strict=False):
        for word in hand.split():
            card = next(card for card in spare if state.program.card_words[table.kind_of[card]].lower().endswith(word))
            spare.remove(card)
            piles[pile].append(card)
    state.lay_out(piles)
    state.counters[table.counter_at["tally"][0]] = crossed_out
    state.apply("draw from player 2")
    return state
