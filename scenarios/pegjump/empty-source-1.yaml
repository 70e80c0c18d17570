name: A move from an empty hole is refused
steps:
  - d a
  - k d
  - type: g b
    check: [refuses-empty-source, names-empty-source]
  - type: i b
    check: [retry-works]
  - type: i g
    check: [refuses-empty-source, names-empty-source]
  - type: x
    check: [count-after-error]
