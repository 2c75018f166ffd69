### The “Who wins?” page. docs/proofs.md has the figures behind what it says of proofs.

who-wins-title = Who wins?
who-wins-lead = Imagine two players who never make a mistake. Does X win, does O win, or is it a draw? Every game for two without dice has one true answer. The hard part is finding it.
who-wins-proven-title = Proven
who-wins-proven-text = A proof is a plan with an answer to every move that the other player could ever make. A small program that knows only the rules has played through each of these plans to the end.
who-wins-estimated-title = Estimated
who-wins-open-title = Open
who-wins-open-text = Here no result is common enough for a good guess. Perhaps you will be the one to find out.
who-wins-classic-about = One board of nine cells.
who-wins-classic-verdict = A draw
who-wins-classic-how = The game is so small that a computer can try every move. X has a plan that never loses, and so has O. If both follow theirs, nobody wins.
who-wins-original-how = X gives away the centre board, and takes centre cells elsewhere while O is stuck there. Then X shuts O into two more boards in the same way. Five researchers published this plan in 2020.
who-wins-qubic-how = Three in a line force O to block. X builds up quietly, then forces block after block until one move makes two threats at once. Oren Patashnik first proved it in 1980.
who-wins-beat = Try to beat it
who-wins-close = Too close to call
who-wins-luck = The dice have a say
who-wins-unknown = Not known
who-wins-notes-standard = A proof is far out of reach. One computer would need many thousands of years.
who-wins-notes-first-board = A proof seems within reach. X’s plan would list tens of billions of moves, which is a few days’ work for one computer.
who-wins-notes-dice = With dice, even a perfect player can be unlucky. We can only ask who wins more often.
who-wins-notes-party-four = We have no proof for two players. With three or more there may be no one answer, because two can gang up on a third.
who-wins-notes-cube = It has 729 cells, nine times as many as Ultimate. That is far too many to try.
who-wins-play = Play these rules
who-wins-trial-title = Is your own rule fair?
who-wins-trial-fair = These rules look fair: a gap this small can be luck.
who-wins-trial-caution = Quick games have mistakes in them, so this is no proof. Run it again and the counts will be a little different.
who-wins-command = At a terminal, “ninefold prove” makes and checks such proofs.
who-wins-estimated-text = These have no proof. The computer played itself { $games } times, looking at { NUMBER($nodes) } positions for each move, and most games ended the same way. That is a clue, and it could be wrong: one clever move that it never found might change the answer.
who-wins-x-wins = X wins
who-wins-probably =
    { $result ->
        [x] X probably wins
        [o] O probably wins
       *[draws] Probably a draw
    }
who-wins-edge = { $mark } has the edge
# Numbers of games.
who-wins-won = { $mark } won { $count }
who-wins-drawn = { $count } drawn
who-wins-trial-text = Make up some rules, and the computer plays { $games } quick games against itself. If the rules are fair, X and O win about equally often.
who-wins-trial-start = Play { $games } games
who-wins-trial-played = { $games } games of “{ $rules }”
who-wins-trial-favours = These rules favour { $mark }: the gap is too big to be just luck.
