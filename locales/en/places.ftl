### Places on the board, numbered 1 to 9 in reading order. Other messages quote these. A language
### adds an attribute for each further form that its grammar needs.

the-board =
    { $board ->
        [1] the top left board
        [2] the top board
        [3] the top right board
        [4] the middle left board
        [5] the centre board
        [6] the middle right board
        [7] the bottom left board
        [8] the bottom board
       *[9] the bottom right board
    }
the-board-capital =
    { $board ->
        [1] The top left board
        [2] The top board
        [3] The top right board
        [4] The middle left board
        [5] The centre board
        [6] The middle right board
        [7] The bottom left board
        [8] The bottom board
       *[9] The bottom right board
    }
board-name =
    { $board ->
        [1] top left board
        [2] top board
        [3] top right board
        [4] middle left board
        [5] centre board
        [6] middle right board
        [7] bottom left board
        [8] bottom board
       *[9] bottom right board
    }
cell-name =
    { $cell ->
        [1] top left cell
        [2] top cell
        [3] top right cell
        [4] middle left cell
        [5] centre cell
        [6] middle right cell
        [7] bottom left cell
        [8] bottom cell
       *[9] bottom right cell
    }
