from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.app.cli import options
from generator.app.cli.messages import plain
from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running
from generator.app.cli.summary import kit_table
from generator.base.diagnostics import counted, listing

if TYPE_CHECKING:
    from generator.app.commands.reprint import Reprint
    from generator.kit.reprint.changes_page import Changes

_MOST_LINES = 60
_REDRAWN = "Redrawn by the new release of cheesepress, though their own values are the same:"


@click.command("reprint")
@options.game
@options.output
@options.settings
@options.print_options()
def command(game: str | None, output: Path, settings: tuple[str, ...], **printing: Any) -> None:
    """Write only what has changed since the kit was printed."""
    from generator.app.commands.reprint import reprint
    from generator.kit.folders import game_folder
    from generator.kit.game_argument import as_typed
    from generator.kit.reprint.record import REPRINT

    with running() as run:
        folder, chosen = run.one_game(game), run.print_options(printing)
        with progress_bar(folder.name) as progress:
            made = reprint(folder, output, settings, chosen, run.report, progress)
        if made and made.inherited:
            typed = (f"--{name.replace('_', '-')} {text}" for name, text in made.inherited.items())
            run.results.append(f"As the kit was printed: {' '.join(typed)}")
        if made:
            record_it = f"cheesepress printed {as_typed(game or '')}".strip()
            record_it += f" --language {chosen.language}" * bool(chosen.language)
            run.results += _told(made, game_folder(output, folder, chosen.language) / REPRINT, record_it)


def _told(made: "Reprint", folder: Path, record_it: str) -> list[str]:
    from generator.kit.reprint.changes_page import CHANGES

    changes, has_sheets = made.changes, any(name.endswith(".pdf") for name in made.kit.files)
    lines = [plain(line) for line in _changes(changes)]
    if not changes.parts:
        lines.append(f"Nothing has changed {'on the parts ' * bool(changes)}since the kit was printed.")
    if not changes:
        return lines
    if has_sheets:
        lines.append(kit_table(made.kit, folder))
    else:
        lines += ["There is nothing to print.", f"{folder / CHANGES} tells your playtesters what has changed."]
    if made.take_out:
        lines += ["Take these out of the box:", *(f"  {plain(line)}" for line in made.take_out)]
    return [*lines, f"When that is done, run `{record_it}` again."]


def _changes(changes: "Changes") -> Iterator[str]:
    changed, redrawn = [str(each) for each in changes.values], list[str]()
    for part in changes.of_kind("changed", "more", "fewer"):
        told = [*map(str, part.differences), *["the back has changed"] * part.is_only_the_back]
        (redrawn if part.is_redrawn else changed).extend([part.name, *(f"  {line}" for line in told)])
    if changes.is_rulebook_redrawn:
        redrawn.append("The rulebook")
    elif changes.rulebook == "changed":
        changed.append(f"The rulebook: {listing(changes.chapters)}" if changes.chapters else "The rulebook")
    new = [f"{part.name} ({counted(part.copies, 'copy', 'copies')})" for part in changes.of_kind("new")]
    new += ["The rulebook"] * (changes.rulebook == "new")
    for heading, lines in (("Changed:", changed), ("New:", new), (_REDRAWN, redrawn)):
        if lines:
            yield heading
            yield from (f"  {line}" for line in lines[:_MOST_LINES])
        if lines[_MOST_LINES:]:
            yield "  … and more, which changes.html lists."
