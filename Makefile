PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock
# The tests start many processes, each of which would otherwise compile the project again.
unexport PYTHONDONTWRITEBYTECODE
export SPINNERET_DATA_DIR ?= $(CURDIR)/.data

.PHONY: run dev run-scaled test test-long test-postgres test-deep test-floors bench lint format lock
.PHONY: test-container chromium kernels messages check-messages

run: .venv/runtime
	$(BIN)/python manage.py serve

dev: .venv/runtime
	$(BIN)/python manage.py serve --reload

run-scaled: .venv/runtime
	$(BIN)/python -m deploy.local

test:
	@$(MAKE) --no-print-directory -j2 .venv/dev node_modules/.package-lock.json
	@$(MAKE) --no-print-directory -j2 kernels lint check-messages chromium
	npm test
	$(PYTEST) -m "not long"

# These spend much of their time waiting on clocks and servers, so two cores carry three at once.
test-long: .venv/dev node_modules/.package-lock.json chromium
	$(PYTEST) --numprocesses 3 -m long

# The tests that touch the database again, on a PostgreSQL started for the purpose.
test-postgres: .venv/dev node_modules/.package-lock.json
	$(BIN)/python -m deploy.services $(PYTEST) --numprocesses 3 -m "not (browser or plain or once)"

# Every test, with fifty kills in each mode, whole games in the browser, and ten times the fuzzing.
test-deep: .venv/dev node_modules/.package-lock.json chromium
	$(PYTEST) --deep -o faulthandler_timeout=0

# Builds the last release's image and this one's, and upgrades. It would not fit in CI's time.
test-container: .venv/dev
	$(BIN)/pytest -q -o faulthandler_timeout=0 tests/container

# The tests again, on the oldest releases that requirements.txt allows.
test-floors: .venv/uv node_modules/.package-lock.json
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/floors
	$(BIN)/uv pip compile --quiet --resolution lowest-direct requirements.txt \
		| $(BIN)/uv pip install --quiet --python .venv/floors --requirement - --group dev
	$(PYTEST:$(BIN)/%=.venv/floors/bin/%) $(TESTS)

bench: .venv/dev
	-$(BIN)/python -m benchmarks.moves
	-for mode in "" --scaled; do for name in throughput players sockets soak races analyses; do \
		$(BIN)/python -m benchmarks.$$name $$mode; done; done
	-$(BIN)/python -m benchmarks.board
	-$(BIN)/python -m benchmarks.duels
	-$(BIN)/python -m benchmarks.leaderboards
	-$(BIN)/python -m benchmarks.leagues
	-$(BIN)/python -m benchmarks.pages
	-$(BIN)/python -m benchmarks.quiet
	-$(BIN)/python -m benchmarks.solver
	-$(BIN)/python -m benchmarks.hints
	-$(BIN)/python -m benchmarks.quests
	-$(BIN)/python -m benchmarks.expert
	-$(BIN)/python -m benchmarks.reasons

lint: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint --check --quiet templates
	npx eslint .
	npx prettier --check static/js tests/js
	npx tsc

format: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/djlint --reformat --quiet templates || true
	npx prettier --log-level warn --write static/js tests/js

# Both need GNU gettext. `LANGS=de` limits either to one language.
messages: .venv/runtime
	$(BIN)/python manage.py catalogues $(LANGS)

check-messages: .venv/runtime
	$(BIN)/python manage.py catalogues --check $(LANGS)

# Keeps the pins that still fit. `make lock UPGRADE=--upgrade` takes the newest of everything.
lock: .venv/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make lock" requirements.txt --group dev --group lock \
		--output-file requirements.lock

# Fills Numba's cache once, where each of the tests' workers would otherwise compile for itself.
kernels: .venv/dev
	@for module in games.expert.playing games.solver.solving coach.worker.puzzles.search; do \
		$(BIN)/python -c "from $$module import warm_up; warm_up()" || exit; done

# If this finds none and can fetch none, the tests that need it say so.
chromium: .venv/dev
	@$(BIN)/python -m tests.support.needs || $(BIN)/playwright install chromium || true

.venv/pyvenv.cfg:
	@$(PYTHON) deploy/check_python.py
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.txt requirements.lock | .venv/pyvenv.cfg
	@$(BIN)/python deploy/check_python.py
	$(INSTALL) --requirement requirements.txt
	@touch $@

.venv/dev: pyproject.toml .venv/runtime
	$(INSTALL) 'pip>=25.1'
	$(INSTALL) --requirement requirements.txt --group dev
	@touch $@

.venv/uv: | .venv/pyvenv.cfg
	$(INSTALL) uv
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "The JavaScript checks need Node.js 20 or later."; exit 1; }
	npm ci --no-audit --no-fund
