### What a count of games counts, and how.

counted-games = A game is a sequence of legal moves from the empty board to the end, good or bad. Nobody resigns or agrees a draw, and the same moves in another order are another game.
counted-rolls = The rolls are part of a game: the same moves after other sums are another.
counted-up-to-symmetry = Up to symmetry, games are the same if turning or mirroring the whole board makes one into the other, move for move. They are counted by Burnside's lemma.
counted-with-copies = Games that are turned or mirrored copies of each other all count.
counted-exactly = Every count is exact. The estimates are only a check.
counted-by-estimate = Every figure is an estimate.
counted-partly = Games of up to { $moves } moves are counted exactly, and longer ones estimated.
counted-method = Estimates are unbiased: Knuth's estimator, in { $walks } independent walks of { $crowd } random games side by side. After ± stands the 95% confidence interval. A rough figure rests on few of the walks: with 95% confidence the truth is at least a twentieth of it, and it may be far more. Lengths and endings that no walk met may still be possible.
