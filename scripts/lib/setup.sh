# shellcheck shell=bash
# The set-up that the scripts share. Each `need_*` function uses what is already on the machine,
# then a conda client, then the language's own installer, and keeps what it installs in $CACHE.

set -euo pipefail

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
source "$ROOT/scripts/lib/versions.sh"
source "$ROOT/scripts/lib/conda.sh"
source "$ROOT/scripts/lib/rust.sh"
source "$ROOT/scripts/lib/node.sh"
source "$ROOT/scripts/lib/wasm.sh"
source "$ROOT/scripts/lib/browser.sh"
source "$ROOT/scripts/lib/java.sh"
