#!/bin/sh
# Does one job, after installing what that job needs into a virtual environment of its own.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

usage() {
    cat <<'END'
Usage: ./build.sh JOB

  play                   open the game; with arguments, run one of its commands
  test [--browser]       run the tests; --browser adds those in browsers and a real window; the rest goes to pytest
  lint                   run ruff, mypy and import-linter
  web --self-contained   make build/self-contained.zip for itch.io, and the same unpacked as a site
  web                    make build/web.zip, a small upload that fetches pygbag's runtime
  serve [--port N]       serve the newer web build on loopback
  relay [--port N]       start Mosquitto as a relay for distant play, on loopback unless --address is given
  tool NAME              run tools/NAME, such as: ./build.sh tool benchmark

Set PYTHON to choose the interpreter.
END
}

fail() {
    echo "build.sh: $1" >&2
    exit 1
}

find_python() {
    if [ -n "${PYTHON:-}" ]; then set -- "$PYTHON"; else set -- python3 python3.13 python3.12 python3.11 python; fi
    for candidate; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Python 3.11 or later is needed. Get it from python.org, or: apt-get install python3-venv, or: brew install python"
}

# Sets $python to an interpreter that has one dependency group of pyproject.toml installed.
prepare() {
    base=$(find_python)
    venv="$here/.venvs/$1"
    python="$venv/bin/python"
    wanted="$here $("$base" -V) $(cksum <"$here/pyproject.toml")"
    if [ -x "$python" ] && [ "$(cat "$venv/ready" 2>/dev/null)" = "$wanted" ]; then return; fi
    echo "Setting up .venvs/$1, once..." >&2
    "$base" -m venv --clear "$venv" >&2 ||
        fail "Python could not make a virtual environment. On Debian or Ubuntu: apt-get install python3-venv"
    {
        "$python" -m pip install --quiet --disable-pip-version-check 'pip>=25.1' &&
            (cd "$here" && "$python" -m pip install --quiet --disable-pip-version-check --group "$1")
    } >&2 || fail "pip could not install the packages for '$1'. Check your connection, then try again."
    echo "$wanted" >"$venv/ready"
}

job=${1:-}
[ $# -eq 0 ] || shift
# Only `play` stays where it was called, because its commands are given paths.
[ "$job" = play ] || cd "$here"

case $job in
play)
    prepare play
    exec "$python" "$here/main.py" "$@"
    ;;
test)
    export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
    browser=no
    for argument; do
        shift
        if [ "$argument" = --browser ]; then browser=yes; else set -- "$@" "$argument"; fi
    done
    if [ $browser = yes ]; then
        prepare browser
        exec "$python" -m pytest --override-ini 'norecursedirs=.* __pycache__' "$@"
    fi
    prepare test
    exec "$python" -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal "$@"
    ;;
lint)
    prepare lint
    "$python" -m ruff format --check
    "$python" -m ruff check
    "$python" -m mypy
    "$venv/bin/lint-imports" --no-cache
    ;;
web | serve)
    prepare web
    exec "$python" -m tools.web "$job" "$@"
    ;;
relay)
    base=$(find_python)
    exec "$base" -m tools.distant.relay "$@"
    ;;
tool)
    [ $# -gt 0 ] || fail "Name a tool, such as: ./build.sh tool benchmark"
    name=$1
    shift
    prepare browser
    exec "$python" -m "tools.$name" "$@"
    ;;
help | -h | --help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
