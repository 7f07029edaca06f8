PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test lint install install-local

run: install
	@$(BIN)/twinbench run $(ARGS)

test: .venv/with-dev
	$(BIN)/pytest --numprocesses 2 $(ARGS)

lint: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

install: .venv/with-core
install-local: .venv/with-local

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/with-core: EXTRAS :=
.venv/with-local: EXTRAS := [local]
.venv/with-dev: EXTRAS := [local,dev]
.venv/with-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; the first time takes a few minutes." >&2
	@$(INSTALL) ".$(EXTRAS)"
	@touch $@ .venv/with-core
