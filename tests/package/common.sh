# shellcheck shell=bash
# What the tests of the package share. Source it.
# shellcheck source=scripts/toolchain.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../scripts/toolchain.sh"

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || die "$output"$'\n'"This failed: $*"
}

# Commits everything in the folder $1 to a new repository there, whatever the user's git settings are.
make_repository() (
  export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_SYSTEM=/dev/null
  git -C "$1" init --quiet --initial-branch=main
  git -C "$1" add --all
  git -C "$1" -c user.name=Test -c user.email=test@example.invalid commit --quiet --message=Test
)

# Prints the code block of docs/library.md that is labelled $1.
from_docs() {
  awk -v name="$1" '/^```/ { inside = $2 == name; found += inside; next } inside; END { exit found != 1 }' \
    "$UNCOVER_ROOT/docs/library.md" || die "docs/library.md must have one code block labelled $1."
}

# Builds the docs' example of kind $1 (fetched or installed) in the folder $2, with the CMake options that follow, and
# checks what it prints. Asking for any of the programs' or the tests' dependencies is an error.
check_example() {
  local kind=$1 folder=$2 printed
  shift 2
  mkdir -p "$folder"
  from_docs main.cpp >"$folder/main.cpp"
  from_docs "$kind/CMakeLists.txt" >"$folder/CMakeLists.txt"
  quietly cmake -S "$folder" -B "$folder/build" -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,CLI11,GTest,benchmark}=ON "$@"
  quietly cmake --build "$folder/build" --parallel "$(job_count)"
  printed=$("$folder/build/example")
  [[ $printed == "$(from_docs output.txt)" ]] || die "the $kind example printed: $printed"
}
