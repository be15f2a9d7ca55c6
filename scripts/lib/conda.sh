# shellcheck shell=bash
# Installs programs from conda-forge, each into a folder of its own in the cache.

# Prints the first conda client found. Shells that know one only as a function export its path.
conda_client() {
  local client
  for client in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    if has "$client"; then
      printf '%s\n' "$client"
      return
    fi
  done
  return 1
}

# A conda folder cannot be moved into place once complete, so a mark tells it from a broken one.
conda_installed() {
  [ -f "$1/.complete" ]
}

# conda_install FOLDER PACKAGE…
# Fails where there is no client or it cannot install, so that the caller can try another way.
conda_install() {
  conda_client >/dev/null && with_lock "$1.lock" conda_create "$@"
}

conda_create() {
  local folder=$1 client
  shift
  if conda_installed "$folder"; then return; fi
  client=$(conda_client)
  say "Installing $* with $client into $folder"
  rm -rf "$folder"
  if "$client" create --yes --quiet --prefix "$folder" \
    --override-channels --channel conda-forge "$@" </dev/null >&2; then
    escape_spaces_in_gcc_specs "$folder" && touch "$folder/.complete"
  else
    say "$client could not install $*."
    rm -rf "$folder"
    return 1
  fi
}

# conda writes the folder's name into gcc's options as it is, and gcc splits it at each space.
escape_spaces_in_gcc_specs() {
  local folder=$1 specs text escaped
  escaped=$(printf '%s\n' "$folder" | sed 's/ /\\ /g')
  for specs in "$folder"/lib/gcc/*/*/specs; do
    if [ ! -f "$specs" ] || [ "$escaped" = "$folder" ]; then continue; fi
    # The blank lines that end the file are part of its syntax.
    IFS='' read -r -d '' text <"$specs" || true
    while [[ $text == *"$folder"* ]]; do
      text=${text%%"$folder"*}$escaped${text#*"$folder"}
    done
    printf '%s' "$text" >"$specs"
  done
}
