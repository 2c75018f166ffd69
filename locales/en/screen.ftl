### The screen on which any game is played: status, players, moves and keys.

screen-heading = Game
screen-your-move = Your move
screen-to-play = { $name } to play
screen-you-win = You win
screen-wins = { $name } wins
screen-draw = Draw
# The status as screen readers say it: "Ada to play. Play in the centre board."
screen-summary = { $headline }. { $detail }
screen-game-over = The game is over.
screen-not-your-turn = It is { $name }’s turn.
# $keys is the top row of their block, such as QWE.
screen-wrong-block = It is { $name }’s turn, with { $keys }.
# $move names a place, such as "top board, centre cell".
screen-hint = Hint: { $move }.
screen-players = Players
screen-score = Score
screen-moves = Moves
screen-no-moves = No moves yet
screen-move = Move { $ply }: { $seat } { $move }
screen-at-start = Back at the start.
screen-at-move = At move { $ply }.
screen-controls = Game controls
screen-rules = Rules: { $title }
screen-rules-in-pictures = The rules in pictures

## Keys

screen-keys = Keys
screen-keys-title = Playing by keyboard
screen-keys-by-position = Keys go by their place on the keyboard, whatever its layout.
screen-keys-arrows = Move over the board
screen-keys-enter = Play there
screen-keys-block =
    { $block ->
        [left] Left player
        [right] Right player
       *[pad] or the number pad
    }
screen-with-key = { $label } ({ $key })
# What is printed on a key.
screen-key =
    { $key ->
        [Backspace] Backspace
        [Ctrl] Ctrl
        [Delete] Delete
        [End] End
        [Enter] Enter
        [Escape] Esc
        [Home] Home
        [Numpad0] Num 0
        [PageDown] Page Down
        [PageUp] Page Up
        [Shift] Shift
        [Space] Space
       *[other] { $printed }
    }
