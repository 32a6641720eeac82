# shellcheck shell=bash

# Makes cargo able to compile for these targets. Their standard libraries come from rustup, or else
# with a whole toolchain from conda-forge.
add_targets() {
    rustup --quiet target add "$@" && return
    local version=1.96
    local toolchain=$PWD/target/cross/rust-$version
    local packages=(rust "${@/#/rust-std-}") verb=create
    [ -x "$toolchain/bin/cargo" ] && verb=install
    local wanted
    for wanted in "$@"; do
        [ -d "$toolchain/lib/rustlib/$wanted" ] ||
            micromamba "$verb" --yes --quiet --prefix "$toolchain" --channel conda-forge \
                "${packages[@]/%/=$version}"
    done
    export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$toolchain-build
}
