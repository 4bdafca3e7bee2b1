# Add to .gitlab-ci.yml. Set the first two variables to the repository and commit of Probity that you use,
# and keep the credentials that probity.yaml names as masked CI/CD variables.
probity:
  image: node:24
  variables:
    PROBITY_REPOSITORY: https://git.example.com/OWNER/probity.git
    PROBITY_COMMIT: COMMIT
    PROBITY_PREFIX: /opt/probity
  before_script:
    - npm install --prefix "$PROBITY_PREFIX" "git+$PROBITY_REPOSITORY#$PROBITY_COMMIT"
    - export PATH="$PROBITY_PREFIX/node_modules/.bin:$PATH"
  script:
    - code=0
    - probity scan --fail-on high --json probity-reports/report.json --html probity-reports/report.html || code=$?
    - if [ "$code" != 2 ]; then probity report latest --format junit --out probity-reports/report.xml; fi
    - exit "$code"
  artifacts:
    when: always
    paths: [probity-reports]
    reports:
      junit: probity-reports/report.xml
