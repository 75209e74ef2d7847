#!/bin/sh
# Installs the last commit as the README says, from git and from a wheel, with uv and with pipx, and
# plays from each. There is no compiler, and all that is installed stays in a scratch folder.
set -eu
top=$PWD
scratch=$(mktemp -d)
screen=
trap '[ -z "$screen" ] || kill "$screen"; rm -rf "$scratch"' EXIT
cd "$scratch"

git clone --quiet "$top" source
python -m build --outdir . source >log 2>&1 || { cat log && exit 1; }
python -m venv installers
installers/bin/pip install --quiet --disable-pip-version-check uv pipx
from_git=$(sed -n "s|^uv tool install \"\(.*git+\)URL\"$|\1file://$top|p" source/README.md)
from_wheel=$(sed -n 's|^pipx install "\(.*\.whl.*\)"$|\1|p' source/README.md)
: "${from_git:?the README has no such line}" "${from_wheel:?the README has no such line}"

Xvfb -displayfd 3 -nolisten tcp -noreset 3>display &
screen=$!
timeout 60 sh -c 'until [ -s display ]; do sleep 0.1; done'
DISPLAY=:$(cat display)
UV_PYTHON=$(command -v python)
export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy STATE_DIRECTORY="$scratch/state" CC=false
export UV_PYTHON UV_CACHE_DIR="$scratch/cache" UV_TOOL_DIR="$scratch/tools" UV_TOOL_BIN_DIR="$scratch/bin"
export PIPX_HOME="$scratch/tools" PIPX_BIN_DIR="$scratch/bin" PIPX_MAN_DIR="$scratch/man"
# Where pipx finds uv, it has uv do the work. Most people who use pipx have only pip.
export PIPX_DEFAULT_BACKEND=pip
printf 'language = "de"\nhedbanz.cards = "screen"\n' >german.toml
printf 'hedbanz.cards = "phones"\n' >phones.toml

install_with() {
    echo "== $*"
    rm -rf tools bin state
    PATH=$scratch/installers/bin:$PATH "$@" >log 2>&1 || { cat log && exit 1; }
}

first_screen() {
    printf 'tap roll\nstatus\n' | bin/pantobox replay - "$@"
}

try_what_a_pc_needs() {
    bin/pantobox --version
    first_screen --config german.toml | grep -q '"ROT".*"card": "'
    first_screen --config phones.toml --listen 127.0.0.1:0 | grep -q 'http://127.0.0.1:'
    bin/pantobox cards hedbanz --count 1 -o kit.pdf
    bin/pantobox &
    window=$!
    timeout 60 xdotool search --sync --onlyvisible --pid "$window" >/dev/null || opened=no
    kill "$window"
    wait "$window" || true
    [ "${opened:-yes}" = yes ] || { echo "No window opened." && exit 1; }
}

for from in "$from_git" "$from_wheel"; do
    install_with uv tool install "$from"
    try_what_a_pc_needs
    install_with pipx install "$from"
    try_what_a_pc_needs
done

# A Pi installs no extra.
install_with uv tool install ./*.whl
test -f tools/pantobox/share/pantobox/pantobox.service
bin/pantobox sim --demo hedbanz </dev/null | grep '^win:'
bin/pantobox sim --demo hilarium </dev/null | grep '^final:.*wins'
bin/pantobox 2>&1 | grep -F '[pc]'
