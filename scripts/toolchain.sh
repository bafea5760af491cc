# shellcheck shell=bash
# Finds or installs the compilers and libraries, and puts them on PATH. Source it, then call use_toolchain.

UNCOVER_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export UNCOVER_CACHE=${UNCOVER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/uncover}

say() { printf '\033[1m== %s\033[0m\n' "$*" >&2; }
die() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

job_count() { echo "${UNCOVER_JOBS:-$(getconf _NPROCESSORS_ONLN)}"; }

# Prints the conda client to use, or nothing if the system's own tools will do.
find_conda_client() {
  local client
  for client in micromamba mamba conda "$UNCOVER_CACHE/bin/micromamba"; do
    if have "$client"; then
      command -v "$client"
      return
    fi
  done
  if have emcc && have cmake && have ninja && have npm; then return; fi

  local system machine
  system=$(uname -s | sed 's/Linux/linux/; s/Darwin/osx/')
  machine=$(uname -m | sed 's/x86_64/64/')
  say "Fetching micromamba"
  mkdir -p "$UNCOVER_CACHE/bin"
  curl -fsSL --connect-timeout 10 -o "$UNCOVER_CACHE/bin/micromamba" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$system-$machine" ||
    die "install micromamba, mamba or conda (or emcc, cmake, ninja and npm), then run this again."
  chmod +x "$UNCOVER_CACHE/bin/micromamba"
  echo "$UNCOVER_CACHE/bin/micromamba"
}

# Makes the environment at $2 hold the packages that follow, unless it was already made with just those.
ensure_environment() {
  local client=$1 prefix=$2
  shift 2
  [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
  say "Installing $*"
  rm -rf "$prefix"
  MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$UNCOVER_CACHE/mamba} \
    "$client" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
    die "the toolchain could not be installed from conda-forge."
  echo "$*" >"$prefix/.packages"
}

use_toolchain() {
  local client tools=$UNCOVER_CACHE/tools packages
  client=$(find_conda_client) || exit
  if [[ -n $client ]]; then
    read -ra packages <<<"$(sed -n '/^dependencies:/,$s/^  - //p' "$UNCOVER_ROOT/environment.yml" | tr '\n' ' ')"
    ensure_environment "$client" "$tools" "${packages[@]}"
    # Emscripten's package brings Binaryen 117, which fails every optimised link.
    ensure_environment "$client" "$UNCOVER_CACHE/binaryen" binaryen=121
    # Unlike the version that goes with Emscripten, this one skips system headers, and so is many times faster.
    ensure_environment "$client" "$UNCOVER_CACHE/tidy-tools" clang-tools=22 clang=22
    export CLANG_TIDY=$UNCOVER_CACHE/tidy-tools/bin/clang-tidy
    export PATH=$tools/bin:$PATH CMAKE_PREFIX_PATH=$tools EM_BINARYEN_ROOT=$UNCOVER_CACHE/binaryen
    export CC=clang CXX=clang++
  fi
  if have ccache; then
    export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
    export CCACHE_DIR=$UNCOVER_CACHE/ccache CCACHE_BASEDIR=$UNCOVER_ROOT CCACHE_NOHASHDIR=1
  fi
}

# Installs the npm packages, unless node_modules already matches the lock file.
use_node_packages() {
  cmp -s "$UNCOVER_ROOT/package-lock.json" "$UNCOVER_ROOT/node_modules/.installed-from" && return
  say "Installing npm packages"
  (cd "$UNCOVER_ROOT" && npm ci --loglevel=error >&2 && cp package-lock.json node_modules/.installed-from)
}

# Installs Debian packages, if this user may without being asked for a password.
install_debian_packages() {
  local as_root=()
  if ((EUID != 0)); then as_root=(sudo -n); fi
  say "Installing $*"
  if ! { have apt-get && "${as_root[@]}" apt-get -qq update &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null; }; then
    die "install $*, then run this again."
  fi
}

# Exports CHROMIUM. Playwright's own download of it fails behind a package mirror.
use_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    if have "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  install_debian_packages chromium
  CHROMIUM=$(command -v chromium)
  export CHROMIUM
}

# Configures build/$1 from its preset if need be, then builds the targets that follow, or all.
build_preset() {
  local preset=$1
  shift
  configure_preset "$preset"
  cmake --build "$UNCOVER_ROOT/build/$preset" --parallel "$(job_count)" ${1:+--target} "$@"
}

configure_preset() {
  local folder=$UNCOVER_ROOT/build/$1 wrapper=()
  [[ $folder/build.ninja -nt $UNCOVER_ROOT/CMakePresets.json ]] && return
  if [[ $1 == web ]]; then wrapper=(emcmake); fi
  ${wrapper[@]+"${wrapper[@]}"} cmake -S "$UNCOVER_ROOT" --preset "$1" --log-level=NOTICE
}
