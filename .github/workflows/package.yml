name: Package

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only on systems as new as the one that made it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries to pack, and a screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgl1 libegl1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 \
            libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-randr0 libxcb-xkb1 \
            xvfb xdotool openbox imagemagick shared-mime-info
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress -y
      - run: python -m pip install ".[package]"
      - run: python packaging/build.py
      - name: Try the window and the commands
        if: runner.os == 'Linux'
        run: python packaging/smoke.py dist/Tertius/tertius
      - name: Try the commands
        if: runner.os == 'Windows'
        run: python packaging/smoke.py --no-window dist/Tertius/tertius.exe
      - name: Try the commands
        if: runner.os == 'macOS'
        run: python packaging/smoke.py --no-window dist/Tertius.app/Contents/MacOS/tertius
      - uses: actions/upload-artifact@v4
        with:
          name: Tertius-${{ runner.os }}
          path: dist/Tertius-*
          if-no-files-found: error
