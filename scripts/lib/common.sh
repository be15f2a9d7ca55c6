# shellcheck shell=bash
# Folders, messages and locks for every script. Written for bash 3.2, which macOS ships.

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/poolscope
export ROOT CACHE

# Standard output is kept for results.
say() {
  printf 'poolscope: %s\n' "$*" >&2
}

die() {
  say "$@"
  exit 1
}

has() {
  command -v "$1" >/dev/null 2>&1
}

# Prints the first number, with its dots, that `PROGRAM --version` gives; nothing if it cannot run.
version_of() {
  { "$1" --version 2>/dev/null || true; } | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p'
}

# version_at_least VERSION MINIMUM
version_at_least() {
  [ -n "$1" ] && printf '%s\n' "$2" "$1" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

# Prints a value that changes with the names or contents of the given files and folders.
checksum() {
  (cd "$ROOT" && { find "$@" -type f -exec cksum {} + 2>/dev/null || true; } | LC_ALL=C sort | cksum)
}

# stamp_matches FILE VALUE
stamp_matches() {
  [ -f "$1" ] && [ "$(cat "$1")" = "$2" ]
}

# with_lock FILE COMMAND…
# Scripts that run side by side take turns at what they share. The lock is a link that names its
# owner, because macOS has no flock, and one whose owner has died is taken over.
with_lock() {
  local lock=$1 owner waiting='' status
  shift
  mkdir -p "$(dirname "$lock")" || exit 1
  [ -w "$(dirname "$lock")" ] || die "Cannot write to $(dirname "$lock")."
  until ln -s "$$" "$lock" 2>/dev/null; do
    owner=$(readlink "$lock") || owner=''
    if [ -n "$owner" ] && { [ "$owner" = "$$" ] || ! kill -0 "$owner" 2>/dev/null; }; then
      rm -f "$lock"
      continue
    fi
    [ -n "$waiting" ] || say "Waiting for process $owner, which holds $lock"
    waiting=yes
    sleep 1
  done
  "$@"
  status=$?
  rm -f "$lock"
  return "$status"
}
