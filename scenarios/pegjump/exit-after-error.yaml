name: Typing x right after an error
steps:
  - type: k d
    check: [refuses-full-destination, names-full-destination]
  - type: x
    check: [x-after-error, count-after-error]
