name: Solving the puzzle row by row
steps:
  - 2 war
  - 1 ago
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 3 eye
    check: [fills-row]
  - type: check
    check: [congratulates, win-ends]
