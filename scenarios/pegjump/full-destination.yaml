name: A move onto a peg is refused
steps:
  - type: l n
    check: [refuses-full-destination, names-full-destination]
  - type: f a
    check: [retry-works]
  - type: b g
    check: [refuses-full-destination, names-full-destination]
  - type: h c
    check: [retry-works]
  - type: d a
    check: [refuses-full-destination, names-full-destination]
  - type: x
    check: [x-after-error, count-after-error]
