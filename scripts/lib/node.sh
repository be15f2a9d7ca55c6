# shellcheck shell=bash
# Finds or installs Node, and the packages in package-lock.json.

CONDA_NODE=$CACHE/node-$NODE_VERSION

# Puts Node and the packages' programs on PATH.
need_node() {
  if ! node_suits; then
    conda_installed "$CONDA_NODE" || conda_install "$CONDA_NODE" "nodejs=$NODE_VERSION" ||
      die "Node ${NODE_VERSION%%.*} or later is needed, with npm. Install it, or to have it" \
        "installed put a conda client (micromamba, mamba or conda) on PATH."
    PATH=$CONDA_NODE/bin:$PATH
  fi
  with_lock "$ROOT/target/npm.lock" install_packages
  PATH=$ROOT/node_modules/.bin:$PATH
}

node_suits() {
  has npm && version_at_least "$(version_of node)" "${NODE_VERSION%%.*}"
}

install_packages() {
  local stamp=$ROOT/node_modules/.installed wanted
  wanted="$(checksum package-lock.json) $(uname -sm)"
  if stamp_matches "$stamp" "$wanted"; then return; fi
  say "Installing the npm packages"
  # Under `prepare`, npm hands down the options of whoever is installing or packing us.
  (cd "$ROOT" && npm ci --include=dev --ignore-scripts --no-audit --no-fund \
    --no-global --no-dry-run >&2) ||
    die "npm could not install the packages."
  printf '%s\n' "$wanted" >"$stamp"
}
