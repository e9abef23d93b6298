"""An example that gives `hands` and `crossed_out`, reworded as any game's, for rules that have been changed."""

from collections.abc import Iterator

from generator.content.tree import Map, Scalar, Seq, Tree, mapping, scalar, seq


def for_any_rules(examples: Tree) -> Tree:
    """What is written wrongly is passed on as it is, to be reported at its line."""
    return seq(map(_example, examples), examples.place) if isinstance(examples, Seq) else examples


def _example(written: Tree) -> Tree:
    if not (isinstance(written, Map) and isinstance(hands := written.get("hands"), Seq)):
        return written
    position = mapping(((key, written[key]) for key in ("hands", "crossed_out") if key in written), hands.place)
    example = mapping(((key, value) for key, value in written.items() if key not in position), written.place)
    first = scalar("turn", hands.place), scalar("player 1", hands.place)
    example["players"] = scalar(str(len(hands)), hands.place)
    example["start"] = mapping([*_position(position), first], hands.place)
    if isinstance(expect := written.get("expect"), Map):
        example["expect"] = mapping(_position(expect), expect.place)
    if isinstance(decisions := written.get("decisions"), Seq):
        example["decisions"] = seq((each for line in decisions for each in _split(line)), decisions.place)
    return example


def _position(written: Map) -> Iterator[tuple[str, Tree]]:
    for key, value in written.items():
        if key == "hands" and isinstance(value, Seq):
            for seat, hand in enumerate(value, 1):
                yield scalar(f"player {seat}'s hand", hand.place), _cards(hand)
        else:
            yield scalar("tally", value.place) if key == "crossed_out" else key, value


def _cards(written: Tree) -> Tree:
    if isinstance(written, Seq):
        return seq(map(_cards, written), written.place)
    is_a_number = isinstance(written, Scalar) and written.isdecimal()
    return scalar(f"cheese {written}", written.place) if is_a_number else written


def _split(line: Tree) -> list[Tree]:
    if not isinstance(line, Scalar):
        return [line]
    return [scalar(part.strip(), line.place) for part in line.split(",") if part.strip()]
