### Ordinary tic-tac-toe.

classic-played = { $mark } played { cell-name }.
classic-keys = Each block is the board, and one key plays a cell. So do the digits 1 to 9, in reading order.

## The rules in pictures

classic-step-title =
    { $step ->
        [turns] Take turns
        [line] Three in a row wins
        [fork] Make two threats at once
       *[draw] Perfect play is a draw
    }
classic-step-text =
    { $step ->
        [turns] X starts. Each player in turn marks one empty cell.
        [line] Across, down or along a diagonal: there are eight lines.
        [fork] Your opponent can block only one of them. Here X wins next move, whatever O does.
       *[draw] A full board with no line is a draw, and either player can make sure of one. Level 8 never loses.
    }
# The picture, for screen readers.
classic-step-picture =
    { $step ->
        [turns] X has marked the centre, and O the top left cell.
        [line] X has won along the diagonal from the top right.
        [fork] X holds three corners, and threatens both the left column and the bottom row.
       *[draw] The board is full, and nobody has a line.
    }
