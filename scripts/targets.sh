# Sourced by the other scripts: installs Rust's standard library for Windows, macOS and the web.

WINDOWS=x86_64-pc-windows-msvc
MACOS=aarch64-apple-darwin
WEB=wasm32-unknown-unknown

# Where rustup cannot add them, this installs conda-forge's Rust in the folder given, and uses that.
require_targets() {
    rustup --quiet target add $WINDOWS $MACOS $WEB && return
    if ! command -v micromamba >/dev/null; then
        echo "Rust for other systems needs rustup or micromamba. Install one, and run this again." >&2
        exit 1
    fi
    [ -x "$1/bin/cargo" ] || micromamba create --quiet --yes --prefix "$1" --channel conda-forge \
        rust=1.96.0 rust-std-$WINDOWS rust-std-$MACOS rust-std-$WEB
    PATH=$1/bin:$PATH
}
