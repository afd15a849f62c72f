name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sessions:
    name: ${{ matrix.sessions }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11", sessions: lint demo numpy oldest }
          - { os: ubuntu-latest, python: "3.11", sessions: torch }
          - { os: ubuntu-latest, python: "3.11", sessions: frameworks }
          - { os: ubuntu-latest, python: "3.11", sessions: rllib }
          - { os: ubuntu-latest, python: "3.12", sessions: newest-3.12 }
          - { os: ubuntu-latest, python: "3.13", sessions: newest-3.13 }
          - { os: ubuntu-latest, python: "3.14", sessions: newest-3.14 }
          - { os: windows-latest, python: "3.11", sessions: demo numpy oldest torch }
          - { os: windows-latest, python: "3.14", sessions: newest-3.14 }
          - { os: macos-latest, python: "3.11", sessions: demo numpy oldest torch }
          - { os: macos-latest, python: "3.14", sessions: newest-3.14 }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/run_nox.py --error-on-missing-interpreters -s ${{ matrix.sessions }}

  latest-checkers:
    # Not on pull requests: a checker's new release is no fault of theirs.
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/run_nox.py -s latest_checkers
