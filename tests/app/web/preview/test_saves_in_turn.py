"""After any series of saves, the preview shows what a new one would, and marks just what looks different."""

import random
from pathlib import Path

import pytest

from generator.app.web.preview.session import Session

WORDS = ["Run.", "Sit :star: down.", "Wait. " * 200, ":nothing:", ""]
GAME = "title: {}\nsets:\n  cards: {{items: cards.csv, back: back}}\n  chips: {{kind: token, items: [{{name: {}}}]}}\n"


def shown(session):
    edition = session._site._edition
    pictures = {id: [each.url for each in proof.pictures] for id, proof in edition.gallery.by_id.items()}
    return pictures, edition.messages, edition.change.ids


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_preview_that_has_seen_many_saves_is_like_a_new_one(here, ink):
    chance, game = random.Random(ink), Path("game").absolute()
    game.mkdir()
    texts, title, chip, before = ["Run."] * 10, "One", "A", None
    session = Session(game, (), {"ink": ink})
    for step in range(8):
        (game / "game.yaml").write_text(GAME.format(title, chip))
        (game / "cards.csv").write_text("name,text\n" + "".join(f"Card,{text}\n" for text in texts))
        session.refresh([game / "cards.csv"])
        (fresh := Session(game, (), {"ink": ink})).refresh()
        (pictures, messages, marked), (fresh_pictures, fresh_messages, _) = shown(session), shown(fresh)
        assert messages == fresh_messages
        if fresh_pictures:  # After an error, the last good result stays.
            assert pictures == fresh_pictures
            if before and before != pictures:
                assert marked == {id for id in pictures if pictures[id] != before.get(id)}
            before = pictures
        texts = ["Run." if text in WORDS[2:4] else text for text in texts]
        texts[chance.choice([0, 9])] = chance.choice(WORDS)
        title, chip = "Two" if step > 4 else title, "B" if step > 2 else chip
