#!/usr/bin/env bash
# Runs the tests of Windows under Wine. Any arguments go to pytest.
# It needs wine and micromamba on the PATH, and keeps what it fetches in build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."
kept=$PWD/build/wine
export WINEPREFIX=$kept/prefix WINEDEBUG=-all

# From 3.12, Python's `platform` module makes a call that crashes Wine 8.
[[ -f $kept/python/python.exe ]] ||
    micromamba create -qy -p "$kept/python" --platform win-64 -c conda-forge python=3.11
# pip reads markers for the system that it runs on, so it must be told what only Windows needs.
.venv/bin/pip install -q --upgrade --target "$kept/packages" --only-binary :all: \
    --platform win_amd64 --python-version 3.11 ".[test]" colorama tzdata
winecfg -v win10

export PYTHONPATH=Z:$kept/packages
# Under Wine, Python can't start if its output is a file.
wine "$kept/python/python.exe" -m pytest "${@:-tests/test_windows.py}" </dev/null 2>&1 | cat
