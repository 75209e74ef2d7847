#!/bin/bash
# Installs, upgrades or removes Pantobox on Raspberry Pi OS. Running it again changes nothing.
set -euo pipefail
umask 022

USAGE="usage: sudo systemd/install.sh [--dry-run] [--uninstall]"
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
SHIPPED=(README.md pyproject.toml setup.cfg device drivers rules systemd)
PREFIX=/opt/pantobox
COMMAND=/usr/local/bin/pantobox
CONFIG=/etc/pantobox.toml
UNIT=/etc/systemd/system/pantobox.service
MODULES=/etc/modules-load.d/pantobox.conf
BOOT_CONFIG=/boot/firmware/config.txt
REBOOT_FLAG=/run/pantobox-needs-reboot
BEGIN="# pantobox begin"
END="# pantobox end"
# PyPI has no wheels of these for every Pi and Python, so they come from apt.
PACKAGES=(python3-venv python3-pil python3-cbor2 python3-spidev)
# Only Raspberry Pi's own archive has this one.
GPIO_PACKAGE=python3-lgpio

dry_run=false
changed=false

fail() {
    echo "install.sh: $1" >&2
    exit "${2:-1}"
}

change() {
    changed=true
    if $dry_run; then
        echo "would run: $*"
    else
        echo "+ $*"
        "$@"
    fi
}

# Replaces a file in one step, so that a pulled plug leaves the old one or the new one.
put() {
    local file=$1 content=$2
    if [[ -f $file && $(<"$file") == "$content" ]]; then return; fi
    changed=true
    if $dry_run; then
        echo "would write: $file"
        return
    fi
    echo "+ write $file"
    printf '%s\n' "$content" >"$file.new"
    sync "$file.new"
    mv "$file.new" "$file"
}

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_offered() {
    [[ -n $(apt-cache madison "$1" 2>/dev/null) ]]
}

install_packages() {
    local package missing=()
    for package in "${PACKAGES[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]})); then
        change apt-get update || echo "Going on with the package lists as they are."
    fi
    if ! is_installed "$GPIO_PACKAGE"; then
        if is_offered "$GPIO_PACKAGE"; then
            missing+=("$GPIO_PACKAGE")
        else
            echo "Warning: apt does not offer $GPIO_PACKAGE. Run apt-get update and try again."
        fi
    fi
    if ((${#missing[@]})); then
        change env DEBIAN_FRONTEND=noninteractive \
            apt-get install --yes --no-install-recommends "${missing[@]}"
    fi
}

fingerprint() {
    (
        cd "$SOURCE"
        /usr/bin/python3 --version || true
        find "${SHIPPED[@]}" -type f ! -name '*.pyc' -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
    ) | sha256sum | cut -c 1-12
}

# pip builds in the folder that it is given, and would leave root's files in the checkout.
pip_install() {
    local copy status=0
    copy=$(mktemp --directory)
    (cd "$SOURCE" && cp --recursive "${SHIPPED[@]}" "$copy")
    "$1/bin/pip" install --quiet --prefer-binary --no-cache-dir "$copy" || status=$?
    rm -rf "$copy"
    return $status
}

# Each version gets an environment of its own, so a failed upgrade leaves the old one playing.
install_program() {
    local venv
    venv=$PREFIX/venv-$(fingerprint)
    if [[ $(readlink "$PREFIX/venv") != "$venv" ]]; then
        change /usr/bin/python3 -m venv --clear --system-site-packages "$venv"
        change pip_install "$venv"
        change sync
        change ln -sfnT "$venv" "$PREFIX/venv"
    fi
    [[ -L $COMMAND ]] || change ln -sf "$PREFIX/venv/bin/pantobox" "$COMMAND"
}

remove_old_versions() {
    local old
    for old in "$PREFIX"/venv-*; do
        if [[ -d $old && $old != "$(readlink "$PREFIX/venv")" ]]; then change rm -rf "$old"; fi
    done
}

add_user() {
    local group
    for group in gpio i2c spi; do
        getent group "$group" >/dev/null || change groupadd --system "$group"
    done
    getent passwd pantobox >/dev/null || change useradd --system --user-group \
        --groups gpio,i2c,spi --home-dir /var/lib/pantobox --shell /usr/sbin/nologin pantobox
}

boot_config_without_ours() {
    [[ -f $BOOT_CONFIG ]] || return 0
    if grep --quiet "^$END" "$BOOT_CONFIG"; then
        sed "/^$BEGIN/,/^$END/d" "$BOOT_CONFIG"
    else
        # With the end marker gone, what follows the first may be somebody else's.
        sed "/^$BEGIN/d" "$BOOT_CONFIG"
    fi
}

put_boot_config() {
    if [[ -f $BOOT_CONFIG && $(<"$BOOT_CONFIG") == "$1" ]]; then return; fi
    put "$BOOT_CONFIG" "$1"
    change touch "$REBOOT_FLAG"
}

enable_buses() {
    local settings="" lines=("$BEGIN" "[all]" dtparam=i2c_arm=on dtparam=i2c_arm_baudrate=400000)
    if [[ -x $COMMAND ]]; then
        settings=$("$COMMAND" check-config) || fail "mend $CONFIG, then run this again" 2
    fi
    if grep --quiet '^bus = "spi"' <<<"$settings"; then lines+=(dtparam=spi=on); fi
    put "$MODULES" i2c-dev
    put_boot_config "$(boot_config_without_ours)"$'\n'"$(printf '%s\n' "${lines[@]}" "$END")"
}

start_service() {
    put "$UNIT" "$(<"$SOURCE/systemd/pantobox.service")"
    systemctl --quiet is-enabled pantobox 2>/dev/null || change systemctl enable pantobox
    if [[ -d /run/systemd/system ]] && { $changed || ! systemctl --quiet is-active pantobox; }; then
        change systemctl daemon-reload
        change systemctl restart pantobox || fail "it did not start; see: journalctl -u pantobox"
    fi
}

install_all() {
    install_packages
    add_user
    install_program
    [[ -e $CONFIG ]] || put "$CONFIG" "$(<"$SOURCE/systemd/pantobox.toml")"
    enable_buses
    start_service
    remove_old_versions
}

uninstall_all() {
    local path
    if [[ -f $UNIT ]]; then change systemctl disable --now pantobox; fi
    for path in "$UNIT" "$MODULES" "$COMMAND" "$PREFIX"; do
        if [[ -e $path || -L $path ]]; then change rm -rf "$path"; fi
    done
    if $changed; then change systemctl daemon-reload; fi
    if [[ -f $BOOT_CONFIG ]]; then put_boot_config "$(boot_config_without_ours)"; fi
    echo "Kept: $CONFIG, the saves in /var/lib/pantobox, their user, and the apt packages."
}

action=install_all
for argument in "$@"; do
    case $argument in
    --dry-run) dry_run=true ;;
    --uninstall) action=uninstall_all ;;
    -h | --help) echo "$USAGE" && exit ;;
    *) fail "unknown argument '$argument'. $USAGE" 2 ;;
    esac
done
if ! $dry_run; then
    [[ -f $BOOT_CONFIG ]] || fail "there is no $BOOT_CONFIG, so this is not Raspberry Pi OS \
Bookworm or later. To play on this computer, run: ./dev sim" 2
    ((EUID == 0)) || fail "this needs root. $USAGE" 2
fi

$action

if $dry_run; then
    echo "That was a dry run. Nothing was changed."
    exit
fi
sync
if $changed; then echo "Done."; else echo "Nothing needed changing."; fi
if [[ -e $REBOOT_FLAG ]]; then echo "The bus settings changed, so a reboot is needed: sudo reboot"; fi
