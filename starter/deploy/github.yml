# Builds the site and publishes it on GitHub Pages: after each push, each day, and on request.
#
# Once, in the repository's Settings:
#   Pages > Build and deployment > Source: choose "GitHub Actions".
#   Secrets and variables > Actions > Variables: add PUZZLEFOLIO_REPOSITORY and PUZZLEFOLIO_COMMIT,
#   the git address and the commit that you installed puzzlefolio from.
name: Deploy

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 0 * * *" # In UTC. Choose a time soon after midnight in the site's timezone.
  workflow_dispatch:

permissions:
  actions: write
  contents: read
  id-token: write
  pages: write

concurrency:
  group: deploy

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      # GitHub turns a schedule off after 60 days with no commit, unless it is turned on again.
      - name: Keep the schedule running
        if: github.event_name == 'schedule'
        run: gh workflow enable "$GITHUB_WORKFLOW" --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/checkout@v7
      - id: installed
        uses: actions/cache@v6
        with:
          path: ~/.cargo/bin/puzzlefolio
          key: puzzlefolio-${{ vars.PUZZLEFOLIO_COMMIT }}
      - name: Install puzzlefolio
        if: steps.installed.outputs.cache-hit != 'true'
        run: cargo install --locked --git "${REPOSITORY:?see the top of this file}" --rev "${COMMIT:?see the top of this file}"
        env:
          REPOSITORY: ${{ vars.PUZZLEFOLIO_REPOSITORY }}
          COMMIT: ${{ vars.PUZZLEFOLIO_COMMIT }}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        run: puzzlefolio build --only site --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site
          include-hidden-files: true
      - id: published
        uses: actions/deploy-pages@v5
