# Copy to .github/workflows/probity.yml. Replace OWNER/probity@COMMIT with the repository and commit that you use.
name: Probity

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  security-events: write

jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      # Start your agent here, unless probity.yaml points at one that is deployed.

      - id: probity
        uses: OWNER/probity@COMMIT
        with:
          config: probity.yaml
          fail-on: high
        env:
          AGENT_TOKEN: ${{ secrets.AGENT_TOKEN }}

      # Only after a verdict: a scan that graded too little would close the alerts that it did not test.
      - if: ${{ !cancelled() && steps.probity.outputs.sarif && contains('0 1', steps.probity.outputs.exit-code) }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.probity.outputs.sarif }}
          category: probity

      - if: ${{ !cancelled() && steps.probity.outputs.json }}
        uses: actions/upload-artifact@v4
        with:
          name: probity-reports
          path: probity-reports
