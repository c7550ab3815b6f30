name: Test on three systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # The runners come with Chrome, Firefox and rustup.
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth
      - run: npm test
        env:
          CIPHERBENCH_RUST: pinned
          # With CI set, a browser or program that a runner lacks would be an error, and not a named skip.
          CI: ''
