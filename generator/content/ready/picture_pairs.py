"""Which pictures are cards, and which is the back of which. A name that can be read two ways is an error."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Place, Report, nearest
from generator.base.files.folder import shown
from generator.content.names import slug
from generator.content.ready.picture_names import NamedPicture, key_of

_SHARED_BACK = r"(0+-?)?((cards?|deck|default|common|shared)-?)?(back(s|side)?|rear|verso)"
_A_HABIT = 3  # So many pairs such as Goblin and Goblin Back are no accident.


class Card(NamedTuple):
    name: str
    front: NamedPicture
    back: NamedPicture | None

    @property
    def copies(self) -> int | None:
        return self.front.copies or (self.back.copies if self.back else None)


def paired(pictures: Sequence[NamedPicture], report: Report) -> tuple[list[Card], NamedPicture | None]:
    """The cards, and the back that those with none of their own share."""
    owners = _owners(pictures)
    backs: dict[Path | None, NamedPicture] = {}
    fronts = []
    strays = [each for each in pictures if each.is_in_folder and each.says_back and each.path not in owners]
    for each in pictures:
        is_shared = re.fullmatch(_SHARED_BACK, slug(each.name)) and not (each.is_in_folder and each.says_front)
        if not (each.path in owners or is_shared or (strays == [each] and not owners)):
            fronts.append(each)
        elif (first := backs.setdefault(owners.get(each.path), each)) is not each:
            message = f"This and '{first.path.name}' are both named as the same back."
            report.error("same-name", _place(each), message, "Rename or remove one of them.")
    shared = backs.pop(None, None)
    cards = [Card(_card_name(each, backs.get(each.path)), each, backs.get(each.path)) for each in fronts]
    _check_twins(cards, report)
    _check_phrases(cards, shared, report)
    _check_lone_backs(cards, shared, report)
    for card in cards:
        _check_copies(card, report)
    return cards, shared


def _place(picture: NamedPicture) -> Place:
    return Place(shown(picture.path))


def _owners(pictures: Sequence[NamedPicture]) -> dict[Path, Path]:
    """Each back's front. With no card called Strike, Strike Back is a card."""
    marked = {key_of(each.card): each for each in pictures if each.says_front}
    # Of 'Hit-back' and 'Hit Back', only the second could have a back of its own.
    in_order = sorted(pictures, key=lambda each: each.is_phrase)
    plain = {key_of(each.name): each for each in in_order if not (each.is_in_folder and each.says_back)}
    owners = {}
    for each in pictures:
        key = key_of(each.card)
        front = marked.get(key) if each.may_be_back else None
        if each.says_back and key in plain and (front is None or front.is_phrase or front.word == "f"):
            front = plain[key]
        if front and front is not each and key and (each.word != "b" or front.word == "f"):
            owners[each.path] = front.path
    letters = {each.path for each in pictures if each.word == "b" and each.path in owners}
    if 2 * len(letters) < len(pictures) - 1:  # They only count from A to F.
        owners = {back: front for back, front in owners.items() if back not in letters}
    have_backs = set(owners.values())
    return {back: front for back, front in owners.items() if back not in have_backs}


def _card_name(front: NamedPicture, back: NamedPicture | None) -> str:
    """Only beside its back is "Cold Front" the front of a card called Cold."""
    if back:
        return front.name if key_of(back.card) == key_of(front.name) else front.card
    is_settled = front.says_front and re.search("back|rear", front.card, re.IGNORECASE) and not front.is_phrase
    return front.card if is_settled else front.name


def _as_card(picture: NamedPicture) -> str:
    return f"If it is a card, rename it '{picture.name}-front{picture.path.suffix}'."


def _check_twins(cards: list[Card], report: Report) -> None:
    """One name in two formats, or with two counts."""
    seen: dict[str, Card] = {}
    for card in cards:
        twin = seen.setdefault(card.name.casefold(), card)
        if twin is not card and (twin.front.path.suffix, twin.copies) != (card.front.path.suffix, card.copies):
            message = f"This and '{twin.front.path.name}' are both named as the card '{card.name}'."
            hint = "If they are one card, remove one. If not, rename one."
            if card.front.copies is not None:
                hint += f" If the number isn't one of copies, call this '1x {card.front.path.name}'."
            report.error("same-name", _place(card.front), message, hint)


def _check_phrases(cards: list[Card], shared: NamedPicture | None, report: Report) -> None:
    pairs = [(card, card.back) for card in cards if card.back and card.back.is_phrase and not card.front.says_front]
    if len(pairs) >= _A_HABIT or (not shared and all(card.back for card in cards)):
        return
    for card, back in pairs:
        message = f"This could be a card called {back.name}, or the back of {card.name}."
        hint = f"{_as_card(back)} If it is a back, rename it '{card.name}-back{back.path.suffix}'."
        report.error("card-or-back", _place(back), message, hint)


def _check_lone_backs(cards: list[Card], shared: NamedPicture | None, report: Report) -> None:
    bare = {key_of(name) for card in cards if not card.back for name in (card.name, card.front.card)}
    has_pairs = any(card.back for card in cards)
    for lone in (card.front for card in cards if not card.back):
        is_numbered = re.fullmatch(r"(cards?-?)?back-?[0-9]+", slug(lone.name))
        if not (lone.says_back or is_numbered):
            continue
        others = bare - {key_of(lone.name), key_of(lone.card)}
        is_misspelt = len(cards) < 2000 and nearest(key_of(lone.card), others, 0.8)
        is_set_apart = not lone.is_phrase and (has_pairs or not shared) and (lone.word != "rear" or has_pairs)
        if lone.is_in_folder or is_numbered or is_misspelt or is_set_apart:
            hint = "The back of goblin.png is goblin-back.png, and a shared back is back.png. "
            hint += "In a folder of backs, it has its front's name." if lone.is_in_folder else _as_card(lone)
            report.error("card-or-back", _place(lone), "This is named as a back, but no card has its name.", hint)
        else:
            message = "This is printed as a card, since it is named as the back of no other."
            report.note("back-as-card", _place(lone), message, "Call a shared back back.png.")


def _check_copies(card: Card, report: Report) -> None:
    front, back = card.front, card.back
    if front.has_doubtful_copies:
        message = "The number in this name may be its number of copies, or a part of its name."
        hint = f"Put the copies first, as in '1x {front.path.name}'. To leave it out, move it to another folder."
        report.error("doubtful-copies", _place(front), message, hint)
    elif back and front.copies and back.copies and front.copies != back.copies:
        message = f"This name asks for {front.copies} copies, and '{back.path.name}' for {back.copies}."
        report.error("doubtful-copies", _place(front), message, "Take the number out of the back's name.")
