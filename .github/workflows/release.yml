# A tag such as v0.1.0 publishes the zip for Windows, the page's zip, and the site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      MALPAN_DOWNLOAD: ${{ github.server_url }}/${{ github.repository }}/releases/latest/download/malpan-windows.zip
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - name: The tag is the project's version
        run: grep -F "project(malpan VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: make windows && cmake --build build --target site
      - name: Gather them under names that stay the same
        run: |
          mkdir -p out/files out/site
          cp build/windows/malpan-*-windows.zip out/files/malpan-windows.zip
          cp build/malpan-*-site.zip out/files/malpan-page.zip
          cp -R build/malpan.html build/malpan-runtimes out/site
          cp build/malpan.html out/site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: files
          path: out/files
      - uses: actions/upload-pages-artifact@v3
        with:
          path: out/site

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    outputs:
      address: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: [build, site]
    # The zips are published even where the repository has no Pages.
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      SITE: ${{ needs.site.outputs.address }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: files
      - run: |
          {
            [ -z "$SITE" ] || echo "- 설치 없이 바로 쓰기 / In your browser: $SITE"
            echo "- malpan-windows.zip: 압축을 풀고 malpan.exe를 더블 클릭하세요. / Unpack it, and double-click malpan.exe."
            echo "- malpan-page.zip: 압축을 풀고 malpan.html을 여세요. / Unpack it, and open malpan.html."
          } >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md malpan-windows.zip malpan-page.zip
