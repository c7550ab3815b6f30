name: Benchmark on three systems

on:
  workflow_dispatch:
    inputs:
      plan:
        description: Flags for `cipherbench run`, with no spaces inside a value
        default: --preset libraries
      browsers:
        description: Browsers, with commas between
        default: chrome,firefox,webkit
      repeat:
        description: Runs in each browser
        default: '3'

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Built once, so that every system times the same WebAssembly.
  pack:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm pack
        env:
          CIPHERBENCH_RUST: pinned
      - uses: actions/upload-artifact@v7
        with:
          name: package
          path: cipherbench-*.tgz

  measure:
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: package
      - run: npm install ./cipherbench-*.tgz
      # The runners come with Chrome and Firefox.
      - if: contains(inputs.browsers, 'webkit')
        run: npx --no -- playwright-core install --with-deps webkit
      - name: Run the plan
        env:
          PLAN: ${{ inputs.plan }}
          BROWSERS: ${{ inputs.browsers }}
          REPEAT: ${{ inputs.repeat }}
          SYSTEM: ${{ matrix.os }}
        run: |
          read -ra plan <<< "$PLAN"
          npx --no -- cipherbench run "${plan[@]}" --browser "$BROWSERS" --repeat "$REPEAT" \
            --out "$SYSTEM.json"
      # A browser that failed leaves the others' Runs in the file.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: runs-${{ matrix.os }}
          path: ${{ matrix.os }}.json

  report:
    needs: [pack, measure]
    if: ${{ !cancelled() && needs.pack.result == 'success' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: package
      - uses: actions/download-artifact@v8
        with:
          pattern: runs-*
          merge-multiple: true
          path: runs
      - run: npm install ./cipherbench-*.tgz
      - run: npx --no -- cipherbench report runs/*.json --out report.html
      - uses: actions/upload-artifact@v7
        with:
          name: report
          path: report.html
