### The analysis board. $mark is X or O, and $move is a move as records write it, such as 53.

analysis-title = Analysis
analysis-heading = Analysis board
analysis-only-ultimate = Only Ultimate Tic-Tac-Toe can be analysed.
analysis-other-roll = The variation { $move } has another roll than the move it replaces, which this board cannot show.
# Buttons that step through the moves.
analysis-first = Start
analysis-back = Back
analysis-forward = Next
analysis-last = End
analysis-new = New
analysis-edit = Edit
# A heading or a move, as a screen reader says it between sentences.
analysis-spoken = { $text }.

## The keyboard

analysis-keys-title = The analysis board by keyboard
analysis-keys-step = A move back or on
analysis-keys-ends = To the start, or the end of the line
analysis-keys-branch = To the variation above or below
analysis-keys-best = Play the best move
analysis-keys-engine = Evaluation on or off
analysis-keys-heat = Heat map on or off
analysis-keys-review = Review the game
analysis-keys-comment = Write a comment
analysis-keys-board = Tab to the board to move over it with the arrows. These keys play on it at any time:

## How a position stands. $value is one of the first five.

analysis-leads = { $mark } { $percent }%
analysis-even = Even
analysis-wins-in = { $mark } wins in { $moves }
analysis-has-won = { $mark } has won
analysis-proven-draw = Proven draw
analysis-evaluation-is = Evaluation: { $value }
analysis-chances = { $value }. X wins { $x }%, draw { $draw }%, O wins { $o }%
analysis-no-evaluation = No evaluation

## The engine

analysis-evaluation = Evaluation
analysis-engine = Engine
analysis-heat = Heat map
analysis-engine-off = Engine off
analysis-hidden = Hidden
analysis-thinking = Thinking…
analysis-deeper = Go deeper
analysis-effort = Depth { $depth } · { NUMBER($nodes, notation: "compact", maximumFractionDigits: 1) } positions
analysis-proven-win = Proven, counting only { $mark }’s moves.
analysis-no-forced-win = Neither side can force a win.
analysis-over = The game is over.
analysis-best-lines = Best lines
analysis-play-line = Play { $moves }: { $value }
analysis-heat-legend = { $mark }’s score in 100 after each move. Proven: W win, L loss, D draw.
# These three must fit in one cell, and match the legend.
analysis-heat-win = W{ $moves }
analysis-heat-loss = L{ $moves }
analysis-heat-draw = D

## The moves

# Names the choice between the moves and the review.
analysis-tabs = Show
analysis-moves = Moves
analysis-no-moves = Play on the board, or open a game. Go back and play another move to add a variation.
analysis-players = { $x } – { $o }
analysis-variation = Variation
analysis-comment-on = Comment on { $move }
analysis-comment-at-start = Comment on the start
# The signs that follow a move.
analysis-glyph = Mark
analysis-glyph-none = No mark
analysis-glyph-good = ! Good
analysis-glyph-brilliant = !! Brilliant
analysis-glyph-interesting = !? Interesting
analysis-glyph-doubtful = ?! Doubtful
analysis-glyph-mistake = ? Mistake
analysis-glyph-blunder = ?? Blunder
# A throw of the dice.
analysis-roll = Roll
analysis-roll-of = Roll { $sum }
analysis-promote = Promote
analysis-promoted = The variation has moved up.
analysis-delete = Delete
analysis-delete-title = Delete { $move }?
analysis-delete-detail = Everything after it goes too, with its variations and comments.
analysis-result-gone = The main line has changed, so the game’s result is gone. Your browser’s Back restores it.
analysis-full = The analysis board holds up to { NUMBER($most) } moves.

## Opening a record

analysis-paste = Paste a record, moves, a position or a link. Other tools’ notations work too.
analysis-rules = Rules
analysis-as-recorded = As the record says, or else standard
analysis-a-position = A position
analysis-variation-count =
    { $count ->
        [one] { $count } variation
       *[other] { $count } variations
    }
analysis-note-count =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
analysis-readings = This text has more than one reading
analysis-readings-detail = Which is the one that you mean?
analysis-read-as = Read it as { $notation }
analysis-read-as-ours = Read it as Ninefold’s notation

## The position editor

editor-title = Edit the position
# Names the choice of what a tap puts in a cell.
editor-brush = Place
editor-erase = Erase
editor-erased = Erased
editor-turn = To play
editor-required = Must play in
editor-anywhere = Any open board
editor-board = Board { $board }
editor-rules = Rules: { $title }
editor-text = Position text
editor-clear = Clear the board
editor-done = Analyse

## The analyses that a person keeps. $name is their own text.

shelf-title = My analyses
shelf-about = Whatever you work on is kept here, and follows your account if you have one.
shelf-empty = Nothing yet. Whatever you work on is kept here.
shelf-name-title = Name this analysis
shelf-name = Name
shelf-save = Save
shelf-no-name = Type a name first.
shelf-kept-as = Kept as “{ $name }”.
shelf-other-version = This is not the kept version of “{ $name }”, which is in My analyses. What you change here is kept apart.
shelf-rename = Rename { $name }
shelf-delete = Delete { $name }
shelf-deleted = Deleted “{ $name }”.
shelf-undo = Undo
shelf-restored = “{ $name }” is back.
shelf-damaged = An analysis that cannot be read
