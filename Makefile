PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench soak openapi lock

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

openapi: .venv/installed
	$(BIN)/python -m app openapi > openapi/openapi.json

COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
lock: .venv/installed-dev
	$(COMPILE) pyproject.toml -o requirements.txt $(ARGS)
	$(COMPILE) pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements-dev.txt
	touch $@ .venv/installed
