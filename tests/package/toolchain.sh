#!/usr/bin/env bash
# Tests what ./dev does on a newcomer's machine, with stand-ins for the programs that would reach the network.
set -euo pipefail
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin"
for program in awk bash chmod dirname env grep mkdir mktemp mv rm touch uname; do
  ln -s "$(command -v "$program")" "$work/bin"
done

# Makes the program $1 of the script $2.
stand_in() {
  rm -f "$work/bin/$1"
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"$work/bin/$1"
  chmod +x "$work/bin/$1"
}

# Runs the script $1 with the toolchain's functions, on that bare machine.
on_bare_machine() {
  env -i PATH="$work/bin" UNCOVER_CACHE="$work/cache" bash -euc ". '$UNCOVER_ROOT/scripts/toolchain.sh'; $1" 2>&1 || true
}

expect() { [[ $1 == *"$2"* ]] || die "expected '$2' in: $1"; }
expect_no() { [[ $1 != *"$2"* ]] || die "did not expect '$2' in: $1"; }

expect "$(on_bare_machine use_emscripten)" 'dev: install curl or micromamba'
stand_in curl 'exit 6'
expect "$(on_bare_machine use_emscripten)" 'dev: micromamba could not be fetched'

# shellcheck disable=SC2016
stand_in micromamba 'echo "$1 ${*:9}"; mkdir -p "$5/conda-meta"; touch "$5/conda-meta/history" "$CONDA_PKGS_DIRS/package"'
stand_in emcc 'exit 1'
played=$(on_bare_machine 'export EMSDK=/emsdk EM_CONFIG=/emsdk/config; use_emscripten; env')
expect "$played" emscripten=
for unwanted in /emsdk clang-tools gtest sdl2; do expect_no "$played" "$unwanted"; done
expect "$(on_bare_machine 'use_tools build tests')" 'install libpng='
[[ -z $(on_bare_machine 'use_emscripten; use_tools tests') ]] || die "something was installed twice."
[[ -z $(find "$work/cache" -name package) ]] || die "the downloaded packages were left behind."

# shellcheck disable=SC2016
stand_in uname 'case $1 in -s) echo Linux ;; *) echo aarch64 ;; esac'
expect "$(on_bare_machine 'use_tools lint')" 'dev: this needs x86-64 Linux or a Mac'

# Git for Windows turns line ends into CRLF unless the repository says otherwise.
mkdir "$work/upstream"
cp "$UNCOVER_ROOT"/{.gitattributes,dev} "$work/upstream"
make_repository "$work/upstream"
git clone --quiet --config core.autocrlf=true "$work/upstream" "$work/clone"
cmp "$UNCOVER_ROOT/dev" "$work/clone/dev"

echo "The toolchain is installed by need, and says why when it cannot be."
