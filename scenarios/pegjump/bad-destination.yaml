name: A destination outside a to o is refused
steps:
  - type: f p
    check: [refuses-bad-destination, names-bad-destination]
  - type: f a
    check: [retry-works]
  - type: d z
    check: [refuses-bad-destination, names-bad-destination]
  - type: o f
    check: [retry-works]
  - type: h q
    check: [refuses-bad-destination, names-bad-destination]
  - type: x
    check: [x-after-error, count-after-error]
