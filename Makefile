PYTHON ?= python3
BIN := .venv/bin
# Or every process that a test or a benchmark starts would compile cardgen again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: all test lint bench wheel-test app app-test clean

all: .venv/installed
	$(BIN)/cardgen build

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

test: .venv/installed
	$(BIN)/pytest -n auto --dist worksteal

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel=error
	touch $@

lint: .venv/installed node_modules/installed
	npx eslint .
	npx prettier --check "cardgen/publish/**/*.js" "cardgen/app/static/editor/{cut-lines,icons,picking,theme,types}.js" \
		"cardgen/app/static/{editions,files,home,job,place,playtests,sharing,sheets}.js"
	npx tsc -p tsconfig.json
	npx tsc -p tsconfig.worker.json
	npx tsc -p tsconfig.editor.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict cardgen
	$(BIN)/lint-imports

wheel-test: .venv/installed
	$(BIN)/python -m tests.installed wheel

app: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[app]"
	$(BIN)/python -m standalone.build

app-test: app
	$(BIN)/python -m tests.installed app

bench: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[bench]"
	$(BIN)/python -m benchmarks.build
	$(BIN)/python -m benchmarks.rebuild
	$(BIN)/python -m benchmarks.art
	$(BIN)/python -m benchmarks.keywords
	$(BIN)/python -m benchmarks.designs
	$(BIN)/python -m benchmarks.growth
	$(BIN)/python -m benchmarks.editor
	$(BIN)/python -m benchmarks.preview
	$(BIN)/python -m benchmarks.scan
	$(BIN)/python -m benchmarks.site
	$(BIN)/python -m benchmarks.simulate

clean:
	rm -rf output/*/ output/*.pdf output/*.html
