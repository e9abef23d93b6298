"""Installs or upgrades cheesepress in .venv, beside this file, and builds the kits of the games that come with it."""

# An old Python must get far enough to say that it is too old, so keep to the syntax of 3.6.
import argparse
import importlib.util
import os
import shlex
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ON_WINDOWS = os.name == "nt"
HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PROGRAMS = VENV / ("Scripts" if ON_WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if ON_WINDOWS else "python")


def require_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "cheesepress needs Python {}.{} or later, and this is {}.{}.\n".format(*OLDEST_PYTHON, *sys.version_info)
            + "Install the newest from https://www.python.org/downloads/, open a new terminal, and run this again."
        )


def run(*command: object, failure: str) -> None:
    if subprocess.call([str(word) for word in command], cwd=HERE) != 0:
        sys.exit(f"\n{failure}")


def venv_works() -> bool:
    """It doesn't if its making was cut short, or if its Python is too old or has been removed."""
    trial = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return PYTHON.exists() and subprocess.call([str(PYTHON), "-c", trial], stderr=subprocess.DEVNULL) == 0


def make_venv() -> None:
    if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
        sys.exit(
            "This Python lacks its part called venv. On Debian, Ubuntu or Mint, add it with:\n\n"
            f"    sudo apt install python3.{sys.version_info.minor}-venv\n\n"
            "Elsewhere, install Python from https://www.python.org/downloads/. Then run this again."
        )
    failure = f"{VENV} couldn't be made. Move this folder to one of your own, such as Documents, and run this again."
    run(sys.executable, "-m", "venv", "--clear", VENV, failure=failure)


def install(what: str) -> None:
    print("Installing cheesepress. The first time, this takes a minute or two.", flush=True)
    if not venv_works():
        make_venv()
    failure = "cheesepress wasn't installed: the reason is above. Check that you are online, and run this again."
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", what, failure=failure)
    run(PYTHON, "-m", "compileall", "-q", "generator", failure="Some files are damaged. Download cheesepress again.")


def line_to_paste() -> str:
    """Not venv's `activate`, which PowerShell refuses to run unless its settings are changed."""
    if ON_WINDOWS:
        folder = str(PROGRAMS).replace("'", "''")
        return f"$env:Path = '{folder};' + $env:Path"
    return f'export PATH={shlex.quote(str(PROGRAMS))}:"$PATH"'


def build_kits() -> None:
    failure = (
        "cheesepress is installed, but the kits weren't built. Do what the message above says, and run this again."
    )
    run(PROGRAMS / "cheesepress", "build", failure=failure)
    print("\nBoth kits are ready. Open either page in your browser to see what to print:\n")
    for game in ("hold-the-cheese", "cheese-chase"):
        print(f"    {HERE / 'output' / game / 'index.html'}")
    terminal = "PowerShell window" if ON_WINDOWS else "terminal"
    print(f"\nTo use cheesepress, paste this line now, and again in each new {terminal}:\n\n    {line_to_paste()}\n")
    print("Then make a game of your own, in your browser, with:\n\n    cheesepress edit\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="add the tools that the tests need, and build nothing")
    options = parser.parse_args()
    require_python()
    install(".[dev]" if options.dev else ".")
    if not options.dev:
        build_kits()


if __name__ == "__main__":
    main()
