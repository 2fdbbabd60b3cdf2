name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel-and-site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: pip install . build
      - name: The tag must be the package's version
        run: test "$(pentacade --version)" = "pentacade ${GITHUB_REF_NAME#v}"
      - run: python -m build --wheel --outdir dist
      - run: pentacade web build --zip dist/pentacade-itch.zip
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-and-site
          path: dist/*
          if-no-files-found: error

  download:
    strategy:
      matrix:
        # A Linux download needs a system at least as new as the one that built it.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install ".[bundle]"
      - run: pentacade bundle dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*.zip
            dist/*.tar.xz
          if-no-files-found: error

  publish:
    needs: [wheel-and-site, download]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
