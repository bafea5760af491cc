#!/usr/bin/env bash
# Builds and runs the fuzzers in tests/fuzz.
#   scripts/fuzz.sh [SECONDS] [NAME...]   each for that long (60 unless told), growing a corpus in build/fuzz/corpus
#   scripts/fuzz.sh --short [NAME...]     each for a fixed count of inputs from a fixed seed, as the tests do
set -euo pipefail

# shellcheck source=scripts/toolchain.sh
. "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

length=${1:-60}
[[ $length == --short || $length =~ ^[1-9][0-9]*$ ]] || die "give the seconds for each fuzzer, or --short, not '$length'."
names=("${@:2}")
if ((${#names[@]} == 0)); then
  for source in "$UNCOVER_ROOT"/tests/fuzz/*.cpp; do names+=("$(basename "$source" .cpp)"); done
fi
for name in "${names[@]}"; do
  [[ -f $UNCOVER_ROOT/tests/fuzz/$name.cpp ]] || die "there is no fuzzer tests/fuzz/$name.cpp."
done

build_preset fuzz "${names[@]/#/fuzz_}"
folder=$UNCOVER_ROOT/build/fuzz
mkdir -p "$folder/faults" "$folder/logs"

run_fuzzer() {
  local name=$1 corpus limits inputs log=$folder/logs/$1.txt
  if [[ $length == --short ]]; then
    corpus=$folder/short/$name
    rm -rf "$corpus"
    limits=(-seed=1 -runs=5000 -reload=0)
    # Each of its inputs is a whole screenshot, which takes fifty times as long as a file.
    if [[ $name == picture ]]; then limits+=(-runs=150); fi
  else
    corpus=$folder/corpus/$name
    limits=(-max_total_time="$length")
  fi
  mkdir -p "$corpus"
  # libFuzzer adds to the first folder, and only reads the others.
  inputs=("$corpus")
  if [[ -d $UNCOVER_ROOT/tests/fuzz/seeds/$name ]]; then inputs+=("$UNCOVER_ROOT/tests/fuzz/seeds/$name"); fi

  if "$folder/bin/fuzz_$name" "${limits[@]}" -max_len=4096 -timeout=25 -malloc_limit_mb=64 \
    -artifact_prefix="$folder/faults/$name-" "${inputs[@]}" >"$log" 2>&1; then
    say "$name: $(tail -n 1 "$log")"
  else
    grep -v '^#[0-9]' "$log" | tail -n 60 >&2
    say "$name found a fault. To see it again: build/fuzz/bin/fuzz_$name build/fuzz/faults/$name-*"
    return 1
  fi
}

export -f run_fuzzer say
export length folder UNCOVER_ROOT
# shellcheck disable=SC2016
printf '%s\n' "${names[@]}" | xargs -n 1 -P "$(job_count)" bash -c 'run_fuzzer "$1"' bash
