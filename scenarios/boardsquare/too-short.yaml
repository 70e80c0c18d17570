name: Input that is too short is refused
steps:
  - type: 2 wa
    check: [refuses-short, asks-again]
  - type: a
    check: [refuses-short]
  - type: 1 ago
    check: [retry-works]
  - type: b ga
    check: [refuses-short]
  - type: ""
    check: [survives-empty-line]
  - type: exit
    check: [exit-ends]
