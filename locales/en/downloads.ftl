### The headings and results in the tables that a teacher downloads.

download-rank = Rank
download-name = Name
download-points = Points
download-wins = Wins
download-draws = Draws
download-losses = Losses
download-opponents = Opponents' points
download-puzzles = Puzzles solved
download-x-won = X won
download-o-won = O won
download-draw = Draw
download-called-off = Called off
download-unfinished = Unfinished
download-x = X
download-o = O
download-result = Result
download-ending = Ending
download-rules = Rules
download-moves = Moves
download-round = Round
# The name of a file. $x and $o are the players.
download-record = round { $round } { $x } v { $o }

## The whole term

download-time = Time (UTC)
download-activity = Activity
# The number of a round, a question or a puzzle, or the name of a lesson.
download-item = Which
download-detail = Opponent or position
download-wrong-tries = Wrong tries
download-question = Question
download-puzzle = Puzzle
download-lesson = Lesson
download-won = Won
download-lost = Lost
download-done = Done
download-tried = Tried
download-not-tried = Not tried
