"""Each sentence is translated whole, under `phrases`. One whose figure changes is new, and so is reported."""

from generator.base.language.phrasebook import PHRASES, Gap, phrase_key, spoken
from generator.content.quoting.bilingual import Bilingual


def in_the_kits_language(text: str, is_the_games_own: bool = False) -> str:
    """Our sentences are in English, and the designer's verbs in the language that the game is written in."""
    language = spoken()
    words = language.phrase(text)
    is_as_written = is_the_games_own and not language.source
    is_ready = (
        words is not None or is_as_written or (language.is_english and not (is_the_games_own and language.source))
    )
    gaps = frozenset([] if is_ready else [Gap((PHRASES, phrase_key(text)), text)])
    if language.source:
        return Bilingual.of(words or text, text, gaps)
    language.gaps.update(dict.fromkeys(gaps))
    return str(words or text)
