name: check and exit in any letter case
steps:
  - type: check
    check: [check-answers, marks-wrong, asks-again]
  - type: CHECK
    check: [upper-check-answers]
  - type: Check
    check: [upper-check-answers]
  - type: EXIT
    check: [upper-exit-ends]
