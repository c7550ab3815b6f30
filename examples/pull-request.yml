# This goes in .github/workflows/. It needs check-speed.sh and Cipherbench's archive in the project's root.
name: Cipher speed

on: pull_request

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install the project's packages
        run: if [ -f package-lock.json ]; then npm ci; fi
      - name: Install Cipherbench
        run: npm install --no-save ./cipherbench-*.tgz
      - name: Compare with the base
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: bash check-speed.sh "$BASE" --markdown | tee -a "$GITHUB_STEP_SUMMARY"
