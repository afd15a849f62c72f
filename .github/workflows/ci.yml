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

env:
  # PyPI's torch for Linux is a CUDA build of several GB.
  PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu

jobs:
  sessions:
    name: ${{ matrix.sessions }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11", sessions: lint demo numpy }
          - { os: ubuntu-latest, python: "3.11", sessions: torch simulators }
          - { os: ubuntu-latest, python: "3.11", sessions: frameworks }
          - { os: ubuntu-latest, python: "3.11", sessions: rllib }
          - { os: ubuntu-latest, python: "3.11", sessions: primer }
          - { os: ubuntu-latest, python: "3.10", sessions: oldest }
          - { os: ubuntu-latest, python: "3.11", sessions: oldest_torch }
          - { os: ubuntu-latest, python: "3.14", sessions: python314 }
          - { os: windows-latest, python: "3.11", sessions: demo numpy torch }
          - { os: windows-latest, python: "3.11", sessions: simulators }
          - { os: windows-latest, python: "3.14", sessions: python314 }
          - { os: macos-latest, python: "3.11", sessions: demo numpy torch }
          - { os: macos-latest, python: "3.11", sessions: simulators }
          - { os: macos-latest, python: "3.14", sessions: python314 }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.sessions == 'oldest_torch'
        with:
          init-shell: none
      - run: python scripts/run_nox.py --error-on-missing-interpreters -s ${{ matrix.sessions }}

  early-warning:
    # A release elsewhere is no fault of a commit, so this runs apart from commits.
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.10
            3.12
            3.13
            3.14
            3.15
            3.11
      - run: python scripts/run_nox.py -s newest newest_torch latest_checkers
