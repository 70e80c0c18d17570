# The game is over before the x, which is typed only into a program that still asks.
name: Stuck at three pegs
steps:
  - d a
  - k d
  - i b
  - b g
  - m d
  - d k
  - o m
  - f o
  - l n
  - o m
  - type: a f
    check: [empties-source, empties-jumped, fills-destination]
  - type: x
    check: [table, rating-3]
