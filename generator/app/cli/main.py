"""The `cheesepress` command. It imports nothing slow until it is ready for a Ctrl-C."""

import gc
import os
import sys


def main() -> None:
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit("Stopped. No file was left half written.")
    except OSError as error:
        # A command reports its own files, so this came from printing. Python would try what is left again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        is_unwanted = isinstance(error, BrokenPipeError)
        sys.exit(1 if is_unwanted else f"error: The output can't be written: {error.strerror}. [cannot-write]")


def _run() -> None:
    # A build makes many small objects and next to no garbage, so searching for it often is wasted.
    gc.set_threshold(1_000_000, 5, 5)
    # We use none of pydantic's plugins, and it would read every installed package's metadata to find them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from generator.app.cli.encoding import keep_output_readable
    from generator.base.files.interrupts import noting_interrupts

    keep_output_readable()
    try:
        with noting_interrupts():
            from generator.app.cli.group import cheesepress

            cheesepress()
    finally:
        gc.freeze()
        if sys.stdout:
            sys.stdout.flush()
