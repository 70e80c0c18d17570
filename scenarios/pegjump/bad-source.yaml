name: A source outside a to o is refused
steps:
  - type: p a
    check: [refuses-bad-source, names-bad-source]
  - type: d a
    check: [retry-works]
  - type: z d
    check: [refuses-bad-source, names-bad-source]
  - type: k d
    check: [retry-works]
  - type: q g
    check: [refuses-bad-source, names-bad-source]
  - type: x
    check: [x-after-error, count-after-error]
