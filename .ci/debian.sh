# Sourced by the scripts that need Debian's packages.
# shellcheck shell=bash

# install_for COMMAND PACKAGE...: installs the packages, unless the command is there already.
install_for() {
    command -v "$1" >/dev/null && return
    shift
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update --quiet
    "${as_root[@]}" apt-get install --quiet --yes --no-install-recommends "$@"
}
