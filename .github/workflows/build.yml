name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: build-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Pinned, since a newer clippy brings new warnings.
  RUSTUP_TOOLCHAIN: "1.95.0"

defaults:
  run:
    # On Windows, this puts `cp` on the path for the tests.
    shell: bash

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        task: [test, package, web --test]
    runs-on: ubuntu-24.04
    # The window tests are written for Debian 12, and a program built there runs on newer systems.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
      - run: rustup component add clippy rustfmt
      - uses: actions/setup-node@v5
        if: matrix.task == 'web --test'
        with:
          node-version: 20
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ strategy.job-index }}
      - run: cargo xtask ${{ matrix.task }}
      - uses: actions/upload-artifact@v4
        if: matrix.task == 'package'
        with:
          name: quarrel-Linux
          path: dist/quarrel-*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        if: matrix.task == 'web --test'
        with:
          path: dist/web

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
        task: [test, package]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 180
    steps:
      # The data is built into the program, and must be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      - uses: actions/setup-python@v6
        if: matrix.task == 'test'
        with:
          # The pinned numpy has no build for the newest Python.
          python-version: "3.11"
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.task }}
      - run: cargo xtask ${{ matrix.task }}
      - uses: actions/upload-artifact@v4
        if: matrix.task == 'package'
        with:
          name: quarrel-${{ runner.os }}
          path: dist/quarrel-*
          if-no-files-found: error

  publish:
    if: github.ref == 'refs/heads/main'
    needs: linux
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
