name: Each word overwrites what is there
steps:
  - 3 fox
  - 1 sun
  - 2 jet
  - type: a dim
    check: [overwrites, keeps-playing]
  - type: b cup
    check: [overwrites, keeps-playing]
  - type: c ink
    check: [overwrites, keeps-playing]
  - type: 1 lob
    check: [overwrites, keeps-playing]
  - type: 2 why
    check: [overwrites, keeps-playing]
  - type: 3 zag
    check: [overwrites, keeps-playing]
  - type: check
    check: [marks-wrong, goes-on-after-check]
  - type: exit
    check: [exit-ends]
