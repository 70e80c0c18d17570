name: Leaving with x at four pegs
steps:
  - d a
  - f d
  - o f
  - g b
  - n e
  - l n
  - a d
  - e l
  - c j
  - k m
  - type: x
    check: [table, x-shows-table, x-ends, rating-4]
