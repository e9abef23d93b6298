"""Redraws the pictures of the README and the docs. Run `make pictures`, or `python -m docs.redraw NAME` for some."""

import sys

from docs.redraw import covers, examples, gallery, kit, looks, moths, play, workbench

# The moths are drawn before the looks, which show them.
PAINTERS = {
    each.__name__.rpartition(".")[2]: each for each in (kit, covers, gallery, examples, moths, looks, workbench, play)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PAINTERS):
        sys.exit(f"Nothing is called {', '.join(sorted(unknown))}. Choose from: {', '.join(PAINTERS)}.")
    for name, painter in PAINTERS.items():
        if name in (sys.argv[1:] or PAINTERS):
            painter.redraw()
