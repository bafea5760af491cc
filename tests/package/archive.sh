#!/usr/bin/env bash
# Unpacks an archive made by ./dev build in a temporary folder, and uses all that it holds.
#   tests/package/archive.sh ARCHIVE
set -euo pipefail
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

[[ $# == 1 && -f $1 ]] || die "give the path of one archive."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/unpacked
mkdir "$prefix"
tar --extract --file="$1" -C "$prefix" --strip-components=1

for file in doc/uncover/notices.txt applications/uncover.desktop icons/hicolor/scalable/apps/uncover.svg; do
  [[ -s $prefix/share/$file ]] || die "the archive lacks share/$file."
done

# A file that looks for libraries only beside itself and in the system cannot depend on the checkout or the toolchain.
glibc_floor=2.34
while read -r file; do
  while read -r folder; do
    [[ $folder == "\$ORIGIN"* ]] || die "${file#"$prefix/"} looks for libraries in $folder."
  done < <(readelf --dynamic "$file" | sed -nE 's/.*\((RPATH|RUNPATH)\).*\[(.*)\]/\2/p' | tr : '\n')
  glibc=$(readelf --version-info "$file" | grep -oE 'GLIBC_[0-9.]+' | cut -d _ -f 2 | cat - <(echo "$glibc_floor") | sort -V | tail -n 1)
  [[ $glibc == "$glibc_floor" ]] || die "${file#"$prefix/"} needs glibc $glibc, and the archive promises $glibc_floor."
done < <(find "$prefix" -type f \( -path '*/bin/*' -o -name '*.so*' \))

for program in uncover uncover-desktop; do
  [[ $(env -i "$prefix/bin/$program" --version) == "$program "[0-9]* ]] || die "$program gives no version."
  quietly env -i "$prefix/bin/$program" --help
done
quietly env -i "$prefix/bin/uncover" generate --width 9 --height 9 --mines 10
env -u LD_LIBRARY_PATH "$UNCOVER_ROOT/tests/desktop/window.sh" "$prefix/bin/uncover-desktop"

# The system's compiler is likely to be older than the one that built the engine. All of the engine must link with it.
compiler=$(command -pv g++ || echo "${CXX:-c++}")
CMAKE_PREFIX_PATH=$prefix CXX=$compiler check_example installed "$work/example"
quietly "$compiler" -std=c++23 "-I$prefix/include" "$work/example/main.cpp" -o "$work/whole" \
  -Wl,--whole-archive "$prefix"/lib*/libuncover_engine.a -Wl,--no-whole-archive
echo "The archive's programs and its engine work."
