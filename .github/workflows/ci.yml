# Tests every change. A push to main also publishes the web site, and a tag such
# as v1.2.0 becomes a release with the packages. See tools/release/README.md.
name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
          check-latest: true
      # This is `make test`, but Windows has no make of its own.
      - run: go test -vet=off ./...
        env:
          CGO_ENABLED: "0"

  # The three parts of `make check`.
  check:
    strategy:
      fail-fast: false
      matrix:
        part: [static, integration, e2e]
    runs-on: ubuntu-latest
    # `make setup` installs what the tests need from Debian's packages.
    container:
      image: golang:1.26-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Let git trust and clone a checkout that the runner's user owns
        run: git config --global --add safe.directory '*'
      - run: make -k ${{ matrix.part }}

  packages:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the version comes from the tags
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
          check-latest: true
      # The site that is published names its preview picture in full. A release's may go on any host.
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
      - run: make dist
        env:
          TWENTY48_SITE: ${{ steps.pages.outputs.base_url }}
          TWENTY48_MAINTAINER: ${{ vars.TWENTY48_MAINTAINER }}
          EDITION: ${{ vars.TWENTY48_EDITION }}
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            dist/SHA256SUMS
            dist/twenty48*
          if-no-files-found: error

  site:
    if: github.ref == 'refs/heads/main'
    needs: [test, check, packages]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: site
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - run: unzip twenty48-web.zip
      - id: pages
        uses: actions/configure-pages@v6
      # A deployment replaces every file of the site.
      - run: sh scripts/keep-old-parts.sh "$SITE" twenty48-web
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: twenty48-web
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [test, check, packages]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - run: sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$PRERELEASE" SHA256SUMS twenty48*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
