name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A newer push replaces a run, except on main, where that could cut a deployment short.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref != 'refs/heads/main' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Keep the toolchain
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/uncover/binaryen
            ~/.cache/uncover/sources
            ~/.cache/uncover/tidy-tools
            ~/.cache/uncover/tools
          key: toolchain-${{ hashFiles('environment.yml', 'scripts/toolchain.sh', 'cmake/UncoverImGui.cmake', 'cmake/UncoverWebSDL.cmake') }}
      - name: Keep what was linted
        uses: actions/cache@v4
        with:
          path: ~/.cache/uncover/tidy
          key: results-${{ github.sha }}
          restore-keys: results-
      - run: .ci/run
      - run: ./dev build
      - run: ./dev test archive
      - uses: actions/upload-artifact@v4
        with:
          name: archive
          path: dist/*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        if: github.ref == 'refs/heads/main'
        with:
          path: dist/site

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
