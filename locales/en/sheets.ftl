### Printed sheets. A message whose name ends in -html keeps its tags.

sheet-advice = Choose Print in your browser, for paper or for a PDF.
sheet-rules-note = Ultimate Tic-Tac-Toe · Rules: { $name }
sheet-notation-html = Write a move as its board, then its cell: <b>53</b> is the centre board, top right cell.
sheet-boards-title = Ultimate Tic-Tac-Toe boards
sheet-blank-board = A blank board

## The rules

sheet-rules-title = How to play Ultimate Tic-Tac-Toe
sheet-rules-lead = Two players, X and O, play on nine small boards that make one big board.
sheet-house-rules-html = House rules are in <b>bold</b>.
sheet-opening = X goes first, anywhere, and then you take turns. A move is one mark in an empty cell.
sheet-opening-dice = X goes first, and then you take turns. A move is one mark in an empty cell.
sheet-small-boards = Three of your marks in a row, column or diagonal win a small board. One that fills up without a line is tied. A full board is closed, and nobody plays in a closed board.
sheet-rolls = { $player } rolls { $roll }.
sheet-your-turn = Your turn

## A game

sheet-game-title = { $x } against { $o }
sheet-players-html = { $x } <small>against</small> { $o }
sheet-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
sheet-move-key = A move is its board, then its cell, each counted 1 to 9 in reading order.
sheet-roll-key = The roll stands before it.

## Puzzles

sheet-puzzles-title = Ultimate Tic-Tac-Toe puzzles
sheet-page = Set { $set } · page { $page } of { $pages }
sheet-name = Name
sheet-first-move = First move
sheet-puzzle-number = No. { $number }
sheet-answers = Answer key
sheet-heading =
    { $theme ->
        [hold] Only one move holds
       *[win] Find the win
    }
sheet-task =
    { $theme ->
        [hold] Play in the framed board, or in any with a dotted frame. Only one move holds the draw: after any other, your opponent can force a win.
       *[win] Play in the framed board, or in any with a dotted frame. Only one move wins against every defence; when the win is one move away, any winning move will do.
    }
sheet-answers-key =
    { $theme ->
        [hold] The moves are numbered, and the defender’s are in bold. Each is the only one that does not lose. From there, best play is a draw.
       *[win] The moves are numbered, and the winner’s are in bold. Each reply holds out as long as any can.
    }
sheet-holds = { $place }. { $player } holds the draw
sheet-wins-in = { $place }. { $player } wins in { $moves }

## Choices that are refused

sheet-bad-paper = the paper is `a4` or `letter`, not `{ $text }`
sheet-bad-per-page = a page holds 1, 2, 6 or 12 boards, not `{ $text }`
sheet-bad-count = a worksheet has 1 to { $most } puzzles, not `{ $text }`
sheet-bad-game = only games of Ultimate Tic-Tac-Toe can be printed, and this is { kind-title }
