# The toolchain, in groups: each command of ./dev installs only the groups that it needs.
# Binaryen and clang-tidy have prefixes of their own: see scripts/toolchain.sh.
name: uncover
channels:
  - conda-forge
  - nodefaults
dependencies:
  # group: build
  - clangxx=21
  - lld=21
  - cmake=4
  - ninja=1
  - nlohmann_json=3.12
  - fmt=12
  - utfcpp=4
  - libboost-headers=1.91
  - fonttools=4
  - brotli-python=1
  - gettext-tools
  # group: node
  - nodejs>=22
  # group: web
  - emscripten=4.0.9
  # group: native
  # Left alone, the sysroot follows this machine's glibc, and the archive would not run on an older one.
  - sysroot_linux-64=2.34
  - compiler-rt=21
  - sdl2=2.32
  - xorg-xorgproto
  - fontconfig=2
  - cli11=2.7
  # group: tests
  - libpng=1.6
  - gtest=1.17
  - rapidcheck=2023.4
  # group: browsers
  - geckodriver=0.37
  # group: bench
  - benchmark=1.9
  # group: format
  - clang-format=21
  # group: lint
  - actionlint=1.7
  - shellcheck=0.11
