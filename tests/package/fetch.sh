#!/usr/bin/env bash
# Tests the git route of cmake/UncoverFetch.cmake against a local repository.
set -euo pipefail
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/sample.git"
echo released >"$work/sample.git/state"
make_repository "$work/sample.git"
git -C "$work/sample.git" update-ref refs/tags/v1 HEAD
released=$(git -C "$work/sample.git" rev-parse HEAD)
echo later >"$work/sample.git/state"
make_repository "$work/sample.git" 2>/dev/null

cat >"$work/fetch.cmake" <<'CMAKE'
cmake_minimum_required(VERSION 3.25)
include(UncoverFetch)
uncover_fetch_source(sample REPOSITORY https://upstream.invalid/sample.git TAG v1 COMMIT ${commit})
file(READ "${sample_SOURCE_DIR}/state" state)
message("state: ${state}")
CMAKE

# Fetches the sample, pinned to the commit $2, and expects the text $1 in the output. Git may use only local files.
expect() {
  local output
  output=$(UNCOVER_CACHE=$work/cache GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1 \
    GIT_CONFIG_KEY_0="url.file://$work/.insteadOf" GIT_CONFIG_VALUE_0=https://upstream.invalid/ \
    cmake "-DCMAKE_MODULE_PATH=$UNCOVER_ROOT/cmake" "-Dcommit=$2" -P "$work/fetch.cmake" 2>&1) || true
  [[ $output == *"$1"* ]] || die "expected '$1', but the fetch said: $output"
}

# A tag that has moved is refused, and the error names the way out.
expect FETCHCONTENT_SOURCE_DIR_SAMPLE "$(git -C "$work/sample.git" rev-parse HEAD)"
expect "state: released" "$released"
FETCHCONTENT_SOURCE_DIR_SAMPLE=$work/sample.git expect "state: later" "$released"
# The cache serves when upstream is gone.
rm -rf "$work/sample.git"
expect "state: released" "$released"
echo "A source is fetched by git, checked against its commit, and kept."
