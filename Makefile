PYTHON ?= $(shell for name in python3.11 python3 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check

# The tests start many processes, and without cached bytecode each would compile the whole source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-grown chaos fixture lint bench constraints

# ARGS goes to the command, as in: make run ARGS=setup, make test ARGS=tests/when, make bench ARGS=startup
run: .venv/installed
	@$(BIN)/cuecard $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 $(ARGS)

# On scratch PostgreSQL, Redis and S3 servers, which it starts on loopback and stops. ARGS takes the place of GROWN.
GROWN := tests/stories tests/conversation tests/operating tests/search/test_search.py tests/search/test_ranking.py
test-grown: .venv/installed-dev
	$(BIN)/python -m tests.servers $(BIN)/python -m pytest -n 2 $(or $(ARGS),$(GROWN))

chaos: .venv/installed-dev
	$(BIN)/python -m tests.chaos $(ARGS)

# At a release: keeps this version's data in tests/kept, for every later version to open.
fixture: .venv/installed-dev
	$(BIN)/python -m tests.kept

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m bench $(ARGS)

# Pins the newest versions that pyproject.toml allows, whatever is installed.
constraints: | $(BIN)/pip
	$(PIP) install --quiet --dry-run --ignore-installed --report .venv/resolved.json '.[dev]'
	$(BIN)/python -c 'import json; \
		found = [each["metadata"] for each in json.load(open(".venv/resolved.json", "rb"))["install"]]; \
		pins = sorted("{name}=={version}".format(**each).lower() for each in found if each["name"] != "cuecard"); \
		print("# Written by `make constraints`.", *pins, sep="\n", file=open("constraints.txt", "w"))'

# pip comes last in a new environment, so one that was left half made is made again.
$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Cuecard needs Python 3.11 or later. Name yours: make PYTHON=/path/to/python" >&2; exit 1; }
	@$(PYTHON) -m venv .venv >&2

# Standard output is left to the command, which may be writing JSON.
.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Cuecard into .venv. The first time takes a minute or two." >&2
	@$(PIP) install --quiet -c constraints.txt -e . >&2
	@$(BIN)/python -m compileall -q adapters bot core >&2
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Cuecard and its development tools into .venv." >&2
	@$(PIP) install --quiet -c constraints.txt -e '.[dev]' >&2
	@$(BIN)/python -m compileall -q adapters bot core >&2
	@touch $@ .venv/installed
