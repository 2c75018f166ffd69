### The first game's tips, the levels, finished games, accuracy and one's own mistakes.

## Tips. $mark is the computer's: X or O. Each must fit two lines on a phone.

tip-start = Mark any cell. Its place in its small board picks the board where { $mark } must play.
tip-send = You marked a { cell-name }, so { $mark } must play in { the-board }.
tip-sent = { $mark } marked a { cell-name }, so you play in { the-board }.
tip-free-choice = You sent { $mark } to a closed board, so { $mark } may play in any open one.
tip-your-free-choice = { $mark } sent you to a closed board, so you may play in any open one.
tip-board = Three in a row: that board is yours. Three boards in a row win the game.
tip-board-lost = { $mark } won a board with three in a row.

## Levels

level-title = Levels
level-named = Level { $level }: { strength-title }
level-variant = Game and rules
level-play = Play level { $level }: { strength-title }
level-beaten = You beat level { $level }: { strength-title }
level-alone = All by yourself, with no hints or takebacks.
level-top = There is no stronger level.
level-helped = You won with { $help }. A win without help earns the gold medal.
level-help =
    { $kind ->
        [hints] hints
        [takebacks] takebacks
        [handicap] a handicap
       *[position] moves that were already there
    }
level-close = Back to the board
level-state =
    { $beaten ->
        [alone] Beaten
        [helped] Beaten with help
       *[no] { $games ->
            [0] Not played yet
           *[other] Not beaten yet
        }
    }
level-record = { NUMBER($won) } won, { NUMBER($drawn) } drawn, { NUMBER($lost) } lost

## Finished games. $others and $names are lists of players.

finished-count =
    { $games ->
        [0] Every game that you finish on this device is kept here.
        [one] { $games } game
       *[other] { NUMBER($games) } games
    }
finished-computer =
    { $result ->
        [won] Won against level { $level }
        [drawn] Drew with level { $level }
       *[lost] Lost to level { $level }
    }
finished-online =
    { $result ->
        [won] Won online
        [drawn] Drew online
       *[lost] Lost online
    }
finished-yours =
    { $result ->
        [won] Won against { $others }
        [drawn] Drew with { $others }
       *[lost] Lost to { $others }
    }
finished-win = { $name } won against { $others }
finished-draw = { $names } drew
finished-house-rules = House rules
finished-help = With { $help }
finished-delete = Delete
finished-delete-one = Delete: { $headline }
finished-delete-title = Delete this game?
finished-delete-detail = “{ $headline }” leaves your record, and its mistakes go with it.

## Accuracy. A figure such as 74% stands before accuracy-recent.

accuracy-title = Accuracy
accuracy-none = Finish a game of Ultimate, and this shows how close your moves came to the best ones.
accuracy-recent =
    { $games ->
        [one] in your latest reviewed game.
       *[other] in your latest { $games } reviewed games.
    }
accuracy-earlier = In the ten before them it was { $accuracy }.
accuracy-reviewing =
    { $games ->
        [one] Reviewing { $games } game…
       *[other] Reviewing { $games } games…
    }

## Mistakes. $move is such as 53.

mistakes-title = Your mistakes
mistakes-link = Your mistakes: { NUMBER($count) } to put right
mistakes-about =
    { $more ->
        [0] From your game of { $day }
       *[other] From your game of { $day } · { NUMBER($more) } more
    }
mistakes-find = Find a better move
mistakes-task = As { $mark } you played { $move }, the cell in red.
mistakes-same = That was your move
mistakes-worse = There is a clearly better move than that.
mistakes-best = That is the computer’s choice too.
mistakes-as-good = That is about as good as the computer’s choice.
mistakes-shown = The computer would play { $move }.
mistakes-mended = This one is put right.
mistakes-returns = It comes back another time, until you find it at the first try.
mistakes-next = Next mistake
mistakes-finish = Finish
mistakes-looking = Looking through your latest games…
mistakes-none = Nothing to put right. The worst moves of the games that you finish come back here as puzzles.
mistakes-over =
    { $waiting ->
        [0] You have put them all right.
        [one] That is all for this time. One will come back.
       *[other] That is all for this time. { NUMBER($waiting) } will come back.
    }
