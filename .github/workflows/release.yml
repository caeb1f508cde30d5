# A tag such as v1.2.0 builds the installers, and drafts a release that holds them with their checksums.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only on a Linux as new as the one that built it.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm", also: appimage }
          - { os: macos-latest }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup default 1.95
      - run: scripts/package ${{ matrix.also }}
        env:
          # A container cannot mount the AppImages that the bundler's own tools come as.
          APPIMAGE_EXTRACT_AND_RUN: 1
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/installers
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum Gyoji_* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" Gyoji_* SHA256SUMS --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
