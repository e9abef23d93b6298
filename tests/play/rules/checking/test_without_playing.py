import pytest

from tests.play.rules.made import CARDS, PILES, loaded, with_steps

DEAL = "- shuffle the deck\n- deal 2 cards from the deck to each player's hand\n"
PLAY = DEAL + "- choose a card from your hand as played\n- do the effect of played\n"


def found(play, **options):
    return list(loaded(play, **options)[1])


def only(steps, more="", **options):
    """The one message, and the line that it points at."""
    play = with_steps(steps, more)
    (said,) = found(play, **options)
    assert said.hint
    head = 4 + options.get("top", "").count("\n") + 1
    return said, play.splitlines()[said.line - head - 1] if said.file.endswith("yaml") else said.line


@pytest.mark.parametrize(
    ("step", "code", "guess"),
    [
        ("shuffle the dekc", "unknown-name", "deck"),
        ("add 1 to your scroe", "unknown-name", "score"),
        ("shufle the deck", "unknown-verb", "shuffle"),
        ("add sum(discard, rnak) to the pot", "unknown-name", "rank"),
    ],
)
def test_one_slip_gives_one_message_with_the_nearest_name(step, code, guess):
    said, line = only(f"- {step}\n- add 1 to the pot\n- {step}")
    assert (said.code, line.strip()) == (code, f"- {step}")
    assert f"Did you mean '{guess}'" in said.hint
    assert said.message.endswith(f"It is also on line {said.line + 2}.")


def test_messages_come_in_the_order_of_their_lines():
    play = with_steps("- shuffle the dekc\n- tidy") + "\nverbs:\n  tidy: [shuffle the dicsard]\nformulas: {x: pto}"
    lines = [each.line for each in found(play)]
    assert len(lines) == 3 and lines == sorted(lines)


def test_a_word_where_a_number_must_be_is_blamed_on_its_cell_once():
    steps = "- add sum(discard, cost) to the pot\n- add max(discard, cost) to the pot"
    said, row = only(steps, cards=CARDS.replace("4,5,1", "4,five,1"))
    assert (said.code, row) == ("not-a-number", 5)


@pytest.mark.parametrize(
    ("steps", "more", "figure"),
    [
        ("- repeat rules.size times: add 1 to the pot", "", "-1"),
        ("- deal rules.size cards from the deck to each player's hand", "", "1.5"),
        ("- add rules.size to the pot", "needs: [rules.size >= 1]", "0"),
    ],
)
def test_a_figure_that_the_rules_cannot_use_is_blamed_where_it_is_given(steps, more, figure):
    (said,) = found(with_steps(steps, more), top=f"rules: {{size: {figure}}}")
    assert (said.code, said.line) == ("bad-figure", 3)


RIVAL = DEAL + "- choose a rival as target\n"
SECRET = PILES.replace("  pot:", "  pot:\n  stash: {each: player, seen_by: owner}")


@pytest.mark.parametrize(
    "steps",
    [
        "- choose a card from target's hand as one where rank > 2",
        "- choose a card from your hand as one where suit == the suit of the top card of the deck",
        "- choose a rival as other where any(their hand, rank == 1)",
        "- choose a rival as other where their stash > 0",
        "- choose a number from 0 to target's stash as n",
        "- choose one:\n  - stay\n  - raid if sum(target's hand, rank) > 4",
        "- if any(target's hand, rank == 1): you may add 1 to the pot",
        "- if any(your hand, rank == 1):\n  - for target: you may add 1 to the pot",
        "- let next be the top card of the deck\n- if next's rank > 2: offer",
        "- let worth be target's wealth\n- if worth > 2: [add 1 to the pot]\n- otherwise: offer",
        "- look at the top card of the deck\n- shuffle the deck\n- if the rank of the top card of the deck > 2: offer",
    ],
)
def test_a_choice_must_not_depend_on_what_is_hidden(steps):
    assert [code for code in unseen(steps) if code != "never-used"] == ["acts-on-unseen"]


@pytest.mark.parametrize(
    "steps",
    [
        "- choose a card from target's hand as one",
        "- choose a card from your hand as one where rank > your stash",
        "- choose a rival as other where count(their hand) > 0",
        "- look at target's hand\n- choose a card from target's hand as one where rank > 2",
        "- if any(target's hand, rank == 1):\n  - for target: offer",
        "- if any(target's hand, rank == 1): knock out target\n- offer",
        "- each player:\n  - if your wealth > 2: offer",
        "- move a card from the deck to your hand as drawn\n- if drawn's rank > 2: offer",
        "- let next be the top card of the deck\n- move next to the discard\n- if next's rank > 2: offer",
        "- if count(sets.cards, rank > 2) > count(deck): offer",
    ],
)
def test_what_is_seen_or_counted_may_decide_a_choice(steps):
    assert set(unseen(steps)) <= {"never-used"}


def unseen(steps):
    more = "formulas: {wealth: 'sum(your hand, rank)'}\nverbs: {offer: [you may add 1 to the pot]}"
    return [each.code for each in found(with_steps(RIVAL + steps, more).replace(PILES, SECRET))]


@pytest.mark.parametrize(
    ("text", "effect", "stray"),
    [
        ("Draw 3 cards.", "draw 2", "3"),
        ("Draw three cards.", "draw 2", "three"),
        ("Draw 1 card.", "draw 2", "1"),
        ("Draw two cards and gain 4.", "draw 2; add 3 to your score", "4"),
        ("Draw two cards.", "draw 2", None),
        ("Draw 1 card.", "move a card from the deck to your hand", None),
        ("Gain 5.", "feast", None),
        ("Gain 1 for each point in the pot.", "add the pot to your score", None),
        ("Gain 1 for each point in the pot.", "add 2 * the pot to your score", "1"),
        ("Gain 7.", "add rules.prize to your score", None),
        ("Gain 6.", "add the power of this card to your score", None),
        ("With 3 or more points gain one.", "if your score > 2: add 1 to your score", None),
        ("Draw 2. :coin3: *Seven seas!*", "draw 2", None),
    ],
)
def test_a_printed_number_must_be_in_the_effect(text, effect, stray):
    verbs = "verbs:\n  draw N: [move N cards from the deck to your hand]\n  feast: [add 5 to your score]"
    cards = f"name,text,effect,power,cost,copies\nForager,{text},{effect},6,3,9\n"
    said = [each for each in found(with_steps(PLAY, verbs), cards=cards, top="rules: {prize: 7}") if each.line == 2]
    assert [(each.code, f"says {stray}," in each.message) for each in said] == [("text-differs", True)] * bool(stray)


def test_a_quoted_figure_is_no_stray_number():
    items = "[{name: A, copies: 9, text: 'Gain 2, of {{ rules.goal }}.', effect: add 2 to your score}]"
    assert found(with_steps(PLAY), top=f"rules: {{goal: 30}}\nsets: {{cards: {{items: {items}}}}}") == []


def test_a_when_must_be_announced():
    cards = 'name,when,then\nFence,"an atack, while in your hand",cancel the attack\n'
    said, row = only("- announce an attack: add 1 to the pot", cards=cards)
    assert (said.code, row, "Did you mean 'an attack'" in said.hint) == ("never-announced", 2, True)


def test_only_an_answer_can_cancel():
    said, line = only("- add 1 to the pot\n- cancel the attack")
    assert (said.code, line.strip()) == ("nothing-to-cancel", "- cancel the attack")


@pytest.mark.parametrize(
    ("more", "faults"),
    [
        ("verbs: {draw N: [move N cards from the deck to your hand]}", []),
        ("verbs: {tidy: [shuffle the pot]}", ["wrong-sort"]),
        ("formulas: {rich: their score > cost}", []),
        ("formulas: {rich: deck + 1}", ["wrong-sort"]),
    ],
)
def test_what_is_never_used_is_named_and_still_checked(more, faults):
    assert [each.code for each in found(with_steps("- add 1 to the pot", more))] == ["never-used", *faults]


def test_an_effect_column_must_be_done_or_tested():
    said, row = only("- add count(discard, effect) to the pot", cards="name,effect\nMill,add 1 to your score\n")
    assert (said.code, row) == ("never-used", 2)
    assert found(with_steps('- add count(discard, effect == "skip") to the pot'), cards="name,effect\nA,skip\n") == []


@pytest.mark.parametrize(
    ("first", "codes"), [("", ["never-shuffled"]), ("- shuffle deck\n", []), ("- sort deck by lowest rank\n", [])]
)
def test_a_face_down_deck_must_be_shuffled_or_sorted(first, codes):
    assert [
        each.code for each in loaded(with_steps(f"{first}- move a card from deck to discard"), allowed=())[1]
    ] == codes


def test_each_pawn_needs_a_piece():
    top = "sets: {path: {items: [{name: A}]}, men: {kind: token, items: [{name: Man, copies: 2}]}}"
    play = "pawns: {pawn: {each: player, track: path, pieces: men}}\nsteps: [end the game won by you]"
    assert [each.code for each in found(play, top=top, players=3)] == ["too-few-tokens"]
    assert found(play, top=top, players=2) == []


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("- if pot == 0: [set the pot to sum(discard, rank)]", "at each comma"),
        ("- if pot == 0\n    - add 1 to the pot", "end this line with a colon"),
        ("- add 1 to the pot\n    - add 2 to the pot", "line up their dashes"),
        ("- add 1 to the pot\n  add 2 to the pot", "has no dash"),
        ('- say "Act 1: Dawn"', "colon between its quotes"),
        ("- if pot == 0:\n- add 1 to the pot", "Nothing is under"),
        ("- choose one:\n  - stay:\n  - go", "remove the colon"),
    ],
)
def test_what_yaml_misreads_is_explained_once(steps, words):
    said, _ = only(steps)
    assert (said.code, words in said.message + said.hint) == ("misread-step", True)


def test_curly_quotes_read_as_meant():
    steps = "- if any(discard, name == “Ace”): add 1 to your score"
    game, report = loaded(with_steps(steps))
    assert list(report) == []
    assert [part.value for part in game.setup.steps[0].parts["condition"].walk() if part.op == "constant"] == ["Ace"]


def test_a_misspelt_play_is_suggested(cheesepress, write_game):
    game = write_game("sets: {a: {items: [{name: A}]}}\npaly: {steps: [end the game won by you]}")
    ran = cheesepress("check", game)
    assert "Did you mean 'play'?" in ran.out + ran.err


def test_a_list_called_play_is_still_one_for_for_each(cheesepress, write_game):
    game = write_game("play: [red, blue]\nsets: {a: {for_each: {side: play}, items: [{name: '{{ side }}'}]}}")
    assert cheesepress("check", game, "--strict")[0] == 0


@pytest.mark.parametrize("setting", ["play.counters.pot.starts_at=4", "play.counters.pot=4"])
def test_set_reaches_into_the_rules(setting):
    play = with_steps("- add 1 to the pot").replace("  pot:", "  pot: {starts_at: 1}")
    game, report = loaded(play, settings=[setting])
    assert (list(report), game.setup.counters["pot"].starts_at.value) == ([], 4)


def test_a_misspelt_key_of_the_rules_is_said_once():
    (said,) = found(with_steps("- shuffle the deck").replace("seen_by: owner", "sen_by: owner"))
    assert (said.code, "Did you mean 'seen_by'" in said.hint) == ("unknown-key", True)


@pytest.mark.parametrize(
    ("keys", "words"), [("engine: hold-the-cheese\nplay: {steps: []}", "Remove the line"), ("play: soon", "must hold")]
)
def test_a_play_that_cannot_be_used_is_not_called_a_misspelling(cheesepress, write_game, keys, words):
    _, out, err = cheesepress("check", write_game(keys), "--json")
    assert words in out + err
