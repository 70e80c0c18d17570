name: Typing exit at the first prompt
steps:
  - type: exit
    check: [exit-ends]
