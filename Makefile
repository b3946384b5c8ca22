PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist worksteal
export SPINNERET_DATA_DIR ?= $(CURDIR)/.data

.PHONY: run run-scaled test test-postgres bench lint format chromium

run: .venv/runtime
	$(BIN)/python manage.py serve

run-scaled: .venv/runtime
	$(BIN)/python -m deploy.local

test: lint chromium
	$(PYTEST)

# The tests that touch the database again, on a PostgreSQL started for the purpose.
test-postgres: .venv/dev node_modules/.package-lock.json
	$(BIN)/python -m deploy.services $(PYTEST) --numprocesses 3 -m "not (browser or plain or once)"

bench: .venv/dev
	-$(BIN)/python -m benchmarks.moves
	-for mode in "" --scaled; do for name in throughput players disturbed sockets soak; do \
		$(BIN)/python -m benchmarks.$$name $$mode; done; done
	-$(BIN)/python -m benchmarks.board
	-$(BIN)/python -m benchmarks.duels
	-$(BIN)/python -m benchmarks.leaderboards
	-$(BIN)/python -m benchmarks.solver
	-$(BIN)/python -m benchmarks.hints

lint: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint .
	npx prettier --check static/js
	npx tsc

format: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx prettier --log-level warn --write static/js

# If this finds none and can fetch none, the tests that need it say so.
chromium: .venv/dev
	@$(BIN)/python -m tests.support.needs || $(BIN)/playwright install chromium || true

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.txt | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet -r requirements.txt
	@touch $@

.venv/dev: pyproject.toml .venv/runtime
	$(BIN)/python -m pip install --quiet 'pip>=25.1'
	$(BIN)/python -m pip install --quiet -r requirements.txt --group dev
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "The JavaScript checks need Node.js 20 or later."; exit 1; }
	npm ci --no-audit --no-fund
