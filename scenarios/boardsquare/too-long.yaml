# "chalk" is not graded. It shows what the program says to a word that only looks like "check".
name: Input that is too long is refused
steps:
  - type: 1 agos
    check: [refuses-long]
  - type: b garden
    check: [refuses-long]
  - type: chalk
    check: []
  - type: Exit
    check: [upper-exit-ends]
