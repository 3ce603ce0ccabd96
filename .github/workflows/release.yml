name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, so that the program runs wherever the C library is no older than its own.
          - { runner: ubuntu-latest, part: desktop, container: "rust:1.95-bookworm" }
          - { runner: macos-latest, part: desktop }
          - { runner: windows-latest, part: desktop }
          - { runner: ubuntu-latest, part: site }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/release ${{ matrix.part }}
        env:
          SUREFOOT_SITE: ${{ vars.SUREFOOT_SITE }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}-${{ matrix.part }}
          path: release/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
