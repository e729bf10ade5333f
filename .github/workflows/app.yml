name: Test, and build the app

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python -m pip install --editable ".[dev,app]"
      - name: Build the app
        run: python -m standalone.build
      - name: Use a copy of it, with an empty environment
        run: python -m tests.installed app
      # An artifact would lose the files' permissions and links, which an archive keeps.
      - run: tar -czf "cardgen-$RUNNER_OS.tar.gz" -C dist cardgen
      - uses: actions/upload-artifact@v4
        with:
          name: cardgen-${{ runner.os }}
          path: cardgen-${{ runner.os }}.tar.gz
      # Tests that need Chromium or LibreOffice are skipped where that is not installed.
      - name: Test
        run: python -m pytest -n auto --dist worksteal
