#!/bin/sh
# Verifies a copy of the unit whose program exists. Nothing is installed or started.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unit=$scratch/pantobox.service
sed "s|/opt/pantobox/venv/bin/pantobox|$(command -v pantobox)|" systemd/pantobox.service >"$unit"
systemd-analyze verify --recursive-errors=no "$unit"
systemd-analyze security --offline=true --threshold=20 "$unit" >"$scratch/report"
tail -n 1 "$scratch/report"
