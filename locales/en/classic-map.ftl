### The map of perfect play in classic tic-tac-toe. $you and $them are marks: X or O.

map-title = A map of perfect play
map-lead = The best reply to every move of classic tic-tac-toe. Find the square where your opponent played and look inside it: the bold mark is your answer.
map-side = You play
map-squares = Where your opponent plays
map-won = You have won.
map-drawn = The board is full: a draw.
map-zoom-out = Zoom out
map-whole = Whole map
map-print = Print both maps
map-keys = Tap a square to zoom in, or use the arrows and Enter, or the keys 1 to 9. Backspace zooms out.
map-why-title = Why it is always a draw
map-why = So X need never lose, and O need never lose. When both know how, nobody wins.
map-play = Play against perfect play
map-more = How many games are there?
map-credit = Computed by Ninefold. The idea of boards within boards is from xkcd 832.
map-heading = The map for { $you }
map-picture = The map for { $you }: boards within boards, one for each move of the opponent.
map-legend =
    { $look ->
        [reply] Your reply
        [earlier] Earlier moves
        [winning] Shaded: you win
       *[level] Plain: a draw, unless they slip
    }
map-winning = You win, whatever { $them } does.
map-all-hold =
    { $all ->
        [1] { $them } has one square left, and it is a draw.
       *[other] All { $all } of { $them }’s moves can still draw.
    }
map-some-hold =
    { $safe ->
        [one] Only { $safe } of { $them }’s { $all } moves holds the draw.
       *[other] Only { $safe } of { $them }’s { $all } moves hold the draw.
    }
map-ends = The map for { $you } covers every move that the other side can make. It has { $all } endings: { $won } wins, { $drawn } draws and { $lost } losses.

## Squares, numbered 1 to 9 in reading order. $cell is the opponent’s, and $reply is yours.

map-cell =
    { $cell ->
        [1] top left
        [2] top
        [3] top right
        [4] middle left
        [5] centre
        [6] middle right
        [7] bottom left
        [8] bottom
       *[9] bottom right
    }
map-reply =
    { $reply ->
        [1] top left
        [2] top
        [3] top right
        [4] middle left
        [5] centre
        [6] middle right
        [7] bottom left
        [8] bottom
       *[9] bottom right
    }
map-you-open = You open { map-reply }.
map-they-open = { $them } moves first.
map-they-play = { $them } plays { map-cell }.
map-you-reply = You reply { map-reply }.
map-empty = { map-cell }: empty
map-taken = { map-cell }: { $mark }
# Read aloud: what follows if the opponent plays there. $reply is 0 if the board is then full.
map-square =
    { $reply ->
        [0] { map-cell }: the last move, a draw
       *[other]
            { $result ->
                [win] { map-cell }: you reply { map-reply }, and win
               *[draw] { map-cell }: you reply { map-reply }, a draw
            }
    }
