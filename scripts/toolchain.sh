# shellcheck shell=bash
# Installs the compilers and libraries from conda-forge, and puts them on PATH. Source it, then ask for what you need.
# It keeps within bash 3.2, which is what macOS has.

UNCOVER_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export UNCOVER_CACHE=${UNCOVER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/uncover}

say() { printf '\033[1m== %s\033[0m\n' "$*" >&2; }
die() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

job_count() { echo "${UNCOVER_JOBS:-$(getconf _NPROCESSORS_ONLN)}"; }

# Runs a program, and ends it with all that it started after $1 seconds.
within() {
  local status=0
  timeout --kill-after=10 "$@" &
  # timeout leaves the terminal's process group, so Ctrl+C must be passed on.
  trap 'kill $!' INT TERM
  wait $! || status=$?
  trap - INT TERM
  ((status != 124)) || die "$2 did not end within $1 seconds."
  return $status
}

# Prints conda-forge's name for this kind of machine.
conda_platform() {
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') echo linux-64 ;;
    'Darwin x86_64') echo osx-64 ;;
    'Darwin arm64') echo osx-arm64 ;;
    MINGW* | MSYS* | CYGWIN*) die "on Windows, run this inside WSL." ;;
    *) die "this needs x86-64 Linux or a Mac, as conda-forge has no Emscripten for $(uname -sm)." ;;
  esac
}

# Prints the path of a conda client, which it fetches if there is none.
conda_client() {
  local platform client own=$UNCOVER_CACHE/bin/micromamba
  platform=$(conda_platform) || exit
  for client in micromamba mamba conda "$own"; do
    if command -v "$client"; then return; fi
  done
  have curl || die "install curl or micromamba, then run this again."
  say "Fetching micromamba"
  curl -fsSL --connect-timeout 10 --create-dirs -o "$own.part" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" ||
    die "micromamba could not be fetched from GitHub, so install it (or mamba or conda), then run this again."
  chmod +x "$own.part"
  mv "$own.part" "$own"
  echo "$own"
}

# Adds to the environment at $1 those of the packages that follow which it was not yet given.
install_packages() (
  local prefix=$1 package missing=() client action=install downloads
  shift
  for package; do
    grep -qsxF "$package" "$prefix/.installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  client=$(conda_client) || exit
  say "Installing ${missing[*]}"
  if [[ ! -f $prefix/conda-meta/history ]]; then
    action=create
    rm -rf "$prefix"
  fi
  # The client's own cache would keep a second copy of everything.
  mkdir -p "$UNCOVER_CACHE"
  downloads=$(mktemp -d "$UNCOVER_CACHE/downloads.XXXXXX")
  trap 'rm -rf "$downloads"' EXIT
  CONDA_PKGS_DIRS=$downloads MAMBA_ROOT_PREFIX=$downloads \
    "$client" "$action" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "${missing[@]}" >&2 ||
    die "${missing[*]} could not be installed from conda-forge."
  # Another version of a package that is there takes its line.
  touch "$prefix/.installed"
  printf '%s\n' "${missing[@]}" | awk -F '[=>]' '!seen[$1]++' - "$prefix/.installed" >"$downloads/installed"
  mv "$downloads/installed" "$prefix/.installed"
)

# Installs these groups of environment.yml, and puts the toolchain before any other.
use_tools() {
  local tools=$UNCOVER_CACHE/tools packages
  read -ra packages <<<"$(awk -v wanted=" $* " '$2 == "group:" { chosen = index(wanted, " " $3 " ") }
    chosen && $1 == "-" { printf "%s ", $2 }' "$UNCOVER_ROOT/environment.yml")"
  install_packages "$tools" "${packages[@]}"
  [[ $PATH == "$tools/bin:"* ]] || export PATH=$tools/bin:$PATH
  export CMAKE_PREFIX_PATH=$tools CC=clang CXX=clang++
}

use_emscripten() {
  use_tools build node web
  # Emscripten's package brings Binaryen 117, which fails every optimised link.
  install_packages "$UNCOVER_CACHE/binaryen" binaryen=121
  # An activated emsdk would lend its own parts to this Emscripten.
  unset "${!EMSDK@}" "${!EM_@}" LLVM NODE_JS
  export EM_BINARYEN_ROOT=$UNCOVER_CACHE/binaryen
}

use_clang_tidy() {
  # Unlike the version that goes with Emscripten, this one skips system headers, and so is many times faster.
  install_packages "$UNCOVER_CACHE/tidy-tools" clang-tools=22 clang=22
  export CLANG_TIDY=$UNCOVER_CACHE/tidy-tools/bin/clang-tidy
}

# Installs the npm packages of the lock file: those that a build needs, or with "all" the tests' and linters' too.
use_node_packages() {
  local wanted=${1:-build} kind option=--omit=dev
  use_tools node
  for kind in all "$wanted"; do
    if cmp -s "$UNCOVER_ROOT/package-lock.json" "$UNCOVER_ROOT/node_modules/.installed-$kind"; then return; fi
  done
  if [[ $wanted == all ]]; then option=--include=dev; fi
  say "Installing npm packages"
  (cd "$UNCOVER_ROOT" && npm ci "$option" --loglevel=error >&2 && cp package-lock.json "node_modules/.installed-$wanted") ||
    die "the npm packages could not be installed."
}

# For each PROGRAM=PACKAGE whose program is missing, installs the package, if this user may without a password.
use_debian_programs() {
  local wanted missing=() as_root=(env)
  for wanted; do have "${wanted%=*}" || missing+=("${wanted#*=}"); done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then as_root=(sudo -n env); fi
  say "Installing ${missing[*]}"
  if ! { have apt-get && "${as_root[@]}" apt-get -qq update &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null; }; then
    die "install what Debian calls ${missing[*]}, then run this again."
  fi
}

# Exports CHROMIUM, or leaves it empty for Playwright's own. A snap will not do: it has a temporary folder of its own,
# where downloads vanish.
use_chromium() {
  local name
  export CHROMIUM
  for name in "${CHROMIUM:-google-chrome}" chromium chromium-browser; do
    if CHROMIUM=$(command -v "$name") && [[ $CHROMIUM != /snap/* ]] && ! grep -qI /snap/bin "$CHROMIUM"; then return; fi
  done
  if grep -qsx ID=debian /etc/os-release; then
    use_debian_programs chromium=chromium
    CHROMIUM=$(command -v chromium)
  else
    CHROMIUM=
    npx playwright install --only-shell chromium >&2 || die "install Chrome, or a Chromium that is not a snap, then run this again."
  fi
}

# Configures build/$1 from its preset if need be, then builds the targets that follow, or all.
build_preset() {
  local preset=$1
  shift
  configure_preset "$preset"
  cmake --build "$UNCOVER_ROOT/build/$preset" --parallel "$(job_count)" ${1:+--target} "$@"
}

# Installs what the preset $1 needs, and configures it unless that is done.
configure_preset() {
  local configure=(cmake)
  case $1 in
    web | lint-web)
      use_emscripten
      configure=(emcmake cmake)
      ;;
    debug) use_tools build node native tests ;;
    release) use_tools build node native bench ;;
    fuzz) use_tools build node native ;;
    lint) use_tools build node native tests bench ;;
  esac
  use_node_packages
  [[ $UNCOVER_ROOT/build/$1/build.ninja -nt $UNCOVER_ROOT/CMakePresets.json ]] ||
    "${configure[@]}" -S "$UNCOVER_ROOT" --preset "$1" --log-level=NOTICE
}
