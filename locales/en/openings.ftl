### The opening book.

openings-title = Openings
openings-lead = X has 81 first moves, but turn or mirror the board and only 15 differ. Choose one to see O’s replies.
openings-rules = Rules
openings-trail = Moves so far
openings-start = Start
openings-first-moves = The first moves
openings-replies = O’s replies
openings-answers = X’s best answers
openings-move = Move
openings-score = { $mark }’s score
openings-chances = X · draw · O
openings-line = Main line
# The moves that are mirror images of this one.
openings-alike = Also { $moves }
openings-analyse-line = Analyse the line { $moves }
openings-analyse = Analyse this position
openings-last-step = The next move goes on to the analysis board.
openings-ended = The book ends here. The analysis board takes it further.
openings-method =
    These are the engine’s estimates, not proofs. It examined { NUMBER($nodes, notation: "compact", compactDisplay: "long") } positions after each first move and reply, and looked { $spread ->
        [0] { $most }
       *[other] { $least } to { $most }
    } moves further ahead. A score counts a win as 100 and a draw as 50.
