### The How to play page.

how-title = How to play
how-lead = Nine games of tic-tac-toe make one big game. The catch: you don’t choose where you play. Your opponent does.
how-more = These are the standard rules. New game offers house rules too, and the rules in force are always beside the board.
how-learn = Learn by playing, in two minutes
how-play = Play a game

## The rules in pictures

how-step-title =
    { $step ->
        [send] Your move sends your opponent
        [board] Three in a row wins a board
        [free] A closed board sets you free
       *[game] Three boards in a row win the game
    }
how-step-text =
    { $step ->
        [send] X starts anywhere. The cell you mark names the board where your opponent plays next: a top right cell sends them to the top right board.
        [board] A small board is won like any game of tic-tac-toe, and is then closed. One that fills up with no line is tied and counts for nobody.
        [free] If you are sent to a board that is won or full, play in any open board you like. So think twice before you send your opponent to one.
       *[game] Line up three of your boards across, down or diagonally. If the moves run out before anyone does, the game is drawn.
    }
# The picture, for screen readers.
how-step-picture =
    { $step ->
        [send] X has marked the top right cell of the centre board, and an arrow leads to the top right board.
        [board] X has won the centre board with a diagonal. The bottom left board is full and tied.
        [free] O has marked a centre cell, but the centre board is won, so every open board is lit for X.
       *[game] X has won the top left, centre and bottom right boards, and a line runs through them.
    }
