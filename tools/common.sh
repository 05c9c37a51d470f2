# shellcheck shell=bash
# Sourced by the packaging scripts. They run in the repository's root, and put
# everything but their result in $work, which is removed at the end.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

die() {
  echo "$0: $*" >&2
  exit 1
}

# detail KEY prints a value from FyneApp.toml.
detail() { sed -n "s/^$1 = //p" FyneApp.toml | tr -d '"'; }
