name: Input with no such row or column is refused
steps:
  - type: 4 cat
    check: [refuses-start, asks-again]
  - type: d cat
    check: [refuses-start]
  - type: 0 cat
    check: [refuses-start]
  - type: 2 war
    check: [retry-works]
  - type: z zip
    check: [refuses-start]
  - type: exit
    check: [exit-ends]
