# `make run` and `make test` need only Python 3.11+ and make. `make lint` also needs Node.
PYTHON ?= python3
PORT ?= 8000
# Not ?=, because some shells export HOST as the machine's name. `make run HOST=...` still works.
HOST = 127.0.0.1
BIN = .venv/bin
# One worker for each core. ARGS="-n 0" runs in one process, for a debugger.
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal

.PHONY: run test test-quick test-engines lint contract openapi types bench

run: .venv/.run
	@$(BIN)/sixgrid serve --host "$(HOST)" --port "$(PORT)"

test: .venv/.test
	$(PYTEST) --ignore backend/tests/engines $(ARGS)

test-quick: .venv/.test
	$(PYTEST) backend/tests/games backend/tests/api $(ARGS)

# In one process, so that each browser starts once.
test-engines: .venv/.test
	$(BIN)/pytest backend/tests/engines $(ARGS)

lint: .venv/.dev types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/check_client.py
	node scripts/browsers/check.mjs
	npx biome ci
	npx tsc

# Three workers are dealt these few tests in turn, so the two long fuzzing runs go side by side.
contract: .venv/.dev node_modules/.package-lock.json build/contract/generator/.installed
	$(BIN)/pytest --numprocesses 3 contract $(ARGS)

build/contract/generator/.installed: contract/python/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	@touch $@

bench: .venv/.test
	@if command -v npm >/dev/null && [ ! -d bench/peer/node_modules ]; then \
		npm ci --prefix bench/peer --no-audit --no-fund >&2; fi
	@$(BIN)/python -m bench $(ARGS)

openapi: .venv/.run
	@mkdir -p build
	$(BIN)/python -m sixgrid.api.spec.recording
	$(BIN)/python -m sixgrid.api.spec > build/openapi.json
	mv build/openapi.json openapi/openapi.json

types: build/api-types.d.ts

build/api-types.d.ts: openapi/openapi.json node_modules/.package-lock.json
	npx openapi-typescript $< --default-non-nullable false --output $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sixgrid needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.test .venv/.dev: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
