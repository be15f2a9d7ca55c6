# shellcheck shell=bash
# Finds or installs the pinned Rust.

CONDA_RUST=$CACHE/rust-$RUST_VERSION
PRIVATE_RUSTUP_HOME=$CACHE/rustup
WASM_TARGET=wasm32-unknown-unknown

# Asking rustup's stand-in for `rustc` its version must not start a download.
export RUSTUP_AUTO_INSTALL=0

# need_rust PART…
# Puts Rust on PATH, with the parts asked for: `native`, `wasm`, `lint`.
need_rust() {
  use_installed_rust "$@" && return
  conda_install "$CONDA_RUST" \
    "rust=$RUST_VERSION" "rust-src=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" ||
    { has rustup && with_lock "$PRIVATE_RUSTUP_HOME.lock" rustup_install; } ||
    die "Rust $RUST_VERSION is needed. To have it installed, put a conda client (micromamba," \
      "mamba or conda) or rustup on PATH, and check that it can reach the network."
  use_installed_rust "$@" || die "The Rust in $CACHE does not work. Delete that folder and retry."
}

use_installed_rust() {
  local bin
  if conda_installed "$CONDA_RUST" && rust_suits "$CONDA_RUST/bin" "$@"; then
    PATH=$CONDA_RUST/bin:$PATH
    use_conda_c_compiler
    return 0
  fi
  if has rustc && rust_suits "$(dirname "$(command -v rustc)")" "$@"; then
    need_c_compiler
    return 0
  fi
  for bin in {"${RUSTUP_HOME:-$HOME/.rustup}","$PRIVATE_RUSTUP_HOME"}/toolchains/*/bin; do
    if rust_suits "$bin" "$@"; then
      PATH=$bin:$PATH
      need_c_compiler
      return 0
    fi
  done
  return 1
}

# rust_suits BIN PART…
rust_suits() {
  local bin=$1 part rustlib
  shift
  [ "$(version_of "$bin/rustc")" = "$RUST_VERSION" ] || return 1
  rustlib=$("$bin/rustc" --print sysroot)/lib/rustlib
  for part in "$@"; do
    case $part in
      native) [ -x "$bin/cargo" ] ;;
      wasm) [ -d "$rustlib/$WASM_TARGET" ] && [ -d "$rustlib/src/rust/library" ] ;;
      lint) [ -n "$(version_of "$bin/cargo-clippy")" ] && [ -n "$(version_of "$bin/rustfmt")" ] ;;
    esac || return 1
  done
}

# Rust links with a C compiler. On Linux conda brings one, under a long name.
use_conda_c_compiler() {
  local compiler host
  for compiler in "$CONDA_RUST"/bin/*-conda-linux-gnu-cc; do
    [ -x "$compiler" ] || continue
    compiler=$(basename "$compiler")
    host=$(rustc --print host-tuple | tr '[:lower:]-' '[:upper:]_')
    export "CARGO_TARGET_${host}_LINKER=$compiler" CC="$compiler" AR="${compiler%cc}ar"
    return
  done
  need_c_compiler
}

need_c_compiler() {
  cc --version >/dev/null 2>&1 || has "${CC:-}" ||
    die "Rust needs a C compiler to link with. Install gcc, or on macOS run: xcode-select --install"
}

# Where rustup cannot download it may wait for ever, so it is stopped once its folder stops growing.
rustup_install() {
  local patience=${POOLSCOPE_STALL_SECONDS:-60} pid size last_size='' stalled=0
  say "Installing Rust $RUST_VERSION with rustup into $PRIVATE_RUSTUP_HOME"
  mkdir -p "$PRIVATE_RUSTUP_HOME"
  RUSTUP_HOME=$PRIVATE_RUSTUP_HOME rustup toolchain install "$RUST_VERSION" --no-self-update \
    --profile minimal --component rust-src,clippy,rustfmt --target "$WASM_TARGET" </dev/null >&2 &
  pid=$!
  # Ctrl-C does not reach a script's background jobs.
  trap 'kill "$pid" 2>/dev/null; exit 130' INT TERM
  while kill -0 "$pid" 2>/dev/null; do
    size=$(du -sk "$PRIVATE_RUSTUP_HOME" 2>/dev/null || true)
    if [ "$size" = "$last_size" ]; then stalled=$((stalled + 1)); else stalled=0; fi
    last_size=$size
    if [ "$stalled" -ge "$patience" ]; then
      say "rustup has downloaded nothing for $patience seconds, so it was stopped."
      kill "$pid"
      break
    fi
    sleep 1
  done
  trap - INT TERM
  wait "$pid" 2>/dev/null
}

# Changes whenever the command line or the Wasm modules would.
rust_sources_checksum() {
  checksum Cargo.toml Cargo.lock .cargo crate/{Cargo.toml,messages,src,templates,wasm/Cargo.toml,wasm/src} \
    scripts/{build,lib/first-visit.js,lib/split-engine.js,lib/versions.sh,lib/wasm.sh}
}
