name: Leaving with x at three pegs
steps:
  - f a
  - o f
  - h j
  - m o
  - j c
  - b i
  - g b
  - k m
  - m f
  - c j
  - o f
  - type: x
    check: [table, x-shows-table, x-ends, rating-3]
