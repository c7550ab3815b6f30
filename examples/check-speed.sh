#!/usr/bin/env bash
# Fails if a module is shown to be over 10% slower here than on another branch or commit of origin.
# Usage: bash check-speed.sh [BRANCH [FLAGS FOR cipherbench compare]]

# The module's path from this script, what to time, and any commands that build the module.
module='dist/engine.js'
workload='--size 4KiB --direction encrypt,decrypt'
build='npm run build'
# How the other branch gets its own packages, so that an update which slows the cipher is caught too.
install='if [ -f package-lock.json ]; then npm ci; elif [ -f package.json ]; then npm install; fi'

set -euo pipefail
cd "$(dirname "$0")"
export module PATH="$PWD/node_modules/.bin:$PATH"
script=$(basename "$0")
branch=${1:-main}

fail() {
  echo "error: $1" >&2
  exit 2
}

# Each side is built by its own copy of this script, which prints where its module is.
if [ "$branch" = --build ]; then
  bash -ec "$build" >&2
  [ -f "$module" ] || fail "There is no $module. Set its path at the top of $script."
  echo "$PWD/$module"
  exit
fi

command -v cipherbench >/dev/null || fail 'Run this first: npm install --no-save ./cipherbench-*.tgz'
new=$(bash "$script" --build)

# A depth would cut the history of a full clone.
if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
  git fetch --quiet --depth=1 origin "$branch"
else
  git fetch --quiet origin "$branch"
fi
checkout=$(mktemp -d)
trap 'git worktree remove --force "$checkout"' EXIT
git worktree add --quiet --detach "$checkout" FETCH_HEAD
base="$checkout/$(git rev-parse --show-prefix)"

# Before this check is merged, the base can be timed only if it has such a module, ready to run.
if [ ! -f "$base$script" ]; then
  if [ -n "$build" ] || ! grep -qsE 'createCipher|encryptStream' "$base$module"; then
    echo "Nothing was compared, because $branch does not have this check yet."
    exit
  fi
  cp "$script" "$base"
fi
(cd "$base" && bash -ec "$install" >&2)
old=$(bash "$base$script" --build)

# The two take turns in one browser, so the machine's pace affects them alike.
read -ra flags <<<"$workload"
cipherbench compare "$old" "$new" "${flags[@]}" --fail-slower 10% "${@:2}"
