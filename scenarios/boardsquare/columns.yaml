name: Solving the puzzle column by column
steps:
  - type: a awe
    check: [fills-column, asks-again, shows-board-again]
  - type: c ore
    check: [fills-column, asks-again, shows-board-again]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: b gay
    check: [fills-column]
  - type: check
    check: [congratulates, win-ends]
