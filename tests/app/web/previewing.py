"""The real `preview`, `edit` or `play` command, in a process of its own."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple


class Preview(NamedTuple):
    process: subprocess.Popen
    url: str

    def interrupt(self):
        """Its exit status, and what it wrote to standard error."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(20), self.process.stderr.read()


@contextmanager
def previewing(*arguments, page="preview", **options):
    command = [sys.executable, "-m", "generator", page, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, process.stderr.read()
            yield Preview(process, address[0])
        finally:
            process.kill()
