#!/usr/bin/env bash
# Builds and runs the example of docs/library.md through FetchContent, and then through find_package.
set -euo pipefail
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

work=$UNCOVER_ROOT/build/package
rm -rf "$work"
mkdir -p "$work/repository"

# A repository of the working tree, so that changes are tested before they are committed.
git -C "$UNCOVER_ROOT" ls-files -z --cached --others --exclude-standard |
  tar -C "$UNCOVER_ROOT" --create --null --files-from=- --ignore-failed-read | tar -C "$work/repository" --extract
make_repository "$work/repository"

check_example fetched "$work/fetched" "-DUNCOVER_URL=file://$work/repository"
quietly cmake --install "$work/fetched/build" --prefix "$work/prefix"
[[ ! -e $work/prefix ]] || die "a project that fetches the engine installed it without asking."
echo "The example runs through FetchContent."

# Installing that same build saves compiling the engine twice.
quietly cmake -DUNCOVER_INSTALL=ON "$work/fetched/build"
quietly cmake --build "$work/fetched/build" --parallel "$(job_count)"
quietly cmake --install "$work/fetched/build" --prefix "$work/prefix"
rm -rf "$work/fetched" "$work/repository"

check_example installed "$work/installed" "-DCMAKE_PREFIX_PATH=$work/prefix"
foreign=$(grep -rhE '^#include' "$work/prefix/include" | grep -vE '^#include (<[a-z_]+>|"uncover/[a-z_]+\.hpp")$' || true)
[[ -z $foreign ]] || die "the public headers need more than the standard library: $foreign"
echo "The example runs through find_package."
