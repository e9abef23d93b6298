import random

import pytest
import yaml

from generator.base.diagnostics import Problem
from generator.content.editing.yaml_edits import renamed, reordered, with_value, without
from generator.content.editing.yaml_spans import read_written

SAMPLE = """\
# top
title:   'It''s 😀'   # after
blank:
draw:
    # about a
    a: {text: "x", box: {top: 1 , left: 2}}

    b:
        text: >-  # folded
            One two
            three.
        tags: [x, y]
items:
- name: A   # first
  n: 010
-   # second
  name: B
- {name: C,
   n: 3,  # three
   m: 4
  }
last: |
  Line
  end
"""
WORDS = [
    "a",
    "1.5",
    "#fff",
    "a: b",
    "{{ x }}",
    "it's",
    'say "hi"',
    "x, y",
    "two\nlines",
    " pad",
    "é😀",
    "- x",
    "*b*",
    "\x85",
]


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda text: with_value(text, ["title"], "Ann's"), "It''s 😀", "Ann''s"),
        (lambda text: with_value(text, ["blank"], "#f00"), "blank:", 'blank: "#f00"'),
        (lambda text: with_value(text, ["draw", "a", "box", "top"], "1,5"), "top: 1 ", 'top: "1,5" '),
        (lambda text: with_value(text, ["draw", "a", "size"], "9"), "2}}", "2}, size: 9}"),
        (lambda text: with_value(text, ["draw", "b", "text"], "One two four."), "three.", "four."),
        (lambda text: with_value(text, ["draw", "c"], {"qr": "x"}), "y]\n", "y]\n\n    c: {qr: x}\n"),
        (lambda text: with_value(text, ["items", 1, "n"], "2"), "name: B\n", "name: B\n  n: 2\n"),
        (lambda text: with_value(text, ["rules", "n"], "2"), "  end\n", "  end\nrules:\n    n: 2\n"),
        (lambda text: without(text, ["draw", "a", "box", "left"]), " , left: 2", ""),
        (lambda text: without(text, ["items", 1]), "-   # second\n  name: B\n", ""),
        (lambda text: renamed(text, ["draw", "b"], "body"), "    b:", "    body:"),
        (lambda text: reordered(text, ["draw", "b", "tags", 0], 1), "[x, y]", "[y, x]"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_only_the_characters_that_must_change_do(edit, old, new, end):
    assert edit(SAMPLE.replace("\n", end)) == SAMPLE.replace(old, new).replace("\n", end)


def test_an_entry_moves_with_its_comment():
    assert reordered("# a\na: 1  # one\n\nb:\n  c: 2", ["a"], 1) == "b:\n  c: 2\n\n# a\na: 1  # one"


def test_the_last_entry_leaves_an_empty_holder_that_can_be_filled_again():
    text = "draw:  # all\n  a: {text: x}\nnext: 1\n"
    assert without(text, ["draw", "a"]) == "draw: {}  # all\nnext: 1\n"
    assert with_value(without(text, ["draw", "a"]), ["draw", "a"], {"text": "x"}) == text


def test_an_anchor_stays_and_one_in_use_is_not_removed():
    text = "a: &n 1\nb: *n\n"
    assert with_value(text, ["a"], "2") == "a: &n 2\nb: *n\n"
    with pytest.raises(Problem, match="no '&n'"):
        without(text, ["a"])


def entries(node):
    for entry in node.entries:
        yield entry
        yield from entries(entry.value)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_random_edits_read_back_in_another_parser_and_keep_the_other_comments(end):
    for seed in range(40):
        chance, text = random.Random(seed), SAMPLE.replace("\n", end)
        for turn in range(6):
            node = chance.choice(list(entries(read_written(text)))).value
            wanted = owner = yaml.load(text, yaml.BaseLoader)
            *steps, last = node.path
            for step in steps:
                owner = owner[step]
            value, action = chance.choice(WORDS), chance.choice(["set", "set", "remove", "move"])
            if action == "remove":
                edited = without(text, node.path)
                del owner[last]
            elif action == "move":
                edited = reordered(text, node.path, to := chance.randrange(len(owner)))
                if isinstance(owner, list):
                    owner.insert(to, owner.pop(last))
            elif node.kind == "text":
                edited, owner[last] = with_value(text, node.path, value), value
            elif node.kind == "map":
                edited, owner[last][f"k{turn}"] = with_value(text, [*node.path, f"k{turn}"], value), value
            else:
                edited = with_value(text, [*node.path, len(node.entries)], value)
                owner[last].append(value)
            assert yaml.load(edited, yaml.BaseLoader) == wanted, seed
            assert edited.count("\n") == edited.count(end)
            assert action == "remove" or edited.count("# ") == text.count("# "), seed
            text = edited
