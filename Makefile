PYTHON ?= python3
BIN := .venv/bin
SCRIPT_TOOLS := .venv/script-tools
AS_ROOT = $$([ "$$(id -u)" = 0 ] || echo sudo)
APT_INSTALL = $(AS_ROOT) apt-get update -qq && $(AS_ROOT) apt-get install -y -qq

.PHONY: kits test lint chromium headless-shell poppler pictures floors windows

kits:
	$(PYTHON) install.py

# Work stealing keeps neighbouring tests in one process, where they share what they build.
test: .venv/installed-dev chromium headless-shell poppler
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: .venv/installed-dev $(SCRIPT_TOOLS)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python .ci/check_scripts.py $(SCRIPT_TOOLS)

# Only these checks need Node. The pages' scripts are served as they are written.
$(SCRIPT_TOOLS)/installed: Makefile | .venv/installed-dev
	@command -v npm || { $(APT_INSTALL) nodejs npm; }
	mkdir -p $(SCRIPT_TOOLS)
	npm install --prefix $(SCRIPT_TOOLS) --no-save --no-package-lock --no-audit --no-fund \
	  @biomejs/biome@2.6.12 typescript@7.1.2
	touch $@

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

# Holds Windows' own Python and wheels, run under Wine, to the same hashes. It needs wine, micromamba and MinGW's gcc.
WINDOWS := .venv-windows
windows: $(WINDOWS)/installed .venv/installed-dev
	WINEPREFIX="$(abspath $(WINDOWS))/wine" WINEPATH="$(abspath $(WINDOWS))/python/Library/bin" WINEDEBUG=-all \
	  CHEESEPRESS_CACHE=$(WINDOWS)/built/cache \
	  $(BIN)/python -m tests.windows.compare $(WINDOWS)/built wine $(WINDOWS)/python/python.exe

# micromamba leaves a `lib` beside `Lib`, which Wine would confuse with it.
$(WINDOWS)/installed: pyproject.toml | .venv/installed-dev
	rm -rf $(WINDOWS)
	micromamba create -y -q -p "$(abspath $(WINDOWS))/python" --platform win-64 -c conda-forge python=3.11
	rm -rf $(WINDOWS)/python/lib
	$(BIN)/python -m pip install -q --no-compile --target $(WINDOWS)/python/Lib/site-packages \
	  --platform win_amd64 --python-version 3.11 --only-binary :all: . colorama tzdata
	x86_64-w64-mingw32-gcc -shared -o $(WINDOWS)/python/bcryptprimitives.dll tests/windows/bcryptprimitives.c
	touch $@

.venv/installed-dev: pyproject.toml
	$(PYTHON) install.py --dev
	touch $@

# Debian's package comes first, since Playwright's own download needs the open internet.
chromium: .venv/installed-dev
	@command -v chromium || command -v chromium-browser || command -v google-chrome || \
	  { command -v apt-get && $(APT_INSTALL) chromium; } || $(BIN)/playwright install chromium

# The tests prefer Chromium's lighter shell, and do without it where it can't be had.
headless-shell:
	-@command -v chromium-headless-shell || { command -v apt-get && $(APT_INSTALL) chromium-headless-shell; }

# One test draws a sheet with Poppler, and is skipped where that can't be had.
poppler:
	-@command -v pdftoppm || { command -v apt-get && $(APT_INSTALL) poppler-utils; }
