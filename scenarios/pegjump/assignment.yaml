# yaml-language-server: $schema=../../schema/assignment.json
# Program 2, Peg Jump, by Dale Reed of UIC. docs/rulings.md says how the handout is read.
format: 1
id: pegjump
title: Peg Jump
points: 55
file: pegJump{netid}.c
reference: ../../reference/pegjump
goldens: ../../fixtures/golden/pegjump

rules:
  turn-in: { deduction: 5 }
  no-arrays: { deduction: 0 }

words:
  source:
    &source [
      source,
      src,
      start*,
      origin*,
      first,
      1st,
      initial,
      from,
      beginning,
      peg to move,
      piece to move,
      peg you,
      piece you,
      moving from,
      jumping from,
      picked,
      selected,
    ]
  destination:
    &destination [
      destination,
      dest,
      dst,
      target,
      second,
      2nd,
      land*,
      end,
      ending,
      final,
      goal,
      onto,
      into,
      move to,
      moving to,
      jump to,
      jumping to,
      go to,
      going to,
      to position,
      to spot,
      to letter,
      to location,
      to hole,
      to space,
      invalid to,
      youre going,
      you are going,
      where to,
      new position,
      new spot,
      arriv*,
      to go,
      to must,
      to is,
      to value,
      to should,
    ]
  range:
    &range [
      invalid,
      valid,
      illegal,
      bad,
      wrong,
      incorrect,
      unknown,
      range,
      bounds,
      exist*,
      no such,
      letter,
      character,
      off the board,
      on the board,
      on board,
      outside,
      not a position,
      between a,
      a o,
      a to o,
      a through o,
      a and o,
      dont know,
      do not know,
      recogni*,
      unrecogni*,
      nonexist*,
      a real,
      board position,
      on this board,
      off board,
      not a spot,
      not a space,
      not a location,
      isnt a position,
      isnt a spot,
      not allowed,
      too big,
      too high,
      limits,
    ]
  nothing:
    &nothing [
      empty,
      blank,
      vacant,
      unoccupied,
      nothing,
      no peg,
      no piece,
      no pin,
      have a,
      has a,
      hold a,
      contain*,
      needs a,
      need a,
      missing,
      not a peg,
      isnt a peg,
      must be a peg,
      with a peg,
      with a piece,
      from a peg,
      on a peg,
      from a hole,
      be a peg,
      be a piece,
      just a hole,
      only a hole,
      is a hole,
      isnt there,
      not there,
      no one,
      lacks,
      without a,
    ]
  taken:
    &taken [
      occupied,
      taken,
      full,
      filled,
      already,
      blocked,
      in the way,
      not empty,
      isnt empty,
      not free,
      not open,
      in use,
      not vacant,
      isnt free,
      isnt open,
      no room,
      something in,
      something there,
    ]
  room: &room [empty, blank, vacant, unoccupied, free, open, clear, peg, piece, a hole, an o]
  over:
    &over [
      over,
      jumped,
      middle,
      hop,
      leap,
      capture*,
      in between,
      peg between,
      piece between,
      hole between,
      space between,
      between them,
      between those,
      between the,
      jump a,
      jump an,
      jump another,
      to jump,
      jumping a,
      being jumped,
      skip*,
    ]
  peg: &peg [peg, piece, pin, something, nothing, empty, blank, vacant, hole, occupied, anything, unoccupied]

readers:
  board:
    kind: grid
    rows: [1, 2, 3, 4, 5]
    symbols: +o
    labels: [A, BC, DEF, GHIJ, KLMNO]
    names: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O]
  error:
    kind: message
    classes:
      the source is not a letter from a to o:
        - { has: [*source, *range], lacks: [*nothing, *taken, [over, middle, jumped]] }
      the destination is not a letter from a to o:
        - { has: [*destination, *range], lacks: [*nothing, *taken, [over, middle, jumped]] }
      the source has no peg:
        - { has: [*source, *nothing], lacks: [[over, middle, jumped, between, must be empty]] }
        - { has: [*source, [occupied, filled]], lacks: [*destination, [already]] }
        - {
            has: [[no peg, no piece, nothing, isnt a peg, empty, isnt there, not there], [move, pick up, jump with]],
            lacks: [*destination, *over],
          }
        - {
            has: [[no peg, no piece, isnt a peg, not a peg, dont have a, not have a], [there, at, in that, on that]],
            lacks: [*destination, *over],
          }
        - { has: [*source, [must be a]], lacks: [*destination, *range, *over] }
      the destination is not empty:
        - {
            has: [*destination, *room],
            lacks: [[over, middle, jumped, no peg, no piece, source, from, letter, range, off]],
          }
        - { has: [*taken], lacks: [[source, over, middle, jumped, must be occupied, not occupied]] }
        - { has: [*destination, *taken] }
      there is no peg to jump over:
        - {
            has: [*over, *peg],
            lacks: [[jump with, jump from, jump to, jump into, jump onto, to jump with, between a and o, between a o]],
          }
        - { has: [[no peg, no piece, nothing, empty, blank], [between]], lacks: [[a and o, a o, a to o]] }
        - { has: [[over, middle, jumped], *peg] }
        - { has: [[jump anything, jump nothing, jump has no, jump something, jumping nothing]], lacks: [*source] }
    vague:
      [
        invalid,
        illegal,
        bad,
        wrong,
        incorrect,
        error,
        valid,
        legal,
        allowed,
        possible,
        not,
        isnt,
        cant,
        cannot,
        move,
        input,
        entry,
        choice,
        that,
        thats,
        this,
        is,
        was,
        a,
        an,
        the,
        you,
        your,
        do,
        make,
        made,
        please,
        try,
        retry,
        again,
        another,
        enter,
        re,
        reenter,
        sorry,
        oops,
        nope,
        no,
        go,
        once,
        more,
        have,
        user,
      ]
  table:
    kind: table
    keys: [">4", "4", "3", "2", "1"]
  closing:
    kind: lookup
    table: table

ordinary:
  [empties-source, empties-jumped, fills-destination, asks-again, shows-board-again, keeps-playing, prompts-again]

stages:
  - id: board
    title: Show the board
    points: 0
    behaviour: false
    checks:
      - { id: opening-board, title: The opening board is shown, kind: shows, want: grid, at: opening }
      - {
          id: position-letters,
          title: The position letters stand beside it,
          kind: shows,
          want: labels,
          at: opening,
          needs: opening-board,
        }

  - id: input
    title: Read a move
    points: 0
    behaviour: false
    checks:
      - { id: reads-move, title: The program waits for a move, kind: flow, want: asks, at: opening }

  - id: move
    title: Make a move
    points: 15
    essential: true
    checks:
      - { id: empties-source, title: A jump empties the hole it starts from, points: 4, kind: change, cells: typed-1 }
      - { id: empties-jumped, title: A jump removes the jumped peg and no other, points: 4, kind: change, cells: rest }
      - { id: fills-destination, title: A jump fills the hole it lands in, points: 4, kind: change, cells: typed-2 }
      - { id: upper-source, title: A move in upper case empties its source, points: 1, kind: change, cells: typed-1 }
      - { id: upper-jumped, title: A move in upper case removes the jumped peg, points: 1, kind: change, cells: rest }
      - {
          id: upper-destination,
          title: A move in upper case fills its destination,
          points: 1,
          kind: change,
          cells: typed-2,
        }

  - id: loop
    title: Play in a loop
    points: 10
    behaviour: false
    checks:
      - { id: asks-again, title: The program asks for another move, points: 3, kind: flow, want: asks, pass: any-try }
      - {
          id: shows-board-again,
          title: The board is shown after every move,
          points: 3,
          kind: flow,
          want: redraws,
          needs: asks-again,
        }
      - id: ends-at-one
        title: The game ends by itself at one peg
        points: 4
        kind: flow
        want: ends
        needs: asks-again
      - id: keeps-playing
        title: The game goes on while a jump is possible
        deducts: 3
        kind: flow
        want: asks
        needs: asks-again
        # A wrong list of jumps, or a wrong count of pegs, also misleads a program's own test for the end.
        excused-by: [empties-source, empties-jumped, fills-destination, count-after-error]
      - {
          id: prompts-again,
          title: There is a prompt before every move,
          deducts: 2,
          kind: flow,
          want: prompts,
          needs: asks-again,
        }

  - id: ratings
    title: Show the ratings
    points: 10
    checks:
      - { id: table, title: The ratings table is shown at the end, points: 2, kind: same, reader: table, pass: any-try }
      - {
          id: table-on-win,
          title: The table is shown at one peg too,
          deducts: 1,
          kind: same,
          reader: table,
          needs: table,
        }
      - { id: x-shows-table, title: Typing x leads to the table, points: 1, kind: same, reader: table, needs: table }
      - {
          id: upper-x,
          title: Typing X leads to the table,
          points: 1,
          kind: same,
          reader: table,
          needs: table,
          excused-by: x-shows-table,
        }
      - {
          id: x-after-error,
          title: Typing x after an error leads to the table,
          points: 1,
          kind: same,
          reader: table,
          needs: table,
          excused-by: x-shows-table,
        }
      - { id: x-ends, title: Typing x ends the program, deducts: 1, kind: flow, want: ends, excused-by: x-shows-table }
      - {
          id: rating-many,
          title: More than 4 pegs get the right count and rating,
          points: 1,
          kind: same,
          reader: closing,
          excused-by: x-shows-table,
        }
      - {
          id: rating-4,
          title: 4 pegs get the right count and rating,
          points: 1,
          kind: same,
          reader: closing,
          excused-by: x-shows-table,
        }
      - {
          id: rating-3,
          title: 3 pegs get the right count and rating,
          points: 1,
          kind: same,
          reader: closing,
          excused-by: x-shows-table,
        }
      - {
          id: rating-2,
          title: 2 pegs get the right count and rating,
          points: 1,
          kind: same,
          reader: closing,
          excused-by: x-shows-table,
        }
      - { id: rating-1, title: 1 peg gets the right count and rating, points: 1, kind: same, reader: closing }
      - id: count-after-error
        title: A refused move does not change the count of pegs
        deducts: 1
        kind: same
        reader: closing
        needs: [rating-many, x-after-error]

  - id: validation
    title: Refuse wrong moves
    points: 20
    checks:
      - { id: refuses-bad-source, title: A source outside a to o is refused, points: 2, kind: refuses }
      - {
          id: names-bad-source,
          title: The message says that the source is invalid,
          points: 2,
          kind: same,
          reader: error,
        }
      - { id: refuses-bad-destination, title: A destination outside a to o is refused, points: 2, kind: refuses }
      - {
          id: names-bad-destination,
          title: The message says that the destination is invalid,
          points: 2,
          kind: same,
          reader: error,
        }
      - { id: refuses-empty-source, title: A move from an empty hole is refused, points: 2, kind: refuses }
      - {
          id: names-empty-source,
          title: The message says that the source has no peg,
          points: 2,
          kind: same,
          reader: error,
        }
      - { id: refuses-full-destination, title: A move onto a peg is refused, points: 2, kind: refuses }
      - {
          id: names-full-destination,
          title: The message says that the destination is not empty,
          points: 2,
          kind: same,
          reader: error,
        }
      - { id: refuses-empty-jump, title: A jump over an empty hole is refused, points: 2, kind: refuses }
      - {
          id: names-empty-jump,
          title: The message says that there is no peg to jump,
          points: 2,
          kind: same,
          reader: error,
        }
      - id: refuses-again
        title: A wrong move is refused after another wrong move too
        deducts: 2
        kind: refuses
        needs:
          [
            refuses-bad-source,
            refuses-bad-destination,
            refuses-empty-source,
            refuses-full-destination,
            refuses-empty-jump,
          ]
      - id: refuses-everywhere
        title: Wrong moves are refused in every hole
        deducts: 1
        kind: refuses
        needs: [refuses-again, retry-works]
        # A program that counts a refusal as a move ends this long game early.
        excused-by: [count-after-error, keeps-playing]
      - {
          id: retry-works,
          title: A legal move works after a refused one,
          deducts: 2,
          kind: change,
          cells: all,
          needs: [empties-source, empties-jumped, fills-destination],
        }
