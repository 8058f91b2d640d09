name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, as a program needs at least the C library that it was built with.
          - { os: ubuntu-22.04, platform: linux-x86_64 }
          - { os: macos-latest, platform: macos-arm64 }
          - { os: windows-latest, platform: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: scripts/system-packages play
      - run: cargo +1.95 build --release --locked -p headstring -p headstring-sim
      - name: Make the archive
        env:
          NAME: headstring-${{ github.ref_name }}-${{ matrix.platform }}
          SUFFIX: ${{ matrix.suffix }}
        run: |
          mkdir "$NAME" dist
          cp -R "target/release/headstring$SUFFIX" "target/release/headstring-sim$SUFFIX" README.md LICENSE-* docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
