name: A move from an empty hole is refused on the other side
steps:
  - f a
  - o f
  - type: c j
    check: [refuses-empty-source, names-empty-source]
  - type: x
    check: [x-after-error, count-after-error]
