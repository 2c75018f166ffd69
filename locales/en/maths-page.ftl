### The page that counts games.

maths-title = How many games?
maths-lead = Play every legal move, then every legal reply, and so on to the end. How many different games do you get? For the ordinary game a computer can list them all. For nine boards it takes some mathematics.
maths-counting = Counting…
maths-try-again = Try again
maths-classic-title = Classic tic-tac-toe
maths-classic-map = See why it is always a draw
maths-first-title = When the first small board wins
maths-first-text = The quickest win takes five moves, and there are just 336 of those. But nearly all games are between two players who step around every three-in-a-row for sixty moves and more.
maths-first-play = Play these rules
maths-exact-title = The exact counts
maths-exact-text = Every one of these games is accounted for. Beside each count stands what the estimator makes of it, without being told.
maths-method-title = How it is done
maths-other-title = The whole game, and house rules
maths-other-rules = Rules
maths-command = At a terminal, “ninefold count” gives these figures for any rule set.
maths-exactly = Exactly.
maths-roughly = A rough estimate: the truth may be far more.
maths-rough = rough
maths-none-met = none met
maths-up-to-symmetry = Up to symmetry
maths-draws = Drawn
maths-moves = Moves
maths-games-column = Games
maths-check = Estimate
maths-all-lengths = Every length, and the assumptions
maths-by-length = Games by their number of moves
maths-scale = Scale
maths-classic-text = Turn or mirror a game and you get seven more, so { NUMBER($distinct) } are really different. They pass through only { NUMBER($all) } positions, of { NUMBER($shapes) } shapes. If moves that make the same shape count as one, { NUMBER($between) } games are left.
maths-words-title = Games as words
maths-words-text = Each move’s cell is the next move’s board, so a game is a chain of squares. Name them A, B, C… as they turn up, and 25 52 28 82 22 is ABACAA. One word stands for up to 362,880 games. Only the three-in-a-rows depend on which square is which, and those are counted apart.
maths-knuth-title = Knuth’s estimator
maths-knuth-text = Play one random game, and multiply the numbers of moves that you had to choose from. On average, that product is the number of games. We send hundreds of games out together, steer them towards the long ones, and correct for the steering.
maths-burnside-title = Burnside’s lemma
maths-burnside-text = A square has eight symmetries, but 336 ÷ 8 = 42 is not the number of different five-move games. Some never leave a middle line or a diagonal, and are their own mirror image. Average the games that each symmetry leaves alone: (336 + 4 × 6) ÷ 8 = 45.
# $figure is a number in the thousands or far above, drawn large.
maths-total =
    { $kind ->
        [exact] { $figure } games
       *[estimate] about { $figure } games
    }
maths-give-or-take = Give or take { $margin }, with 95% confidence.
maths-wins = { $mark } wins
maths-by-length-of = { maths-by-length }: { $name }
maths-scale-name =
    { $scale ->
        [log] Powers of ten
       *[linear] True proportions
    }
maths-kind =
    { $kind ->
        [exact] Counted exactly
        [estimate] Estimated
       *[rough] Rough
    }
maths-chart = A bar for each length from { $first } to { $last } moves. The tallest is at { $peak } moves.
# Read aloud after a number, in place of “× 10⁴⁴”.
maths-power = times ten to the power of { $exponent }
