name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: node:26-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: bash .ci/run
      - name: Test the window in Electron
        run: |
          apt-get update -qq
          apt-get install -y -qq xvfb xauth libgtk-3-0
          npx install-electron
          ELECTRON_BINARY=$(node -p "require('electron')") xvfb-run -a npx vitest run test/e2e

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: npm test
      - name: Test the window in Electron
        run: |
          npx install-electron
          ELECTRON_BINARY=$(node -p "require('electron')") npx vitest run test/e2e
