# Builds and tests the installers of all three systems. A tag v… also makes a draft release of them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:
    inputs:
      edition:
        description: For a team edition, a folder of this repository with guidelines.md, relation-sets.json or models
        required: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            arch: x64
            app: release/linux-unpacked/clauseworks-desktop
            display: xvfb-run --auto-servernum
          - os: windows-2025
            arch: x64
            app: release/win-unpacked/Clauseworks.exe
          - os: macos-15
            arch: arm64 x64
            app: release/mac-arm64/Clauseworks.app/Contents/MacOS/Clauseworks
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npx install-electron

      - name: Build the installers
        env:
          EDITION: ${{ inputs.edition }}
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          MAINTAINER: ${{ github.repository_owner }} <${{ github.repository_owner }}@users.noreply.github.com>
        run: >-
          npm run dist -- --arch ${{ matrix.arch }} --homepage "$HOMEPAGE" --maintainer "$MAINTAINER"
          ${EDITION:+--edition "$EDITION"}

      - name: Run the end-to-end suite in Electron
        env:
          CLAUSEWORKS_E2E: electron
        run: ${{ matrix.display }} npx vitest run --project e2e

      - name: Start the packed app
        env:
          CLAUSEWORKS_APP: ${{ github.workspace }}/${{ matrix.app }}
        run: ${{ matrix.display }} npx vitest run --config test/release/vitest.config.ts desktop

      - name: Start the AppImage, without libfuse2
        if: runner.os == 'Linux'
        run: |
          if dpkg --status libfuse2t64 >/dev/null 2>&1; then sudo apt-get remove --yes libfuse2t64; fi
          images=("$PWD"/release/*.AppImage)
          CLAUSEWORKS_APP="${images[0]}" xvfb-run --auto-servernum \
            npx vitest run --config test/release/vitest.config.ts desktop

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: release/clauseworks-*
          if-no-files-found: error

  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci --ignore-scripts
      - run: npm test -- --project unit
      - run: npm pack
      - run: npx vitest run --config test/release/vitest.config.ts
      - run: for file in clauseworks-*.tgz; do sha256sum "$file" >"$file.sha256"; done
      - uses: actions/upload-artifact@v5
        with:
          name: npm
          path: clauseworks-*.tgz*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [desktop, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Gather and verify the checksums
        run: |
          cat ./*.sha256 >SHA256SUMS
          rm -f ./*.sha256 ./*.blockmap
          sha256sum --check SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes clauseworks-* SHA256SUMS
