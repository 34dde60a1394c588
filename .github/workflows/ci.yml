name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The upload's runtime is built from Debian's source packages, so all of it runs in Debian.
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: debian:12
      options: --shm-size=2g
    steps:
      - name: Install Python and git
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends bzip2 ca-certificates curl git python-is-python3 python3-venv zstd
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # pip clones this checkout, to test installing from a git URL.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/pygame-wasm/downloads
            ~/.cache/pygame-wasm/extension-*
          key: web-runtime-${{ hashFiles('tools/web/runtime/pins.py', 'tools/web/runtime/extension.py') }}
      - name: Run the tests, and build the zips and the wheel
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: itch-io
          path: build/self-contained.zip
      - uses: actions/upload-artifact@v4
        with:
          name: small-zip
          path: build/web.zip
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*.whl

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: ./build.sh test
