"""What GAME means on the command line."""

from collections.abc import Sequence
from pathlib import Path

from generator.base.diagnostics import COMMAND_LINE, Unusable, choices
from generator.base.resources import SHIPPED_GAMES
from generator.content.ready.bare import bare_game

_GAME_FILE = "[Gg][Aa][Mm][Ee].[Yy][Aa][Mm][Ll]"


def is_game(folder: Path) -> bool:
    return any(file.is_file() for file in folder.glob(_GAME_FILE))


def games_in(folder: Path) -> list[Path]:
    return sorted({file.parent for file in folder.glob(f"*/{_GAME_FILE}")})


def as_typed(name: str) -> str:
    return f'"{name}"' if " " in name else name


def known_games() -> list[str]:
    folders = Path(), Path("content"), SHIPPED_GAMES
    return list(dict.fromkeys(as_typed(game.name) for folder in folders for game in games_in(folder)))


def find_game(name: str | Path) -> Path:
    """A folder, or a name looked up in ./content/ and then among the shipped games; or else pictures or a PDF."""
    given = Path(name)
    for folder in (
        given.parent if given.name.lower() == "game.yaml" else given,
        "content" / given,
        SHIPPED_GAMES / given,
    ):
        if is_game(folder):
            return folder.resolve()
    if bare := bare_game(given):
        return bare
    if given.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xlsm", ".ods") and given.is_file():
        hint = f"Start a game from it: cheesepress new my-game --from {as_typed(str(name))}"
        raise Unusable("unknown-game", COMMAND_LINE, f"'{name}' is a spreadsheet, and not yet a game.", hint)
    if given.is_dir():
        hint = "Check that it isn't saved as game.yml or game.yaml.txt, or start one with `cheesepress new FOLDER`."
        raise Unusable("unknown-game", COMMAND_LINE, f"The folder '{name}' has no game.yaml, and no pictures.", hint)
    raise Unusable("unknown-game", COMMAND_LINE, f"There is no game '{name}'.", choices(str(name), known_games()))


def find_games(names: Sequence[str]) -> list[Path]:
    """With no names: the current folder if it is a game, else those in ./content/, else the shipped ones."""
    if not names:
        found = [Path()] if is_game(Path()) else games_in(Path("content")) or games_in(SHIPPED_GAMES)
        return [folder.resolve() for folder in found]
    games = list(dict.fromkeys(map(find_game, names)))
    if len({game.name for game in games}) < len(games):
        message = "Two of these games are in folders of the same name, so one kit would overwrite the other."
        raise Unusable("same-name", COMMAND_LINE, message, "Build them one at a time, each with its own -o.")
    return games
