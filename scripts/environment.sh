# Sourced by run and test, which set $root. Sets $bin and defines install and install_browser.

bin="$root/.venv/bin"
case "$(uname -s)" in MINGW* | MSYS* | CYGWIN*) bin="$root/.venv/Scripts" ;; esac

find_python() {
    for python in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "Whitecell needs Python 3.11 or later. Get it from https://www.python.org/downloads/" >&2
    exit 2
}

# install NAME [uv sync flags]: bring .venv up to the lock file, unless that was done since the lock last changed.
install() {
    stamp="$root/.venv/installed-$1"
    shift
    wanted="$root $(cat "$root/pyproject.toml" "$root/uv.lock" | cksum)"
    if [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; then
        return
    fi
    echo "Installing what Whitecell needs into .venv ..." >&2
    if ! "$bin/python" -m uv --version >/dev/null 2>&1; then
        find_python
        "$python" -m venv "$root/.venv"
        "$bin/python" -m pip install --quiet --disable-pip-version-check uv >&2
    fi
    UV_PROJECT_ENVIRONMENT="$root/.venv" "$bin/python" -m uv sync --quiet --frozen --inexact \
        --project "$root" --python "$bin/python" "$@" >&2
    "$bin/python" -m compileall -q "$root/src" >&2
    echo "$wanted" >"$stamp"
}

# The browser tests use a Chromium that is on the PATH, or else Playwright's own. The headless shell is the quickest.
install_browser() {
    if command -v chromium-headless-shell >/dev/null; then
        return
    fi
    if [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release; then
        echo "Installing Chromium for the browser tests ..." >&2
        export DEBIAN_FRONTEND=noninteractive
        apt-get update -qq >&2
        apt-get install -y -qq chromium-headless-shell >/dev/null || apt-get install -y -qq chromium >/dev/null
    elif ! command -v chromium >/dev/null && ! command -v chromium-browser >/dev/null; then
        "$bin/playwright" install --only-shell chromium >&2
    fi
}
