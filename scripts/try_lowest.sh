#!/usr/bin/env bash
# Runs the tests on the lowest version of each dependency. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
venv=$(mktemp -d)
trap 'rm -rf "$venv"' EXIT

# Without their markers, so that those for Windows are tried too.
lowest=$(python3 -c '
import tomllib
for dependency in tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"]:
    print(dependency.partition(";")[0].replace(">=", "=="))')
python3 -m venv "$venv"
"$venv/bin/pip" install -q ".[test]" -r <(echo "$lowest")
"$venv/bin/pytest" "$@"
