name: Each of the nine positions wrong by itself
steps:
  - 1 zgo
  - 2 war
  - 3 eye
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 1 azo
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 1 agz
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 2 zar
    check: [overwrites, keeps-playing]
  - type: 1 ago
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 2 wzr
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 2 waz
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 3 zye
    check: [overwrites, keeps-playing]
  - type: 2 war
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 3 eze
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: 3 eyz
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: exit
    check: [exit-ends]
