name: Typing x at the first prompt
steps:
  - type: x
    check: [table, x-shows-table, x-ends, rating-many]
