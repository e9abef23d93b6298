from pathlib import Path

import click

from generator.app.cli.options import PRINT_OPTIONS
from generator.app.cli.run import running


@click.command("schema")
@click.argument("name", required=False)
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="Write NAME.json, or all, here.")
def command(name: str | None, output: Path | None) -> None:
    """Print JSON Schema for editors. NAME is game (the default), layout, language, printer or an engine."""
    from generator.app.commands.schema import printer_schema_file, schema_file, schema_names
    from generator.base.files.writer import write_files

    def schema(name: str) -> bytes:
        saved = {key: option for key, option in PRINT_OPTIONS.items() if key != "language"}
        return printer_schema_file(saved) if name == "printer" else schema_file(name)

    with running() as run:
        if output is None:
            click.echo(schema(name or "game"), nl=False)
        else:
            files = {f"{each}.json": schema(each) for each in ([name] if name else [*schema_names(), "printer"])}
            write_files(output, files, chosen=output)
            run.results += [str(output / file) for file in files]
