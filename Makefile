# `make run` and `make test` need only Python 3.11+ and make. `make lint` also needs Node.
PYTHON ?= python3
PORT ?= 8000
# Not ?=, because some shells export HOST as the machine's name. `make run HOST=...` still works.
HOST = 127.0.0.1
VENV = .venv
BIN = $(VENV)/bin
# `make run LOCK=` takes the newest versions that pyproject.toml allows.
LOCK = constraints.txt
# As variables, the constraints also reach the environment in which pip builds Sixgrid.
INSTALL = PIP_CONSTRAINT=$(LOCK) PIP_BUILD_CONSTRAINT=$(LOCK) $(BIN)/python -m pip install --quiet
# pip compiles all but an editable package. Where Python may not write, every start would do it.
COMPILE = $(BIN)/python -m compileall -q backend/sixgrid
# ARGS="-n 0" runs in one process, for a debugger.
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal
# The tests of `make test`. pyproject.toml describes the markers.
EVERYDAY = not postgresql and not crash and (journey or not browser)

.PHONY: run test test-all test-quick test-engines lint contract openapi types bench lock

run: $(VENV)/.run
	@$(BIN)/sixgrid serve --host "$(HOST)" --port "$(PORT)"

test: $(VENV)/.test
	$(PYTEST) --ignore backend/tests/engines -m "$(EVERYDAY)" $(ARGS)

test-all: test
	$(PYTEST) --ignore backend/tests/engines -m "not ($(EVERYDAY))" $(ARGS)
	$(MAKE) test-engines

test-quick: $(VENV)/.test
	$(PYTEST) backend/tests/games backend/tests/api -m "not postgresql" $(ARGS)

# In one process, so that each browser starts once.
test-engines: $(VENV)/.test
	$(BIN)/pytest backend/tests/engines $(ARGS)

lint: $(VENV)/.dev types
	$(BIN)/python scripts/lock.py check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/check_client.py
	node scripts/browsers/check.mjs
	node scripts/sentences.mjs
	npx biome ci
	npx tsc

# Three workers are dealt these few tests in turn, so the two long fuzzing runs go side by side.
contract: $(VENV)/.dev node_modules/.package-lock.json build/contract/generator/.installed
	$(BIN)/pytest --numprocesses 3 contract $(ARGS)

build/contract/generator/.installed: contract/python/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	@touch $@

bench: $(VENV)/.test
	@if command -v npm >/dev/null && [ ! -d bench/peer/node_modules ]; then \
		npm ci --prefix bench/peer --no-audit --no-fund >&2; fi
	@$(BIN)/python -m bench $(ARGS)

openapi: $(VENV)/.run
	@mkdir -p build
	$(BIN)/python scripts/record_examples.py
	$(BIN)/python -m sixgrid.api.spec > build/openapi.json
	mv build/openapi.json openapi/openapi.json

# It keeps the versions that still fit. ARGS=--upgrade takes the newest.
lock: | $(BIN)/python
	$(BIN)/python -m venv build/lock
	build/lock/bin/python -m pip install --quiet packaging uv
	build/lock/bin/python scripts/lock.py write build/lock/bin/uv $(ARGS)

types: build/api-types.d.ts

build/api-types.d.ts: openapi/openapi.json node_modules/.package-lock.json
	npx openapi-typescript $< --default-non-nullable false --output $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sixgrid needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.run: pyproject.toml $(LOCK) | $(BIN)/python
	$(INSTALL) --editable .
	$(COMPILE)
	@touch $@

$(VENV)/.test $(VENV)/.dev: $(VENV)/.%: pyproject.toml $(LOCK) | $(BIN)/python
	$(INSTALL) --editable ".[$*]"
	$(COMPILE)
	@touch $@
