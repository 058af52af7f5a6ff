name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  installer:
    needs: test
    strategy:
      fail-fast: false
      # Native modules are those of the machine that builds, so each architecture has its own runner.
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04, ubuntu-22.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - name: Compile sqlite3 against this runner's glibc
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libsecret-1-dev
          echo npm_config_build_from_source=true >> "$GITHUB_ENV"
      - run: npm ci && npm ci --prefix packaging
      - name: Build
        env:
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          # electron-builder would take an empty value for the path of a certificate.
          [ -n "$CSC_LINK" ] || unset CSC_LINK
          [ -n "$WIN_CSC_LINK" ] || unset WIN_CSC_LINK
          npm run build --prefix packaging

      - name: Install silently and start
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item packaging/dist/deskhand-*.exe).FullName -ArgumentList '/S', '/allusers'
          node packaging/smoke-test.mjs "$env:ProgramFiles\Deskhand\Deskhand.exe"
      - name: Install silently and start
        if: runner.os == 'macOS'
        run: |
          sudo installer -pkg packaging/dist/deskhand-*.pkg -target /
          node packaging/smoke-test.mjs /Applications/Deskhand.app/Contents/MacOS/Deskhand
      - name: Install silently and start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y xvfb ./packaging/dist/deskhand-*.deb
          xvfb-run -a node packaging/smoke-test.mjs /opt/Deskhand/deskhand

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            packaging/dist/deskhand-*
            !packaging/dist/*.blockmap

  draft:
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum deskhand-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes deskhand-* SHA256SUMS
