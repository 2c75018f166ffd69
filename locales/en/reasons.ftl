### Why a move is worse than the best one, for a child to follow. $me made the move and $them is the
### opponent: each is X or O. "This" is the move. A "line" is three boards, and a "row" is three cells
### in any direction. $gain is what one side gets:
###   game         the game is won
###   board        a board is won
###   board-pair   a board is won, which makes two in a line that can still be completed
###   small-line   three in a row, under rules that count those
###   dead-line    a line in which the other side has a board can no longer be theirs
###   squeeze      the other side has no safe move
###   free-choice  being sent to a closed board, and so playing anywhere
###   free-move    the other side spends one of the moves that may ignore the send
###   block        the other side's two in a row is blocked
###   pair         two in a row

## What the move does itself

reason-gives =
    { $gain ->
        [game] This ends the game, and { $them } wins.
        [dead-line] This spoils a line of boards that { $me } has begun.
        [free-choice] This sends { $them } to { the-board }, which is closed, so { $them } may play anywhere.
        [free-move] This spends a free move that { $me } could have kept.
       *[board] This fills { the-board }, which goes to { $them } for having more marks in it.
    }
reason-draws = This ends the game in a draw.

## What the opponent can do next. These are certain.

reason-sends =
    { $gain ->
        [game] This sends { $them } to { the-board }, where { $them } can win the game.
        [board-pair] This sends { $them } to { the-board }. { $them } can win it and have two boards in a line.
        [small-line] This sends { $them } to { the-board }, where { $them } can score three in a row.
        [dead-line] This sends { $them } to { the-board }, where { $them } can spoil a line of boards that { $me } has begun.
        [squeeze] This sends { $them } to { the-board }, where { $them } can leave { $me } with no safe move.
        [block] This sends { $them } to { the-board }, where { $them } can block { $me }’s two in a row.
        [pair] This sends { $them } to { the-board }, where { $them } can make two in a row.
       *[board] This sends { $them } to { the-board }, and { $them } can win it.
    }
# Said before reason-allows.
reason-anywhere = This lets { $them } play anywhere.
reason-allows =
    { $gain ->
        [game] { $them } can now win the game in { the-board }.
        [board-pair] { $them } can now win { the-board } and have two boards in a line.
        [small-line] { $them } can now score three in a row in { the-board }.
        [dead-line] { $them } can now spoil a line of boards that { $me } has begun.
        [squeeze] { $them } can now leave { $me } with no safe move.
        [block] { $them } can now block { $me }’s two in a row in { the-board }.
        [pair] { $them } can now make two in a row in { the-board }.
       *[board] { $them } can now win { the-board }.
    }
reason-risks =
    { $gain ->
        [game] With the right roll, { $them } can now win the game in { the-board }.
        [board-pair] With the right roll, { $them } can now win { the-board } and have two boards in a line.
        [small-line] With the right roll, { $them } can now score three in a row in { the-board }.
       *[board] With the right roll, { $them } can now win { the-board }.
    }

## What the engine expects later. These are not certain, and must not sound so.

reason-leads =
    { $gain ->
        [game] A few moves on, { $them } is likely to win the game.
        [board-pair] A few moves on, { $them } is likely to win { the-board } and have two boards in a line.
        [small-line] A few moves on, { $them } is likely to score three in a row in { the-board }.
        [dead-line] A few moves on, a line of boards that { $me } has begun is likely to be spoilt.
        [squeeze] A few moves on, { $me } is likely to run out of safe moves.
        [free-choice] A few moves on, { $them } is likely to get a free choice of board.
        [free-move] A few moves on, { $me } is likely to spend a free move.
        [block] A few moves on, { $them } is likely to block { $me }’s two in a row in { the-board }.
        [pair] A few moves on, { $them } is likely to make two in a row in { the-board }.
       *[board] A few moves on, { $them } is likely to win { the-board }.
    }

## What the best move gets. The player may still want to find it, so these never say where.

reason-misses =
    { $gain ->
        [game] { $me } could have won the game at once.
        [board-pair] { $me } misses the chance to have two boards in a line.
        [small-line] { $me } misses the chance to score three in a row.
        [dead-line] { $me } misses the chance to spoil a line of boards that { $them } has begun.
        [squeeze] { $me } misses the chance to leave { $them } with no safe move.
        [block] { $me } misses the chance to block { $them }’s two in a row.
        [pair] { $me } misses the chance to make two in a row.
       *[board] { $me } misses the chance to win a board.
    }
reason-misses-later =
    { $gain ->
        [game] With a better move, { $me } is likely to win the game soon.
        [board-pair] With a better move, { $me } is likely to have two boards in a line soon.
        [small-line] With a better move, { $me } is likely to score three in a row soon.
        [dead-line] With a better move, a line of boards that { $them } has begun is likely to be spoilt soon.
        [squeeze] With a better move, { $them } is likely to run out of safe moves soon.
        [free-choice] With a better move, { $me } is likely to get a free choice of board soon.
        [free-move] With a better move, { $them } is likely to spend a free move soon.
        [block] With a better move, { $me } is likely to block { $them }’s two in a row soon.
        [pair] With a better move, { $me } is likely to make two in a row soon.
       *[board] With a better move, { $me } is likely to win a board soon.
    }

## What can be counted, where the two lines run alike

reason-threats =
    { $count ->
        [0] This leaves { $me } no cell that makes three in a row. A better move leaves some.
        [one] This leaves { $me } { $count } cell that makes three in a row. A better move leaves more.
       *[other] This leaves { $me } { $count } cells that make three in a row. A better move leaves more.
    }
# $count is at least 2.
reason-safe-moves =
    { $count ->
       *[other] This leaves { $them } { $count } safe moves. A better move leaves fewer.
    }
reason-safe-means =
    { $gain ->
        [small-line] A safe move gives away no three in a row and no free choice.
       *[board] A safe move gives away no board and no free choice.
    }
# Here $me may be either player.
reason-board-lines =
    { $count ->
        [0] { the-board-capital } is in no line that { $me } can still win. Another board matters more.
        [one] { the-board-capital } is in { $count } line that { $me } can still win. Another board is in more.
       *[other] { the-board-capital } is in { $count } lines that { $me } can still win. Another board is in more.
    }
reason-builds =
    { $count ->
        [0] This mark cannot help { $me } to make three in a row. A better one can.
        [one] This mark gives { $me } { $count } way to three in a row. A better one gives more.
       *[other] This mark gives { $me } { $count } ways to three in a row. A better one gives more.
    }
reason-spoils =
    { $count ->
        [0] This mark is in none of { $them }’s ways to three in a row. A better one is.
       *[other] This mark stops { $count } of { $them }’s ways to three in a row. A better one stops more.
    }
reason-only-sends = This sends { $them } to { the-board }. A better move does not.
reason-unclear = The engine prefers another move, for a reason too far ahead to show.

## What is proven. $moves counts the winner's moves.

reason-faces-loss =
    { $moves ->
        [one] { $them } can now force a win in { $moves } move.
       *[other] { $them } can now force a win in { $moves } moves.
    }
reason-had-win =
    { $moves ->
        [one] { $me } had a forced win in { $moves } move.
       *[other] { $me } had a forced win in { $moves } moves.
    }
