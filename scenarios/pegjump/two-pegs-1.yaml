name: Leaving with x at two pegs
steps:
  - d a
  - m d
  - o m
  - l n
  - g b
  - j h
  - f d
  - b g
  - g i
  - a f
  - f m
  - n l
  - type: x
    check: [table, x-shows-table, x-ends, rating-2]
