name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - if: runner.os == 'Linux'
        name: Install, lint, check types and test
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run
      - if: runner.os != 'Linux'
        run: npm ci
      - if: runner.os != 'Linux'
        run: npm test
      - run: npm run test:install

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - id: sound
        uses: ./
        with:
          assignment: pegjump
          path: fixtures/submissions/pegjump/ok-own-banner-endless-at-eof
      - id: faulty
        uses: ./
        continue-on-error: true
        with:
          assignment: boardsquare
          path: fixtures/submissions/boardsquare/no-length-check
      - name: The sound program passed, and the faulty one failed with a score
        env:
          SOUND: ${{ steps.sound.outputs.score }}
          FAULTY: ${{ steps.faulty.outputs.score }}
          OUTCOME: ${{ steps.faulty.outcome }}
        run: test "$SOUND" = 55 && test -n "$FAULTY" && test "$OUTCOME" = failure
