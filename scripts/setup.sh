# shellcheck shell=bash
# Sourced by the other scripts: goes to the project's root and installs what is missing.
set -euo pipefail
invoked_from=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/surefoot

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Takes Debian's names. Elsewhere it says what to look for, and lets the build find out.
need_packages() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "If the build fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

least_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

has_new_rust() {
    local found
    found=$(cargo --version 2>/dev/null | cut -d ' ' -f 2)
    [ "$(printf '%s\n' "$least_rust" "$found" | sort -V | head -n 1)" = "$least_rust" ]
}

need_rust() {
    # A distribution's own Rust is often too old, and then rustup's goes before it.
    has_new_rust || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    if ! has_new_rust && ! command -v rustup >/dev/null; then
        echo "Installing a current Rust, with rustup" >&2
        need_packages curl ca-certificates
        curl --proto '=https' -sSf https://sh.rustup.rs | RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path >&2
    fi
    if ! has_new_rust; then
        echo "Surefoot needs Rust $least_rust or newer, and this machine has" \
            "$(cargo --version 2>/dev/null || echo none). Run: rustup update stable && rustup default stable" >&2
        exit 1
    fi
    need_packages build-essential pkg-config
}

# Installs Rust's standard library for another platform.
need_target() {
    need_rust
    [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
    if ! command -v rustup >/dev/null; then
        echo "This needs Rust's $1 target. Install it with your package manager, or use rustup (https://rustup.rs)." >&2
        exit 1
    fi
    rustup target add "$1"
}

need_mingw() {
    need_target x86_64-pc-windows-gnu
    need_packages gcc-mingw-w64-x86-64-win32 python3
}

need_desktop() {
    need_rust
    need_packages libasound2-dev libfontconfig-dev libwayland-dev libxkbcommon-dev \
        libvulkan1 mesa-vulkan-drivers libegl1 libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2
}

# Puts these Python packages on the PATH, in an environment of the project's own.
need_python() {
    local venv=$cache/python
    if [ ! -x "$venv/bin/pip" ]; then
        need_packages python3 python3-venv
        python3 -m venv "$venv"
    fi
    "$venv/bin/pip" install -q --disable-pip-version-check "$@"
    PATH=$venv/bin:$PATH
}

# Runs the optimised game from the caller's folder, so that paths in its arguments keep their meaning.
run_release() {
    local manifest=$PWD/Cargo.toml
    cd "$invoked_from"
    exec cargo run --locked --release --manifest-path "$manifest" "$@"
}

need_web() {
    need_target wasm32-unknown-unknown
    need_packages python3
    # The tool and the library must be of the very same version.
    local version
    version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/version = "\(.*\)"/\1/p')
    PATH=$cache/tools/bin:$PATH
    if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
        echo "Installing wasm-bindgen $version" >&2
        env -u CARGO_TARGET_DIR cargo install -q --debug --force --root "$cache/tools" --version "$version" wasm-bindgen-cli
    fi
}

# Puts these npm packages on the PATH, likewise.
need_node() {
    command -v npm >/dev/null || need_packages nodejs npm
    npm install --silent --no-audit --no-fund --prefix "$cache/node" "$@"
    PATH=$cache/node/node_modules/.bin:$PATH
}

target_folder() {
    cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# shellcheck disable=SC2034
web_build=(--locked --target wasm32-unknown-unknown --no-default-features --features window)
