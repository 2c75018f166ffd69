### The Learn page, and the frame of a lesson.

learn-title = Learn
learn-lead = Short lessons, played on the board. The first four teach you the whole game in two minutes.
learn-start = Start the first lesson
learn-resume = Continue: { $title }
learn-progress = { $done } of { $all } lessons done
learn-done = Done
learn-chapter =
    { $chapter ->
        [rules] The rules
        [tactics] Tactics
        [middle] The middle game
        [ending] The ending
       *[gambit] The Orlin gambit
    }

learn-further = Go further
learn-puzzles-summary = Find the one way to win or to hold, at a difficulty that follows you.
learn-daily-summary = The same for everyone, and new each day.
learn-rules = How to play
learn-rules-summary = The rules in four pictures.
learn-analysis = Analysis board
learn-analysis-summary = Study any game or position with the engine.
learn-openings = Openings
learn-openings-summary = The 15 different first moves, and their replies.
learn-maths = The mathematics
learn-maths-summary = How many games are there?
learn-who-wins = Who wins?
learn-who-wins-summary = What perfect play leads to, and whether your own rule is fair.
learn-classic = Classic tic-tac-toe
learn-classic-summary = Why the ordinary game is always a draw.
learn-print = Print
learn-print-summary = Blank boards, a rule sheet and puzzle worksheets.

learn-no-such-lesson = There is no such lesson.
learn-all-lessons = All lessons
learn-lesson-number = Lesson { $number } of { $all }
learn-step-number = Step { $number } of { $all }
learn-well-done = Well done
learn-complete = Lesson complete
learn-show-me = Show me
learn-continue = Continue
learn-next = Next lesson
learn-to-tactics = On to tactics
learn-play = Play a game
learn-solve-puzzles = Solve puzzles

## What lessons and puzzles both say.

stage-your-move = Your move
stage-wrong = Not that one
stage-try-again = Try again
# Read aloud: a heading such as "Well done", then what is said under it.
stage-speech = { $headline }. { $text }
