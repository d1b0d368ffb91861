PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench soak floors openapi lock new-venv

run: .venv/installed
	$(BIN)/python -m app serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict app rules alembic benchmarks examples
	$(BIN)/lint-imports
	$(BIN)/python -m app openapi | diff -q - openapi/openapi.json || (echo "Run: make openapi"; exit 1)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/installed-dev
	SOAK_KILLS=20 $(BIN)/python -m pytest -s tests/app/sessions/test_soak.py

# The oldest version of each dependency that pyproject.toml allows, in an environment of its own.
FLOORS := .venv-floors
floors: .venv/installed-dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(FLOORS)
	$(BIN)/uv pip install --quiet --python $(FLOORS) --resolution lowest-direct -r pyproject.toml
	$(BIN)/uv pip install --quiet --python $(FLOORS) pytest hypothesis psutil
	$(FLOORS)/bin/python -m pytest -q tests/app/test_smoke.py

openapi: .venv/installed
	$(BIN)/python -m app openapi > openapi/openapi.json

COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
lock: .venv/installed-dev
	$(COMPILE) pyproject.toml -o requirements.txt $(ARGS)
	$(COMPILE) pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt $(ARGS)

# A .venv is made anew if it lacks pip, and emptied first if its Python is too old or gone.
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
STALE := $(shell $(BIN)/python $(NEW_ENOUGH) 2>/dev/null || echo --clear)
VENV := $(if $(STALE),new-venv,$(if $(wildcard $(BIN)/pip),,new-venv))

new-venv:
	@$(PYTHON) $(NEW_ENOUGH) || { echo "Saitei needs Python 3.11 or newer, and $(PYTHON) is not that. \
	Name one, as in: make run PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv $(STALE) .venv

.venv/installed: requirements.txt $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements-dev.txt
	touch $@ .venv/installed
