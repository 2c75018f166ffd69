### The review of a game. $mark is X or O, $move is a move such as 53, and $severity is inaccuracy,
### mistake or blunder.

review-title = Review
review-about = Finds the turning points of the main line, with the better moves and the reasons.
review-no-moves = Play or open a game, and it can be reviewed here.
review-start = Review this game
review-again = Review the new moves too
review-waiting = Waiting for the engine…
review-progress = Reviewing: { $done } of { $all } moves
review-ready =
    { $count ->
        [one] The review is ready: { $count } turning point.
       *[other] The review is ready: { $count } turning points.
    }
review-graph = Winning chances, move by move
review-graph-start = Start
review-graph-point = { $move }: { $value }
review-player = Player
review-accuracy = Accuracy
review-percent = { $percent }%
# The headings of three columns of counts.
review-faults =
    { $severity ->
        [inaccuracy] Inaccuracies
        [mistake] Mistakes
       *[blunder] Blunders
    }
review-severity =
    { $severity ->
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
review-turning-points = Turning points
review-clean = No turning points: neither side made a mistake.
# How the game stood before and after a move.
review-swing = { $before } → { $after }
review-verdict =
    { $severity ->
        [inaccuracy] { $mark }’s { $move } is an inaccuracy
        [mistake] { $mark }’s { $move } is a mistake
       *[blunder] { $mark }’s { $move } is a blunder
    }
review-better = Better was { $move }.
review-show-why = Show why
review-show-better = Show the better move
review-first-point = Go to the first turning point
# The next turning point.
review-next-point = Next turning point
review-try-again = Try again
review-try-again-at = Try again at { $move }
review-annotate = Add the review to the moves
review-annotated = The reasons and the better lines are now among the moves.

## Stepping through a reason. $side is played, for the move of the game, or better.

review-walk =
    { $side ->
        [better] Better was { $move }
       *[played] The game went { $move }
    }
review-walk-step =
    { $side ->
        [better] Better was { $move }: { $step } of { $steps }
       *[played] Likely after { $move }: { $step } of { $steps }
    }
review-walk-before = This is the position before the move.
# At the end of a line. $shows is 1 if what the reason speaks of has happened in it.
review-walk-end =
    { $shows ->
        [1] The marked boards show the difference.
       *[0] Compare this with the end of the other line.
    }
review-walk-next = Step on
review-walk-other =
    { $side ->
        [better] Show the better move
       *[played] Show the move played
    }

## Trying again

retry-hidden = The moves and the review are hidden while you try again.
retry-ask = Find a better move for { $mark }
retry-played =
    { $severity ->
        [inaccuracy] The game went { $move }, an inaccuracy.
        [mistake] The game went { $move }, a mistake.
       *[blunder] The game went { $move }, a blunder.
    }
retry-checking = Checking…
retry-same = { $move } is the move of the game. Try another.
retry-wrong =
    { $severity ->
        [inaccuracy] { $move } is an inaccuracy.
        [mistake] { $move } is a mistake.
       *[blunder] { $move } is a blunder.
    }
retry-found-best = Yes: { $move } is the best move
retry-found-same = Yes: the review chose { $move } too
retry-found-better = Yes: { $move } beats the review’s move
retry-found-good = Yes: { $move } is a good move
retry-shown-best = The best move is { $move }
retry-shown-choice = The review chose { $move }
retry-compared = After it: { $now }. In the game: { $then }.
retry-show = Show answer
retry-next = Next mistake
retry-leave = Back to game
