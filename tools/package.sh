#!/bin/sh
# Installs the last commit both ways, with no compiler, and plays both games away from the checkout.
set -eu
top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
git clone --quiet "$top" source
python -m build --outdir dist source >build.log 2>&1 || { cat build.log && exit 1; }
for from in dist/*.whl "git+file://$top"; do
    python -m venv --clear venv
    CC=false venv/bin/pip install --quiet --disable-pip-version-check "$from"
    test -f venv/share/pantobox/pantobox.service
    printf 'language = "de"\nhedbanz.cards = "screen"\n' >german.toml
    printf 'tap roll\nstatus\n' | venv/bin/pantobox replay - --config german.toml | grep '"ROT".*"card": "'
    venv/bin/pantobox sim --demo hedbanz </dev/null | grep '^win:'
    venv/bin/pantobox sim --demo hilarium </dev/null | grep '^final:.*wins'
done
