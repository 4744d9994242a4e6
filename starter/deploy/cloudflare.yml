# Builds the site and publishes it on Cloudflare Pages: after each push, each day, and on request.
# Cloudflare's own builder has no Rust, so the build runs on GitHub.
#
# Once:
#   In puzzlefolio.toml, set clean_urls = true and base_url.
#   At Cloudflare, create a Pages project for Direct Upload, and an API token that may edit Pages.
#   In the repository's Settings > Secrets and variables > Actions, add
#     the secrets CLOUDFLARE_API_TOKEN and CLOUDFLARE_ACCOUNT_ID,
#     the variable CLOUDFLARE_PROJECT, which is the project's name, and
#     the variables PUZZLEFOLIO_REPOSITORY and PUZZLEFOLIO_COMMIT, the git address and the commit
#     that you installed puzzlefolio from.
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

concurrency:
  group: deploy

jobs:
  deploy:
    runs-on: ubuntu-latest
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
      - name: Build
        run: puzzlefolio build --only site
      - uses: cloudflare/wrangler-action@v4
        with:
          apiToken: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          accountId: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          command: pages deploy output/site --project-name=${{ vars.CLOUDFLARE_PROJECT }} --branch=main
