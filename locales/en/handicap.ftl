### Help for the weaker of two players: marks to start with, or free moves.

handicap-for = Extra help for
handicap-nobody = Nobody
handicap-computer = The computer
handicap-kind = Kind of help
handicap-name =
    { $kind ->
        [marks] Head start
       *[free] Free moves
    }
handicap-amount =
    { $kind ->
        [marks] Marks to start with
       *[free] Number of free moves
    }
handicap-amount-for =
    { $kind ->
        [marks] Marks that { $name } starts with
       *[free] Free moves for { $name }
    }
handicap-meaning =
    { $kind ->
        [marks] They are on the board before the first move. Each rematch suggests how many.
       *[free] A free move ignores the send, and the other player has none. Each rematch suggests how many.
    }
handicap-warn = Warn before giving away a board
handicap-no-free = Free moves for one player do not go with these rules. Choose a head start, or other rules.
# Among the rules, in place of the usual sentence about free moves.
handicap-uneven-free =
    { $x ->
        [one] X starts with { $x } free move, and O with { $o }. A free move ignores the send.
       *[other] X starts with { $x } free moves, and O with { $o }. A free move ignores the send.
    }
# On a player's card.
handicap-card = Head start: { $amount }
handicap-suggestion =
    { $why ->
        [lead] One of you is two games ahead. A head start would make the next game closer.
        [change] Free moves were not enough. A head start would make the next game closer.
        [more]
            { $kind ->
                [marks] A head start of { $amount } instead of { $last } would make the next game closer.
               *[free] More free moves would make the next game closer. How about { $amount }?
            }
       *[less]
            { $kind ->
                [marks] A head start of { $last } was enough to win. How about { $amount }?
               *[free] Those free moves were enough to win. How about { $amount }?
            }
    }

## The warning. $mark is the opponent.

handicap-gives-board = Careful: { $mark } could then win { the-board }.
handicap-gives-game = Careful: { $mark } could then win the game, in { the-board }.
handicap-think-again = Think again
handicap-play-anyway = Play it
