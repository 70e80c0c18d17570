name: A jump over an empty hole is refused
steps:
  - d a
  - type: a d
    check: [refuses-empty-jump, names-empty-jump]
  - type: m d
    check: [retry-works]
  - type: d m
    check: [refuses-empty-jump, names-empty-jump]
  - type: x
    check: [x-after-error, count-after-error]
