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
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Restore the toolchain
        id: toolchain
        uses: actions/cache/restore@v5
        with:
          path: &toolchain |
            ~/.cache/uncover/*
            !~/.cache/uncover/tidy
          key: toolchain-${{ hashFiles('environment.yml', 'scripts/toolchain.sh', 'cmake/UncoverImGui.cmake', 'cmake/UncoverStb.cmake', 'cmake/UncoverWebSDL.cmake') }}
      - name: Restore what was linted
        id: linted
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/uncover/tidy
          key: linted-${{ github.sha }}
          restore-keys: linted-
      - run: .ci/run
      # Saving is a step of its own, so that a run that failed keeps its work too.
      - name: Keep the toolchain
        if: ${{ !cancelled() && steps.toolchain.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
        with:
          path: *toolchain
          key: ${{ steps.toolchain.outputs.cache-primary-key }}
      - name: Keep what was linted
        if: ${{ !cancelled() && steps.linted.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/uncover/tidy
          key: ${{ steps.linted.outputs.cache-primary-key }}
      - name: Find the site's address
        id: pages
        if: github.ref == 'refs/heads/main'
        # Where Pages is not set up, it is the deployment that says so.
        continue-on-error: true
        uses: actions/configure-pages@v5
      - run: ./dev build
        env:
          UNCOVER_SITE: ${{ steps.pages.outputs.base_url }}
      - run: ./dev test archive
      - uses: actions/upload-artifact@v7
        with:
          name: archive
          path: dist/*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: npm
          path: dist/npm/*.tgz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        if: github.ref == 'refs/heads/main'
        with:
          path: dist/site

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID" --name archive --name npm
      # A release that was made on GitHub's own page is there before its tag's run.
      - name: Attach the archive and the package
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" archive/*.tar.gz npm/*.tgz --clobber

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
        uses: actions/deploy-pages@v5
