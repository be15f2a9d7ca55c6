# shellcheck shell=bash
# Finds or installs the pinned Rust.

PRIVATE_RUSTUP_HOME=$CACHE/rustup
WASM_TARGET=wasm32-unknown-unknown

# Asking rustup's stand-in for `rustc` its version must not start a download.
export RUSTUP_AUTO_INSTALL=0

# need_rust PART…
# Puts Rust on PATH, with the parts asked for: `native`, `lint`, or `wasm`, which has its own release.
need_rust() {
  local version=$RUST_VERSION packages=() components=(--component clippy --component rustfmt)
  if [ "$1" = wasm ]; then
    version=$WASM_RUST_VERSION
    packages=("rust-src=$version" "rust-std-$WASM_TARGET=$version")
    components+=(--component rust-src --target "$WASM_TARGET")
  fi
  use_installed_rust "$version" "$@" && return
  conda_install "$CACHE/rust-$version" "rust=$version" ${packages[@]+"${packages[@]}"} ||
    { has rustup && with_lock "$PRIVATE_RUSTUP_HOME.lock" rustup_install "$version" "${components[@]}"; } ||
    die "Rust $version is needed. To have it installed, put a conda client (micromamba," \
      "mamba or conda) or rustup on PATH, and check that it can reach the network."
  use_installed_rust "$version" "$@" ||
    die "The Rust in $CACHE does not work. Delete that folder and retry."
}

# use_installed_rust VERSION PART…
use_installed_rust() {
  local bin from_conda=$CACHE/rust-$1
  if conda_installed "$from_conda" && rust_suits "$from_conda/bin" "$@"; then
    PATH=$from_conda/bin:$PATH
    use_conda_c_compiler "$from_conda"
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

# rust_suits BIN VERSION PART…
rust_suits() {
  local bin=$1 version=$2 part rustlib
  shift 2
  [[ $(version_of "$bin/rustc") == "${version%.*}".* ]] || return 1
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
  for compiler in "$1"/bin/*-conda-linux-gnu-cc; do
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

# rustup_install VERSION OPTION…
# Where rustup cannot download it may wait for ever, so it is stopped once its folder stops growing.
rustup_install() {
  local patience=${POOLSCOPE_STALL_SECONDS:-60} pid size last_size='' stalled=0
  say "Installing Rust $1 with rustup into $PRIVATE_RUSTUP_HOME"
  mkdir -p "$PRIVATE_RUSTUP_HOME"
  RUSTUP_HOME=$PRIVATE_RUSTUP_HOME rustup toolchain install "$@" --no-self-update \
    --profile minimal </dev/null >&2 &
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
