# Builds and tests the page, builds the package with the page in it, and publishes the page on the
# repository's GitHub Pages site. In the repository's settings, Pages must have "GitHub Actions" as
# its source.
name: Package and page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      ROLLSCOPE_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - name: Build and test the page
        run: ./run test-web
      - name: Build the package
        run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: build/package/*.tar.gz
          if-no-files-found: error
      - name: Lay out the site
        run: |
          mkdir build/site
          cp build/web/rollscope.html build/site/index.html
          cp build/package/*.tar.gz build/site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
