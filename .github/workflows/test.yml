name: Test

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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          cache-on-failure: true
      - name: The same bits as on every other system, optimised as a release is
        run: cargo test --release --locked -p headstring-physics determinism
      - if: runner.os == 'Linux'
        run: CHROMIUM=$(command -v google-chrome) .ci/run
      - if: runner.os == 'macOS'
        run: pipx install cookiecutter
      - if: runner.os != 'Linux'
        run: scripts/test --no-fail-fast
