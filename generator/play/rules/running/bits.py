"""A set of cards or players as one number, with a bit for each. A condition on every card is then one `&`."""

from collections.abc import Iterable


def bits_of(members: Iterable[int]) -> int:
    """Nobody and no card are left out."""
    bits = 0
    for member in members:
        if member >= 0:
            bits |= 1 << member
    return bits


def members(bits: int) -> list[int]:
    """From the lowest."""
    found = []
    while bits:
        found.append(highest := bits.bit_length() - 1)
        bits ^= 1 << highest
    found.reverse()
    return found


def among(cards: Iterable[int], bits: int) -> list[int]:
    """Those of these cards that are in the set, in their own order."""
    found = []
    for card in cards if bits else ():  # For so few cards, this is quicker than a comprehension.
        if bits >> card & 1:
            found.append(card)
    return found
