name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Prepare a Linux desktop
        if: runner.os == 'Linux'
        # The app runs unpackaged here, so its sandbox needs the user namespaces that Ubuntu closes.
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xdotool x11-xkb-utils openbox libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run build
      - name: Download the official Electron, or fail
        run: node node_modules/electron/install.js
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test

  # Apart from the tests, so that a test that fails on one system does not withhold its installer.
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: kaboom-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg

  install:
    name: Install and play the Linux and npm packages
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: sudo env "PATH=$PATH" npm run test:package
