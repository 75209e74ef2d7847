#!/bin/sh
# Verifies copies of the unit, without phones and with them. Nothing is installed or started.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unit=$scratch/pantobox.service

# systemd-analyze wants the programs to exist, and does not run them.
copy() {
    sed -e "s|/opt/pantobox/venv/bin/pantobox|$(command -v pantobox)|" \
        -e "s|/usr/sbin/nft|/bin/true|" "systemd/$1" >"$2"
}

check() {
    systemd-analyze verify --recursive-errors=no "$unit"
    systemd-analyze security --offline=true --threshold=20 "$unit" >"$scratch/report"
    echo "$1: $(tail -n 1 "$scratch/report")"
}

copy pantobox.service "$unit"
check "Without phones"

mkdir "$unit.d"
copy phones.conf "$unit.d/phones.conf"
check "With phones"
# The rating must be of the opened unit, and not of the closed one again.
grep --quiet "PrivateNetwork=.*has access to the host's network" "$scratch/report"
