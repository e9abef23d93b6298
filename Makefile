PYTHON ?= python3
BIN := .venv/bin

.PHONY: kits test lint chromium headless-shell poppler pictures floors

kits:
	$(PYTHON) install.py

# Work stealing keeps neighbouring tests in one process, where they share what they build.
test: .venv/installed-dev chromium headless-shell poppler
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/installed-dev chromium
	$(BIN)/python -m docs.redraw

# Proves the lowest version that pyproject.toml allows of each dependency. It writes only in its own folder.
FLOORS := .venv-floors
floors:
	$(PYTHON) -m venv --clear $(FLOORS)
	$(FLOORS)/bin/python .ci/floors.py > $(FLOORS)/floors.txt
	$(FLOORS)/bin/python -m pip install -q --no-compile -r $(FLOORS)/floors.txt .
	cd $(FLOORS) && export CHEESEPRESS_CACHE=cache && \
	  bin/cheesepress new showcase --from ../docs/showcase && \
	  bin/cheesepress build showcase cheese-chase hold-the-cheese && \
	  bin/cheesepress printed showcase && \
	  bin/cheesepress reprint showcase --ink low --set title=Floors && \
	  bin/cheesepress export showcase --to png --dpi 50 && \
	  bin/cheesepress simulate cheese-chase --games 10

.venv/installed-dev: pyproject.toml
	$(PYTHON) install.py --dev
	touch $@

# Debian's package comes first, since Playwright's own download needs the open internet.
chromium: .venv/installed-dev
	@command -v chromium || command -v chromium-browser || command -v google-chrome || { \
	  as_root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	  command -v apt-get && $$as_root apt-get update -qq && $$as_root apt-get install -y -qq chromium; \
	} || $(BIN)/playwright install chromium

# The tests prefer Chromium's lighter shell, and do without it where it can't be had.
headless-shell:
	-@command -v chromium-headless-shell || { \
	  as_root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	  command -v apt-get && $$as_root apt-get update -qq && $$as_root apt-get install -y -qq chromium-headless-shell; \
	}

# One test draws a sheet with Poppler, and is skipped where that can't be had.
poppler:
	-@command -v pdftoppm || { \
	  as_root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	  command -v apt-get && $$as_root apt-get update -qq && $$as_root apt-get install -y -qq poppler-utils; \
	}
