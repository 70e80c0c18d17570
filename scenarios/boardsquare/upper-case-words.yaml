name: Right words typed in upper case
steps:
  - type: 1 AGO
    check: [upper-move]
  - type: 2 War
    check: [upper-move]
  - type: check
    check: [upper-word-counts]
  - type: Exit
    check: [upper-exit-ends]
