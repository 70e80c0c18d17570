name: Typing X at the first prompt
steps:
  - type: X
    check: [upper-x]
