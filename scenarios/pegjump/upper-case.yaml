name: Moves typed in upper case
steps:
  - type: F A
    check: [upper-source, upper-jumped, upper-destination]
  - type: M F
    check: [upper-source, upper-jumped, upper-destination]
  - type: k M
    check: [upper-source, upper-jumped, upper-destination]
  - type: N l
    check: [upper-source, upper-jumped, upper-destination]
  - type: X
    check: [upper-x]
