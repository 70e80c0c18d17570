name: A jump over an empty hole is refused on the other side
steps:
  - f a
  - type: j c
    check: [refuses-empty-jump, names-empty-jump]
  - type: d f
    check: [retry-works]
  - type: h c
    check: [refuses-empty-jump, names-empty-jump]
  - type: x
    check: [x-after-error, count-after-error]
