# Copy this to .github/workflows/ in the repository of your own cipher. It expects `npm run build` to
# write an engine module to dist/engine.js, and Cipherbench to be among the devDependencies.
name: Speed

on: pull_request

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/checkout@v7
        with:
          path: new
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci && npm run build
        working-directory: base
      - run: npm ci && npm run build
        working-directory: new
      # Both modules take turns in one browser, so the runner's pace affects them alike.
      - name: Compare the two
        working-directory: new
        run: |
          npx --no -- cipherbench compare ../base/dist/engine.js dist/engine.js --browser chrome \
            --size 4KiB --fail-slower 10% --markdown | tee -a "$GITHUB_STEP_SUMMARY"
