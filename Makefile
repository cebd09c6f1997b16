PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-fast lint docs bench

run: .venv/.installed
	@$(BIN)/pea chat

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto

test-fast: .venv/.installed-dev
	$(BIN)/pytest -q -n auto -m 'not slow'

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The mail benchmark needs Dovecot, which .ci/dovecot installs. Run some: make bench BENCHES=month
BENCHES ?= bench_speed bench_search bench_planner mail_triage bench_mail bench_model bench_feishu bench_serve \
	bench_upkeep fuzz month 'month --upgrade --seed 2'

bench: .venv/.installed-dev
	@set -e; for each in $(BENCHES); do echo "== $$each"; $(BIN)/python -m evals.$$each; done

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
