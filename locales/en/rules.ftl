### The games and their rules. "The send" is the rule that a move's cell picks the next board.

kind-title =
    { $game ->
        [party-four] Party Four
        [qubic] Qubic
        [cube] Cube
        [classic] Classic Tic-Tac-Toe
       *[ultimate] Ultimate Tic-Tac-Toe
    }
# A player: a colour in Party Four, and otherwise X or O.
kind-seat =
    { $seat ->
        [Blue] Blue
        [Orange] Orange
        [Green] Green
        [Purple] Purple
        [Gold] Gold
        [Pink] Pink
        [Teal] Teal
        [Grey] Grey
       *[other] { $seat }
    }

## Named rule sets

preset-none = House rules
preset-title =
    { $preset ->
        [standard] Standard
        [codingame] CodinGame
        [original] Original
        [both] Ties count for both
        [majority] Majority
        [clear] Wipe ties
        [first-board] First board
        [most-boards] Most boards
        [most-lines] Most lines
        [free-moves] Free moves
        [go-again] Go again
       *[dice] Dice
    }
preset-summary =
    { $preset ->
        [standard] Your cell picks your opponent's board, and three won boards in a line win.
        [codingame] If nobody gets a line, the player with more boards wins.
        [original] Won boards stay open, so you can be sent to waste a move in one.
        [both] A tied board counts in both players' lines.
        [majority] A tied board goes to whoever has more marks in it.
        [clear] A tied board is wiped and played again.
        [first-board] A quick game: the first small board wins it all.
        [most-boards] Forget the big line, and win more boards than your opponent.
        [most-lines] Fill every cell, and score each three-in-a-row in the small boards.
        [free-moves] Twice in a game, each player may ignore the send.
        [go-again] Play anywhere, move again when you take a board, and claim tied ones.
       *[dice] Two dice pick your board, and a line or any five boards win.
    }

## What house rules can change. A label follows its option's title in a menu.

option-title =
    { $option ->
        [won] A won board
        [tied] A tied board
        [win] To win
        [tiebreak] With no winner
        [free] Free moves
       *[move] Where to play
    }
option-label =
    { $option ->
        [won]
            { $value ->
                [closed] Closes
               *[stay] Stays open
            }
        [tied]
            { $value ->
                [neither] Counts for neither
                [both] Counts for both
                [majority] Goes to the majority
                [clear] Is wiped
               *[claim] Can be claimed
            }
        [win]
            { $value ->
                [line] Three boards in a line
                [first] The first board
                [boards] Most boards
                [lines] Most small lines
               *[five] A line or five boards
            }
        [tiebreak]
            { $value ->
                [draw] A draw
               *[boards] Most boards wins
            }
        [free]
            { $value ->
                [0] None
               *[other] { $value }
            }
       *[move]
            { $value ->
                [sent] Where you are sent
                [again] Anywhere, and go again
               *[dice] Where the dice say
            }
    }
option-meaning =
    { $option ->
        [won]
            { $value ->
                [closed] A won board is closed.
               *[stay] A won board stays open until it is full, and its first winner keeps it.
            }
        [tied]
            { $value ->
                [neither] A tied board counts for neither player.
                [both] A tied board counts for both players in a line of boards.
                [majority] A tied board goes to the player with more marks in it.
                [clear] A tied board is wiped and played again, unless it is the last undecided one.
               *[claim] A tied board can be claimed instead of marking a cell, and the claimer moves again.
            }
        [win]
            { $value ->
                [line] Three boards in a line win the game.
                [first] The first player to own a small board wins the game.
                [boards] Whoever owns more boards wins; lines of boards do not count.
                [lines] Every cell is played, and whoever has more three-in-a-rows in the small boards wins.
               *[five] Three boards in a line win the game, and so do any five boards.
            }
        [tiebreak]
            { $value ->
                [draw] With no move left and no winner, the game is drawn.
               *[boards] With no move left and no winner, whoever owns more boards wins.
            }
        [free]
            { $value ->
                [0] Nobody may ignore the send.
                [1] Each player may ignore the send once.
                [2] Each player may ignore the send twice.
                [3] Each player may ignore the send three times.
                [4] Each player may ignore the send four times.
                [5] Each player may ignore the send five times.
                [6] Each player may ignore the send six times.
                [7] Each player may ignore the send seven times.
                [8] Each player may ignore the send eight times.
               *[9] Each player may ignore the send nine times.
            }
       *[move]
            { $value ->
                [sent] The cell you mark sends your opponent to the matching board; if that is closed, they play anywhere.
                [again] Play in any open board; if your move makes a board yours, move again.
               *[dice] Two dice pick the board: 3 to 11 name boards 1 to 9, and 2, 12 or a closed board gives a free choice.
            }
    }
option-move-limit = After { $moves } moves the game ends as if no move were left.
# $first and $second are labels of options, and $reason is bad-rules-reason.
option-conflict = “{ $first }” does not go with “{ $second }”: { $reason }.

## The rules of the other games

told-classic-turns = Take turns to mark an empty cell.
told-classic-win = Three in a row, a column or a diagonal wins.
told-qubic-turns = Take turns to mark an empty cell of the 4×4×4 cube.
told-qubic-win = Four in a straight line wins, within one layer or through all four.
told-cube-send = The cell that you mark names the small cube in which your opponent must play.
told-cube-small = Three in a line wins a small cube and closes it.
told-cube-free = A player sent to a closed cube may play in any open one.
told-cube-win = Three small cubes in a line win the game.
told-party-turn = A turn is two discs: one in your home board, then one in any other board.
told-party-win = Four in a row on any board wins at once.
told-party-full = A disc with no room is skipped, and when every board is full the game is drawn.

## The computer's levels

strength-title =
    { $level ->
        [1] First steps
        [2] Beginner
        [3] Casual
        [4] Steady
        [5] Sharp
        [6] Strong
        [7] Expert
       *[8] Full strength
    }
