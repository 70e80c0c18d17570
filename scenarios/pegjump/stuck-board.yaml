# The game is over before the x, which is typed only into a program that still asks.
name: Stuck at six pegs
steps:
  - d a
  - k d
  - m k
  - d m
  - n l
  - e n
  - k m
  - type: n l
    check: [empties-source, empties-jumped, fills-destination]
  - type: x
    check: [table, rating-many]
