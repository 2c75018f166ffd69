### The board of Ultimate Tic-Tac-Toe: its moves, and why some are refused. $mark is X or O.

# A move's name. Cell 0 is a claim of the whole board.
ultimate-place =
    { $cell ->
        [0] claim { the-board }
       *[other] { board-name }, { cell-name }
    }
ultimate-spends-free = spends a free move
ultimate-owner =
    { $owner ->
        [both] board shared by both
        [neither] tied board
       *[other] { $owner }’s board
    }

## Whose turn it is. Board 0 is any open board.

ultimate-play-in =
    { $board ->
        [0] Play in any open board.
       *[other] Play in { the-board }.
    }
ultimate-play-or-spend =
    { $board ->
        [0] Play in any open board, or spend a free move.
       *[other] Play in { the-board }, or spend a free move.
    }
ultimate-play-or-claim =
    { $board ->
        [0] Play in any open board, or claim a tied one.
       *[other] Play in { the-board }, or claim a tied one.
    }
ultimate-plays-in =
    { $board ->
        [0] { $mark } may play in any open board.
       *[other] { $mark } must play in { the-board }.
    }
ultimate-go-again = Go again.
ultimate-goes-again = { $mark } goes again.
ultimate-only-claim = Only a claim is left.
ultimate-rolled = Rolled { $first } + { $second } = { $sum }.
ultimate-wiped = { the-board-capital } was tied and wiped.

## The last move

ultimate-played =
    { $cell ->
        [0] { $mark } claimed { the-board }.
       *[other] { $mark } played { board-name }, { cell-name }.
    }
ultimate-spent-free = That spent a free move.
ultimate-decided =
    { $owner ->
        [both] { the-board-capital } is tied and counts for both.
        [neither] { the-board-capital } is tied.
       *[other] { the-board-capital } goes to { $owner }.
    }

## Choosing a move

ultimate-sends = Sends { $mark } to { the-board }.
ultimate-sends-anywhere = { $mark } may then play in any open board.
ultimate-sends-again = You then go again.
ultimate-sent-you = { $mark } sent you to { the-board }.
ultimate-must-play = You must play in { the-board }.
ultimate-dice-sent = The dice sent you to { the-board }.
ultimate-closed = { the-board-capital } is closed: { $mark } has won it.
ultimate-full = { the-board-capital } is full.
ultimate-no-free-move = You have no free move to spend here.
ultimate-tap-to-claim = Tap again to claim { the-board }.
ultimate-picked = Now a cell in { the-board }. Esc goes back.
ultimate-picked-claim = Press the key again to claim { the-board }. Esc goes back.
ultimate-pick-free = Free move: pick any open board. Esc goes back.
ultimate-claim = Claim
ultimate-claim-board = Claim { the-board }
ultimate-dice = Dice: { $first } and { $second }
ultimate-spend-title = Spend a free move?
ultimate-spend-detail =
    { $count ->
        [1] You were sent to { the-board }. Playing here instead spends your last free move.
       *[other] You were sent to { the-board }. Playing here instead spends one of your { $count } free moves.
    }
ultimate-spend = Spend it

## A player's card

ultimate-free-moves =
    { $count ->
        [one] { $count } free move
       *[other] { $count } free moves
    }
ultimate-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
ultimate-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }

## Keys

ultimate-keys = Each block is a small board, and one key plays a cell. With a free choice, the first key picks the board. Two people have a block each, which works on their turn.
ultimate-key-escape = Take back the picked board
ultimate-key-free = Start a free move, if the rules give any
