PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint docs

run: .venv/.installed
	@$(BIN)/pea chat

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.installed
	$(BIN)/python tools/command_reference.py
	$(BIN)/python tools/demo_picture.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

# pip compiles a wheel but not a checkout, and a tick must start fast even where it cannot write.
.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	@$(BIN)/python -m compileall -q runtime
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[dev]'
	@$(BIN)/python -m compileall -q runtime
	@touch $@ .venv/.installed
