# Everything that `./dev` needs except Chromium. Binaryen and clang-tidy have prefixes of their own: see scripts/toolchain.sh.
name: uncover
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clang-tools=21
  - compiler-rt=21
  - cmake=4
  - ninja=1
  - ccache=4
  - sdl2=2.32
  - xorg-xorgproto
  - gtest=1.17
  - libpng=1.6
  - benchmark=1.9
  - rapidcheck=2023.4
  - nlohmann_json=3.12
  - cli11=2.7
  - fmt=12
  - libboost-headers=1.91
  - fonttools=4
  - brotli-python=1
  - actionlint=1.7
  - shellcheck=0.11
