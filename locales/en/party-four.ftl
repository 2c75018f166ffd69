### Party Four. Seats, and their home boards, are numbered from 1.

party-seat =
    { $seat ->
        [1] Blue
        [2] Orange
        [3] Green
        [4] Purple
        [5] Gold
        [6] Pink
        [7] Teal
       *[8] Grey
    }
party-board =
    { $board ->
        [1] Blue’s board
        [2] Orange’s board
        [3] Green’s board
        [4] Purple’s board
        [5] Gold’s board
        [6] Pink’s board
        [7] Teal’s board
       *[8] Grey’s board
    }
party-boards = The boards
party-heading = { $seat } · { party-seat }
party-place = { party-board }, column { $column }
party-half =
    { $half ->
        [home] Home
       *[away] Away
    }
party-your-first = { party-seat }’s first disc: in your home board.
party-their-first = { party-seat }’s first disc: in their home board.
party-second = { party-seat }’s second disc: in any other board.
party-played = { party-seat } played { party-board }, column { $column }, row { $row }.
party-stack = from the bottom, { $colours }
party-column-full = That column is full.
party-board-full = That board is full.
party-home-first = Your first disc goes in your home board.
party-away-now = Your second disc goes in any board but your own.
party-no-column = Columns go from 1 to 7.
party-no-board = Boards go from 1 to { $count }.
party-keyed = { party-board }. Now the column.
party-pick-column = Now tap a column, or tap outside to go back.
party-keys = A digit from 1 to 7 drops a disc in that column. Where there is a choice of boards, type the board’s number first.
party-key-escape = Take back the board

## The rules in pictures

party-step-title =
    { $step ->
        [home] First, a disc at home
        [away] Then one anywhere else
        [four] Four in a row wins
       *[party] The more, the merrier
    }
party-step-text =
    { $step ->
        [home] Everyone has a home board. Your turn starts with a disc in yours. It falls to the lowest free hole of its column.
        [away] Your second disc goes in any other board: block a neighbour, or build a row of your own there. A disc that has no room is skipped.
        [four] Across, upwards or diagonally, on any board, with either disc of your turn. If every board fills up first, the game is drawn.
       *[party] Two to eight can play, in any mix of people and computers. It is best with four or more: someone has to stop the leader, and it need not be you.
    }
# The picture, for screen readers.
party-step-picture =
    { $step ->
        [home] Four boards with a few discs. Blue’s own board is lit.
        [away] Blue has dropped a disc at home, and the three other boards are lit.
        [four] Blue has four discs in the bottom row of Orange’s board.
       *[party] Eight boards, with discs of eight colours, each with its own symbol.
    }
