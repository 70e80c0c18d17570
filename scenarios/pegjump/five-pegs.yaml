name: Leaving with x at five pegs
steps:
  - f a
  - d f
  - k d
  - n e
  - h c
  - b g
  - l n
  - o m
  - f o
  - type: x
    check: [table, x-shows-table, x-ends, rating-many]
