name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup default 1.95
      - run: .ci/run

  # The tests of the built app need Linux. All the others run here too.
  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, install: brew install poppler }
          - os: windows-latest
            install: >-
              "$CONDA/Scripts/conda" create -y -p "$RUNNER_TEMP/poppler" --override-channels -c conda-forge poppler
              && echo "$RUNNER_TEMP/poppler/Library/bin" >>"$GITHUB_PATH"
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup default 1.95 && rustup component add clippy
      - run: ${{ matrix.install }}
      - run: npm ci
      - run: npm run test:ui
      - run: cargo test --locked --workspace --no-fail-fast
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
