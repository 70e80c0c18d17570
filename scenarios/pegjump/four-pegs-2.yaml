name: Leaving at four pegs by another route
steps:
  - f a
  - d f
  - l e
  - j c
  - c h
  - k d
  - i g
  - d k
  - a d
  - n l
  - type: x
    check: [table, x-shows-table, x-ends, rating-4]
