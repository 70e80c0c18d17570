# The game is over before the x, which is typed only into a program that still asks.
name: A game down to one peg
steps:
  - f a
  - o f
  - h c
  - n e
  - b i
  - g b
  - l n
  - c j
  - j h
  - a d
  - d m
  - n l
  - type: k m
    check: [empties-source, empties-jumped, fills-destination, ends-at-one]
  - type: x
    check: [table, table-on-win, rating-1]
