"""`preview`: a local page that follows each save."""

import gc
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from generator.store.interrupts import stop_if_interrupted
from generator.web.saves import watching
from generator.web.server import Server
from generator.web.session import Session
from generator.web.site import Site


def serve(
    folder: Path, settings: Sequence[str], printing: Mapping[str, str], port: int, announce: Callable[[str], None]
) -> None:
    """Runs until it is interrupted. `announce` is given the address once the page is ready."""
    folder, site = folder.resolve(), Site()
    session = Session(folder, settings, printing, site)
    with Server(site, port) as server, watching(folder) as saves:
        session.refresh()
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            announce(server.url)
            has_garbage = False
            while True:
                stop_if_interrupted()
                if saved := next(saves):
                    session.refresh(saved)
                elif has_garbage:
                    gc.collect()  # Each save leaves a whole result behind, and the command seldom collects by itself.
                has_garbage = bool(saved)
        finally:
            site.close()
            server.shutdown()
