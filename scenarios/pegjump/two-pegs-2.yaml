# The game is over before the x, which is typed only into a program that still asks.
name: Stuck at two pegs
steps:
  - f a
  - o f
  - h j
  - j c
  - b i
  - g b
  - m f
  - k m
  - a d
  - m o
  - c j
  - type: o f
    check: [empties-source, empties-jumped, fills-destination]
  - type: x
    check: [table, rating-2]
