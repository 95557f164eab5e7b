# The first supported Python, or else any, which then says what is wrong.
PYTHON ?= $(shell for name in python3.11 python3 python3.12 python3.13 python3.14 python; do \
	$$name .ci/supported.py 2>/dev/null && echo $$name && exit; done; command -v python3)
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check

# The tests start many processes, and without cached bytecode each would compile the whole source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-grown chaos fixture train lint bench constraints pins end-to-end

# ARGS goes to the command, as in: make run ARGS=setup, make test ARGS=tests/when, make bench ARGS=startup
run: .venv/installed
	@$(BIN)/cuecard $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 $(ARGS)

# On scratch PostgreSQL, Redis and S3 servers, which it starts on loopback and stops. ARGS takes the place of GROWN.
GROWN := tests/stories tests/conversation tests/operating tests/search/test_search.py tests/search/test_ranking.py
GROWN += tests/tasks tests/attention tests/library tests/household
# The first makes its own SQLite files. The second sends months of jobs through Redis, one at a time, which takes minutes.
GROWN += --ignore=tests/tasks/test_eval.py --ignore=tests/attention/test_months.py
test-grown: .venv/installed-dev
	$(BIN)/python -m tests.servers $(BIN)/python -m pytest -n 2 $(or $(ARGS),$(GROWN))

chaos: .venv/installed-dev
	$(BIN)/python -m tests.chaos $(ARGS)

# The served bot on loopback Telegram and Slack, with a real model: ARGS="http://127.0.0.1:11434/v1 NAME"
end-to-end: .venv/installed-dev
	$(BIN)/python -m tests.end_to_end $(ARGS)

# At a release: keeps this version's data in tests/kept, for every later version to open.
fixture: .venv/installed-dev
	$(BIN)/python -m tests.kept

# After a change to the examples in core/locale/*/intents, or to the word classes.
train: .venv/installed
	$(BIN)/python -m bot.train

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m bench $(ARGS)

# Pins the newest versions that pyproject.toml allows on the oldest Python, whatever is installed.
constraints: | $(BIN)/uv
	$(BIN)/python .ci/pins.py write

# Checks that the pins have wheels for every supported Python and system.
pins: | $(BIN)/uv
	$(BIN)/python .ci/pins.py

# Installed by itself, since pins that no longer resolve must not stand in the way of new ones.
$(BIN)/uv: | $(BIN)/pip
	@$(PIP) install --quiet 'uv>=0.13,<0.14'

# pip comes last in a new environment, so one that was left half made is made again.
$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Cuecard needs Python 3.11 to 3.14. Name yours: make PYTHON=/path/to/python" >&2; exit 1; }
	@$(PYTHON) .ci/supported.py
	@$(PYTHON) -m venv .venv >&2

# Standard output is left to the command, which may be writing JSON.
.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Cuecard into .venv. The first time takes a minute or two." >&2
	@$(PIP) install --quiet -c constraints.txt -e . >&2
	@$(BIN)/python -m compileall -q adapters bot core >&2
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Cuecard and its development tools into .venv." >&2
	@$(PIP) install --quiet -c constraints.txt -e '.[dev,ocr]' >&2
	@$(BIN)/python -m compileall -q adapters bot core >&2
	@touch $@ .venv/installed
