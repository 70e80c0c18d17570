# "q n" has two faults, and a program may name either, so it carries no points.
name: The handout's sample run
sample: true
steps:
  - type: D a
    check: [upper-source, upper-jumped, upper-destination]
  - type: K D
    check: [upper-source, upper-jumped, upper-destination]
  - i g
  - type: n p
    check: [refuses-bad-destination, names-bad-destination]
  - type: q n
    check: []
  - type: j h
    check: [refuses-again]
  - type: b i
    check: [refuses-again]
  - type: l n
    check: [refuses-again]
  - type: g b
    check: [retry-works]
  - type: a d
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: c h
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: l e
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: j c
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: c h
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: n l
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: d m
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: l n
    check: [empties-source, empties-jumped, fills-destination, keeps-playing]
  - type: o m
    check: [empties-source, empties-jumped, fills-destination, ends-at-one]
  # Typed only into a program that has not ended by itself.
  - type: x
    check: [table, table-on-win]
