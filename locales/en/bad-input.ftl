### Why a move, a position or rules were refused. Each may follow a colon, so it has no capital and
### no full stop. What stands between backticks is typed, and is not translated.

illegal-over = the game is over
illegal-not-rolled = the dice must be rolled first; a record gives the roll before the move, as in 7:53
illegal-board = { $player } was sent to board { $required }
illegal-free = { $player } was sent to board { $required } and has no free move left
illegal-dice = the dice sent { $player } to board { $required }
illegal-won = board { $board } is closed: { $owner } has won it
illegal-full = board { $board } is full
illegal-taken = cell { $cell } of board { $board } is taken by { $owner }
illegal-no-claims = boards cannot be claimed under these rules
illegal-claim = board { $board } cannot be claimed: only a tied board without an owner can
illegal-that-cell = that cell is taken by { $owner }
illegal-cube = { $player } was sent to cube { $required }
illegal-cube-won = cube { $cube } is closed: { $owner } has won it
illegal-no-board = there is no board { $board } in a game for { $players }
illegal-not-home = { kind-seat }'s first disc goes in their home board, { $home }
illegal-not-away = { kind-seat }'s next disc goes in any board but their own
illegal-column = column { $column } of board { $board } is full

bad-game = there is no game `{ $found }`; the games are { $names }
# The text that was refused, or "this" where it has just been quoted.
bad-subject =
    { $subject ->
        [this] this
       *[found] `{ $found }`
    }
bad-move = { bad-subject } is not a move: write the board and then the cell, each 1 to 9, as in 53
bad-roll-sum = two dice give 2 to 12, not `{ $text }`
bad-roll-no-dice = these rules have no dice
bad-roll-again = the dice have been rolled already: { $roll }

bad-rules-preset = there is no preset `{ $found }`; the presets are { $names }
bad-rules-option = there is no option `{ $found }`; the options are { $names }
bad-rules-value = `{ $option }` cannot be `{ $value }`; its values are { $names }
bad-rules-conflict = `{ $first }` does not go with `{ $second }`: { $reason }
# In a menu, a rule goes by its option-label.
bad-rules-reason =
    { $conflict ->
        [claim]
            { $form ->
                [menu] a claim sends nowhere, so it needs “Anywhere, and go again”
               *[text] a claim sends nowhere, so it needs `move=again`
            }
        [free]
            { $form ->
                [menu] a free move ignores the send, so it needs “Where you are sent”
               *[text] a free move ignores the send, so it needs `move=sent`
            }
        [closed] every cell is played, so won boards must stay open
        [tied] only small lines score, and a tied board has none
       *[shared] a shared board counts only in lines of boards, which do not win here
    }

bad-position-fields = a position needs three fields: the boards, the player to move, and the required board or `-`
bad-position-boards = a position has 9 boards with `/` between them, not { $count }
bad-position-cells = board { $board } has { $cells } cells instead of 9
bad-position-cell = board { $board } holds { $found }, but a cell is `X`, `O` or `.`
bad-position-turn = the player to move is `X` or `O`, not `{ $text }`
bad-position-required = the required board is 1 to 9 or `-`, not `{ $text }`
bad-position-unknown-field = `{ $text }` is not a field of a position; they are `owner=`, `free=`, `roll=` and `played=`
bad-position-roll = a roll of { $roll } does not name board { $required }
bad-position-first-winner = board { $board } has lines for both players; name its first winner, as in `owner={ $board }X`
bad-position-owner = the marks in board { $board } do not let { $owner } own it
bad-position-winners = both players have won the game
# $reason is one of the six below.
bad-position-field = `{ $field }`: { $reason }
bad-field-owner = write each board with its owner, as in `owner=5X,7O`
bad-field-free = write X's free moves and then O's, as in `free=2,1`
bad-field-too-free = the rules do not give that many free moves
bad-field-uncounted = moves are counted only under `tied=clear`
bad-field-played = the count of moves is 0 to 400
bad-field-twice = this is given twice

## The other games

# $wanted is cousin-wanted, which stands nowhere else.
cousin-not = { bad-subject } is not { $wanted }
cousin-wanted =
    { $wanted ->
        [no-rules] a rule set of this game, which has no house rules
        [players] a rule set of Party Four: write `players=2` to `players=8`
        [turn] a player to move: write X or O
        [seat] the number of one of the players
        [half] `home` or `away`
        [cube] a required cube: write one like b5, or `-`
        [disc] a move: write the board, 1 to 8, and then the column, 1 to 7, as in 24
        [qubic-cell] a move: write the layer, row and column, each 1 to 4, as in 214
        [cube-move] a move: write the cube and then the cell, each a to c and 1 to 9, as in b5a3
       *[cell] a move: write the cell, 1 to 9
    }
# $fields is cousin-fields, which stands nowhere else.
cousin-position = a position is { $fields }, with spaces between
cousin-fields =
    { $game ->
        [party-four] the boards, the number of the player to move, and `home` or `away`
        [qubic] the four layers and the player to move
        [cube] the 27 cubes, the player to move, and the required cube or `-`
       *[classic] the nine cells and the player to move
    }
cousin-parts =
    { $part ->
        [cube] these rules have { $wanted } cubes with `/` between them, not { $found }
        [layer] these rules have { $wanted } layers with `/` between them, not { $found }
       *[board] these rules have { $wanted } boards with `/` between them, not { $found }
    }
cousin-part =
    { $part ->
        [cube] cube { $number }
        [layer] layer { $number }
       *[board] board { $number }
    }
cousin-cells = { cousin-part } has { $found } cells instead of { $wanted }
cousin-cell = { cousin-part } holds { $found }, but a cell is `.` or one of `{ $marks }`
cousin-two-owners = cube { $cube } has lines for both players
cousin-floating = column { $column } of board { $board } has a gap under a disc
cousin-two-winners = more than one player has won the game

## The engine

engine-game-over = the game is over, so there is no move to find
engine-roll-needed = the dice must be rolled before a move can be found
engine-solve-dice = a game with dice (move=dice) has no exact result, so it cannot be solved
engine-solve-wiped = a game in which tied boards are wiped (tied=clear) cannot be solved
engine-solve-players = only games for two players can be solved
engine-time = the time to think must be at most { $most } ms (one hour)
engine-lines = the number of lines must be at least 1
engine-hash = the hash size must be from 1 to { $most } MB, not { $size }
engine-memory = the system does not grant { $size } MB of memory for the hash; ask for less
engine-threads = the number of threads must be from 1 to { $most }, not { $count }
engine-level = the level must be a number from { $least } to { $most }, not { $text }
engine-algorithm = the algorithm must be full, mcts or random, not { $text }
