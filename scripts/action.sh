#!/usr/bin/env bash
# The scan step of action.yml. It records the exit code, and the step after it fails the job.
set -euo pipefail

probity() { node "$GITHUB_ACTION_PATH/dist/cli.cjs" "$@"; }
output() { printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"; }
refuse() {
  echo "::error::$1"
  output exit-code 2
  exit
}

directory=${INPUT_OUTPUT_DIRECTORY:-probity-reports}
[[ $directory != *[$'\r\n']* ]] || refuse "output-directory must be one line."

report_flags=(--config="${INPUT_CONFIG:-probity.yaml}")
case $INPUT_REDACT in
  true | True | TRUE) report_flags+=(--redact) ;;
  false | False | FALSE | "") ;;
  *) refuse "redact must be true or false." ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

scan_flags=(--json="$scratch/report.json")
add_flag() { [[ -z $2 ]] || scan_flags+=("--$1=$2"); }
add_flag config "$INPUT_CONFIG"
add_flag profile "$INPUT_PROFILE"
add_flag pack "$INPUT_PACK"
add_flag fail-on "$INPUT_FAIL_ON"
add_flag min-coverage "$INPUT_MIN_COVERAGE"
add_flag baseline "$INPUT_BASELINE"
add_flag max-minutes "$INPUT_MAX_MINUTES"
add_flag max-spend "$INPUT_MAX_SPEND"

# The log quotes the target, whose words the runner must not take for workflow commands.
token=$(node -p 'crypto.randomUUID()')
echo "::stop-commands::$token"
code=0
probity scan "${scan_flags[@]}" 2>&1 || code=$?
echo "::$token::"

# A report left by an earlier run must not pass for this one's.
rm -f -- "$directory"/report.{json,sarif,xml,html}

if [[ ! -f $scratch/report.json ]]; then
  echo "Probity made no report (exit code $code). The step's log says why." >>"$GITHUB_STEP_SUMMARY"
  output exit-code "$code"
  exit
fi

IFS=, read -r id score band < <(
  node -p 'const { id, score, band } = require(process.argv[1]); [id, score, band].join()' "$scratch/report.json"
)
output score "$score"
output band "$band"
output exit-code "$code"

probity report "$id" "${report_flags[@]}" --format=md >>"$GITHUB_STEP_SUMMARY"
probity report "$id" "${report_flags[@]}" --out="$directory/report.html"
for format in json sarif junit; do
  file=$directory/report.${format/junit/xml}
  probity report "$id" "${report_flags[@]}" --format="$format" --out="$file"
  output "$format" "$file"
done
