from typing import Any

import click

from generator.app.cli.serving import page_options, run_page


@click.command("preview")
@page_options
def command(**given: Any) -> None:
    """Show the parts, sheets and rulebook on a page that follows each save."""
    from generator.app.web.preview.session import Session

    run_page(Session, "The preview is at {url}\nIt follows each save.", **given)
