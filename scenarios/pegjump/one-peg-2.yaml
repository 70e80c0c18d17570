# The game is over before the x, which is typed only into a program that still asks.
name: Another game down to one peg
steps:
  - d a
  - i b
  - k d
  - l e
  - b g
  - c h
  - g i
  - j c
  - n l
  - a f
  - f m
  - l n
  - type: o m
    check: [empties-source, empties-jumped, fills-destination, ends-at-one]
  - type: x
    check: [table, table-on-win, rating-1]
