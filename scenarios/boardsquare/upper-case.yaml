name: Moves typed in upper case
steps:
  - type: A dog
    check: [upper-move]
  - type: b SUN
    check: [upper-move]
  - type: C Ink
    check: [upper-move]
  - type: EXIT
    check: [upper-exit-ends]
