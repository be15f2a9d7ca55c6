# shellcheck shell=bash
# Finds or installs the programs that turn the crate into Wasm modules, and runs them.

need_wasm_tools() {
  need_wasm_pack
  need_wasm_opt
  need_wasm_bindgen
}

need_wasm_pack() {
  local from_conda=$CACHE/wasm-pack-$WASM_PACK_VERSION
  local from_cargo=$CACHE/wasm-pack-$WASM_PACK_VERSION-cargo
  if version_at_least "$(version_of wasm-pack)" "$WASM_PACK_VERSION"; then return; fi
  if [ ! -x "$from_cargo/bin/wasm-pack" ] && ! conda_installed "$from_conda"; then
    conda_install "$from_conda" "wasm-pack=$WASM_PACK_VERSION" ||
      cargo_install "$from_cargo" wasm-pack "$WASM_PACK_VERSION"
  fi
  PATH=$from_conda/bin:$from_cargo/bin:$PATH
}

need_wasm_opt() {
  local from_conda=$CACHE/binaryen-$BINARYEN_VERSION
  local from_npm=$CACHE/binaryen-$BINARYEN_VERSION-npm
  if version_at_least "$(version_of wasm-opt)" "$BINARYEN_VERSION"; then return; fi
  if [ ! -x "$from_npm/node_modules/.bin/wasm-opt" ] && ! conda_installed "$from_conda"; then
    conda_install "$from_conda" "binaryen=$BINARYEN_VERSION" ||
      npm_install "$from_npm" "binaryen@$BINARYEN_VERSION.0.0"
  fi
  PATH=$from_conda/bin:$from_npm/node_modules/.bin:$PATH
}

need_wasm_bindgen() {
  local folder=$CACHE/wasm-bindgen-$WASM_BINDGEN_VERSION
  if [ "$(version_of wasm-bindgen)" = "$WASM_BINDGEN_VERSION" ]; then return; fi
  [ -x "$folder/bin/wasm-bindgen" ] ||
    cargo_install "$folder" wasm-bindgen-cli "$WASM_BINDGEN_VERSION"
  PATH=$folder/bin:$PATH
}

# cargo_install FOLDER CRATE VERSION
cargo_install() {
  need_rust native
  say "Compiling $2 $3 into $1. This takes a few minutes, once."
  with_lock "$1.lock" cargo install "$2" --version "$3" --locked --root "$1" >&2 ||
    die "cargo could not install $2 $3."
}

# npm_install FOLDER PACKAGE
npm_install() {
  need_node
  say "Installing $2 with npm into $1"
  with_lock "$1.lock" npm install --prefix "$1" --ignore-scripts --no-audit --no-fund "$2" >&2 ||
    die "npm could not install $2."
}

# for_wasm COMMAND…
# Runs cargo or wasm-pack with the compiler and the unstable options that threads need. That compiler
# is older than the crate asks for, so cargo has to be given --ignore-rust-version.
for_wasm() (
  need_rust wasm lint
  # These would replace the flags in .cargo/config.toml.
  unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=panic_abort,std
  export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  # Keeps this machine's folder names out of panic messages.
  export CARGO_UNSTABLE_TRIM_PATHS=true CARGO_PROFILE_RELEASE_TRIM_PATHS=all
  # A fifth less to download, for a few per cent of speed.
  export CARGO_PROFILE_RELEASE_OPT_LEVEL=s
  # Build scripts watch RUSTC_BOOTSTRAP, so native and Wasm builds would undo each other's work.
  export CARGO_TARGET_DIR=$ROOT/target/wasm
  "$@"
)
