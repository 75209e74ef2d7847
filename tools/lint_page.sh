#!/bin/sh
# Lints the JavaScript of the phones' page, and checks its types. The first run installs the tools.
set -eu
cd "$(dirname "$0")/.."
command -v npm >/dev/null || {
    echo "Checking the phones' page needs Node.js 18 or later: sudo apt install nodejs npm" >&2
    exit 1
}
installed_from=node_modules/installed-from.json
if ! cmp -s package-lock.json "$installed_from"; then
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    cp package-lock.json "$installed_from"
fi
node_modules/.bin/eslint --max-warnings 0 device/phones/page
node_modules/.bin/tsc
