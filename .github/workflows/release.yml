# A tag such as v0.2.0 builds puzzlefolio for each system, tries each build, and drafts a release.
# Run by hand, it only builds and tries. docs/installing.md lists the files.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old C library, so that the program runs wherever that or a later one is.
          - runner: ubuntu-24.04
            container: quay.io/pypa/manylinux_2_28_x86_64
          - runner: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
          - runner: macos-15
          - runner: macos-15-intel
          # The C runtime is built in, so that nothing else need be installed.
          - runner: windows-2025
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: dtolnay/rust-toolchain@stable
      - uses: astral-sh/setup-uv@v7
      - run: uv tool install maturin
      - run: scripts/release build
      - run: scripts/release finish
      - run: scripts/release try
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: target/release-files/puzzlefolio-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: target/release-files
          merge-multiple: true
      - run: scripts/release finish "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" target/release-files/* --draft --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

  # Set the repository's variable PUBLISH_WHEELS to "true" once PyPI trusts this workflow.
  wheels:
    if: vars.PUBLISH_WHEELS == 'true'
    needs: draft
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - uses: astral-sh/setup-uv@v7
      - run: uv publish --trusted-publishing always files/*.whl
