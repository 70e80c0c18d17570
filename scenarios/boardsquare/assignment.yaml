# yaml-language-server: $schema=../../schema/assignment.json
# Program 2, BoardSquare, by Dale Reed of UIC. docs/rulings.md says how the handout is read.
format: 1
id: boardsquare
title: BoardSquare
points: 55
file: BoardSquare.java
reference: ../../reference/boardsquare
goldens: ../../fixtures/golden/boardsquare

rules:
  file-name: { deduction: 0 }
  no-arrays: { deduction: 0, collections: true }

readers:
  board:
    kind: grid
    rows: [3, 3, 3]
    symbols: .abcdefghijklmnopqrstuvwxyz
    labels: ["1", "2", "3"]
    header: ABC
    names: ["1", "2", "3", "4", "5", "6", "7", "8", "9"]
  wrong-positions:
    kind: marks
    clear: .

ordinary: [fills-row, asks-again, shows-board-again, keeps-playing, prompts-again]

stages:
  - id: instructions
    title: Show the instructions
    points: 0
    behaviour: false
    checks:
      - { id: opening-text, title: The program opens with some text, kind: shows, want: text, at: opening }

  - id: board
    title: Show the board
    points: 5
    behaviour: false
    checks:
      - { id: empty-board, title: The empty 3 x 3 board is shown, points: 3, kind: shows, want: grid, at: opening }
      - { id: row-labels, title: "The rows are labelled 1, 2 and 3", points: 1, kind: shows, want: labels, at: opening }
      - {
          id: column-labels,
          title: "The columns are labelled A, B and C",
          points: 1,
          kind: shows,
          want: header,
          at: opening,
        }

  - id: prompt
    title: Prompt for a move
    points: 5
    behaviour: false
    checks:
      - { id: first-prompt, title: A prompt follows the board, points: 2.5, kind: flow, want: prompts, at: opening }
      - { id: reads-line, title: The program waits for a line, points: 2.5, kind: flow, want: asks, at: opening }

  - id: loop
    title: Play in a loop
    points: 10
    behaviour: false
    checks:
      - { id: asks-again, title: The program asks for another move, points: 6, kind: flow, want: asks, pass: any-try }
      - {
          id: shows-board-again,
          title: The board is shown after every move,
          points: 4,
          kind: flow,
          want: redraws,
          needs: asks-again,
        }
      - {
          id: keeps-playing,
          title: The game goes on after every move,
          deducts: 3,
          kind: flow,
          want: asks,
          needs: asks-again,
        }
      - id: prompts-again
        title: There is a prompt before every move
        deducts: 2
        kind: flow
        want: prompts
        needs: [asks-again, first-prompt]

  - id: outline
    title: Outline the loop in comments
    points: 0
    behaviour: false

  - id: commands
    title: Handle exit and check
    points: 5
    checks:
      # A program that ends after any line has not shown that it knows "exit".
      - { id: exit-ends, title: Typing exit ends the program, points: 1.5, kind: flow, want: ends, needs: asks-again }
      - { id: upper-exit-ends, title: EXIT and Exit end it too, points: 1, kind: flow, want: ends, needs: asks-again }
      - {
          id: check-answers,
          title: Typing check gets a message of its own,
          points: 1.5,
          kind: says,
          unlike: other-input,
        }
      - { id: upper-check-answers, title: CHECK and Check get it too, points: 1, kind: says, unlike: other-input }

  - id: move
    title: Make a move
    points: 15
    checks:
      - { id: fills-row, title: A word goes across its row, points: 5, kind: change, cells: all }
      - { id: fills-column, title: A word goes down its column, points: 5, kind: change, cells: all }
      - { id: overwrites, title: A word overwrites the letters that are there, points: 3, kind: change, cells: all }
      - { id: upper-move, title: A move may be typed in upper case, points: 2, kind: change, cells: all }
      - id: upper-word-counts
        title: A right word in upper case counts as right
        deducts: 1
        kind: same
        reader: wrong-positions
        needs: marks-wrong

  - id: validation
    title: Refuse wrong input
    points: 5
    checks:
      - { id: refuses-short, title: Input of fewer than 5 characters is refused, points: 1.25, kind: refuses }
      - { id: refuses-long, title: Input of more than 5 characters is refused, points: 1.25, kind: refuses }
      - {
          id: refuses-start,
          title: "Input that does not start with 1, 2, 3, a, b or c is refused",
          points: 2.5,
          kind: refuses,
        }
      - {
          id: survives-empty-line,
          title: The game goes on after an empty line,
          deducts: 0.5,
          kind: flow,
          want: asks,
          needs: refuses-short,
        }
      - {
          id: retry-works,
          title: A move works after refused input,
          deducts: 1,
          kind: change,
          cells: all,
          needs: fills-row,
        }

  - id: check
    title: Check the board
    points: 10
    checks:
      - {
          id: marks-wrong,
          title: check shows exactly the wrong positions,
          points: 6,
          kind: same,
          reader: wrong-positions,
        }
      - {
          id: goes-on-after-check,
          title: The game goes on after check finds errors,
          deducts: 2,
          kind: flow,
          want: asks,
          needs: [asks-again, marks-wrong],
          excused-by: keeps-playing,
        }
      - {
          id: congratulates,
          title: check congratulates on the solved board,
          points: 2,
          kind: says,
          unlike: other-outcome,
        }
      - {
          id: win-ends,
          title: The program ends after the congratulations,
          points: 2,
          kind: flow,
          want: ends,
          needs: congratulates,
        }
