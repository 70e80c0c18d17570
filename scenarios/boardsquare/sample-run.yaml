name: The handout's sample run
sample: true
steps:
  - type: b yay
    check: [fills-column, asks-again, shows-board-again]
  - 2 war
  - 3 eye
  - type: check
    check: [check-answers, marks-wrong, goes-on-after-check]
  - type: d oop
    check: [refuses-start]
  - type: 3 eyes
    check: [refuses-long]
  - type: 1 ago
    check: [overwrites]
  - type: check
    check: [congratulates, win-ends]
