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
