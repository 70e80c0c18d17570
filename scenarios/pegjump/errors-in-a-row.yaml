name: Several wrong moves in a row are all refused
steps:
  - d a
  - k d
  - type: b g
    check: [refuses-empty-source, names-empty-source]
  - type: c h
    check: [refuses-again]
  - type: d k
    check: [refuses-again]
  - type: b g
    check: [refuses-again]
  - type: d p
    check: [refuses-again]
  - type: q b
    check: [refuses-again]
  - type: i b
    check: [retry-works]
  - type: x
    check: [count-after-error]
