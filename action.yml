name: samplerun
description: Grades an interactive console program, and shows the score and its reasons in the job summary.
branding: { icon: terminal, color: green }

inputs:
  assignment:
    description: A built-in assignment, or the path of one. By default it is found in the repository.
    default: ""
  path:
    description: A source file, a folder or an archive. By default it is found in the repository.
    default: ""
  min-score:
    description: The step fails below this score. By default that is full marks.
    default: ""
  strict:
    description: With "true", lines must also match to the letter.
    default: "false"

outputs:
  score:
    description: The score, with at most two decimals. It is also set when the step fails for a low score.
    value: ${{ steps.check.outputs.score }}
  max:
    description: Full marks.
    value: ${{ steps.check.outputs.max }}

runs:
  using: composite
  steps:
    - name: Build samplerun
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        [ -f dist/fingerprint ] || npm ci --include=dev --no-audit --no-fund --loglevel=error
    - name: Grade
      id: check
      shell: bash
      # Inputs go through the environment, so that none can become part of the script.
      env:
        ASSIGNMENT: ${{ inputs.assignment }}
        SUBMISSION: ${{ inputs.path }}
        MIN_SCORE: ${{ inputs.min-score }}
        STRICT: ${{ inputs.strict }}
      run: |
        node "$GITHUB_ACTION_PATH/dist/cli.js" check "$ASSIGNMENT" "$SUBMISSION" --github \
          --strict="$STRICT" ${MIN_SCORE:+--min-score "$MIN_SCORE"}
