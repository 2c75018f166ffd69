### The kinds of puzzle.

grade-title =
    { $grade ->
        [1] Win in 1
        [2] Win in 2
        [3] Win in 3
        [4] Win in 4
        [5] Long win
       *[6] Deep sacrifice
    }
grade-unknown = a grade is a number from 1 (win in 1) to 6 (deep sacrifice), not `{ $text }`
# Puzzles in which only one move holds the draw, named for what the opponent threatens.
grade-hold-title =
    { $grade ->
        [5] Stop a long win
       *[other] Stop a win in { $grade }
    }
grade-unknown-theme = a theme is `win` or `hold`, not `{ $text }`
grade-not-of-holds = a hold has a grade from 1 to 5, not { $grade }
