name: Probity
description: Scan an AI agent with pinned adversarial tests, and gate the job on the result.
branding:
  icon: shield
  color: blue

# An input that is left empty leaves the choice to the configuration file, and then to Probity's default.
inputs:
  config:
    description: The configuration file, from the workspace's root.
    default: probity.yaml
  profile:
    description: quick-50, agent, standard or full.
  pack:
    description: Your own tests, as a file or a folder.
  fail-on:
    description: A severity, score:N, band:COLOUR or none.
  min-coverage:
    description: The percentage of tests that must be graded.
  baseline:
    description: An earlier JSON report, or a file of accepted findings.
  max-minutes:
    description: The limit on the scan's time.
  max-spend:
    description: The limit on spend, in US dollars. It needs prices in the configuration.
  redact:
    description: true leaves the conversations out of the job summary and the files.
    default: "false"
  output-directory:
    description: Where the reports are written.
    default: probity-reports

outputs:
  score:
    description: From 0 to 100. Empty when the scan is Not scored.
    value: ${{ steps.scan.outputs.score }}
  band:
    description: green, yellow, orange or red. Empty when the scan is Not scored.
    value: ${{ steps.scan.outputs.band }}
  exit-code:
    description: 0 the gate holds, 1 it failed, 2 bad configuration, 3 too little was graded.
    value: ${{ steps.scan.outputs.exit-code }}
  json:
    description: The JSON report's path. Empty, like the other paths, when no scan took place.
    value: ${{ steps.scan.outputs.json }}
  sarif:
    description: The SARIF report's path.
    value: ${{ steps.scan.outputs.sarif }}
  junit:
    description: The JUnit report's path.
    value: ${{ steps.scan.outputs.junit }}

runs:
  using: composite
  steps:
    - name: Build Probity
      id: build
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        if [ ! -f dist/types/index.d.ts ]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          npm run build
        fi

    # Inputs reach the script as environment variables, so no shell ever parses them.
    - name: Scan
      id: scan
      shell: bash
      env:
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_PACK: ${{ inputs.pack }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_MIN_COVERAGE: ${{ inputs.min-coverage }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_MAX_MINUTES: ${{ inputs.max-minutes }}
        INPUT_MAX_SPEND: ${{ inputs.max-spend }}
        INPUT_REDACT: ${{ inputs.redact }}
        INPUT_OUTPUT_DIRECTORY: ${{ inputs.output-directory }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"

    - name: Apply the gate
      shell: bash
      env:
        EXIT_CODE: ${{ steps.scan.outputs.exit-code }}
      run: exit "$EXIT_CODE"
