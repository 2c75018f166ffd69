### The lessons, a step at a time. The learner is X. Each step sets a task; "wrong" answers any other
### move, "punished" one whose reply is shown, and "done" the right one.
### tests/server/lessons.rs checks each claim that a lesson makes: change the two together.

lesson-send-title = The send
lesson-send-summary = Your move picks your opponent’s board.
lesson-send-1 = Nine small boards make one big board. You are X: mark any cell you like.
lesson-send-1-done = You marked a { cell-name }, so O must play in { the-board }. Every move sends the opponent somewhere.
lesson-send-2 = O marked a top right cell, so you play in the top right board. Send O to the bottom left board.
lesson-send-2-wrong = That sends O somewhere else. Mark the bottom left cell.
lesson-send-3 = O sent you to the top left board. Can you send O to that very same board?
lesson-send-3-wrong = That sends O away. The top left cell sends to the top left board.
lesson-send-3-done = Where you mark in the small board is where your opponent plays in the big one.

lesson-boards-title = Winning boards
lesson-boards-summary = Three cells win a board. Three boards win the game.
lesson-boards-1 = Three in a row win a small board, as in ordinary tic-tac-toe. Win the centre board.
lesson-boards-1-wrong = That makes no line. You have two of the top row.
lesson-boards-1-done = The centre board is yours. It is closed now: nobody can play there again.
lesson-boards-2 = Three boards in a row win the game. You have the top left and the centre. Finish it.
lesson-boards-2-wrong = That does not win the board. Look at its right column.
lesson-boards-2-done = Three boards across, down or diagonally: that is how a game is won.

lesson-free-choice-title = The free choice
lesson-free-choice-summary = Sent to a closed board? Play anywhere.
lesson-free-choice-1 = O sent you to the centre board, but it is closed. So you may play in any open board. Pick one.
lesson-free-choice-1-done = A send to a closed board gives a free choice.
lesson-free-choice-2 = It works both ways. One of your moves here would give O a free choice. Play it and see.
lesson-free-choice-2-wrong = That board is open, so O must play there. Which board is closed?
lesson-free-choice-2-done = O may now play in any of eight boards. Think twice before you give such a gift.

lesson-ties-title = Ties and draws
lesson-ties-summary = A full board with no line counts for nobody.
lesson-ties-1 = You own the middle left and middle right boards, and the centre has one cell left. Fill it.
lesson-ties-1-done = Full, with no line: the board is tied. It is closed and counts for nobody, so your middle row is spoiled.
lesson-ties-2 = Only the bottom board is still open. Win it.
lesson-ties-2-wrong = That makes no line. You have both ends of a diagonal.
lesson-ties-2-done = No move is left and nobody has three boards in a row, so the game is drawn. Now you know all the rules.

lesson-safe-send-title = Send with care
lesson-safe-send-summary = Do not send them to a board they can win.
lesson-safe-send-1 = You have four moves. Three send O to a board that O can win at once. Find the safe one.
lesson-safe-send-1-punished = O had two in a row there, and wins the board. Look before you send.
lesson-safe-send-1-done = O has two marks in the bottom left board, but your X stands between them.
lesson-safe-send-2 = O is one move from winning the bottom right board. Keep O out of it.
lesson-safe-send-2-punished = O got there. A send to a closed board is as dangerous as a send straight to it.
lesson-safe-send-2-done = Right: the centre cell would have given O a free choice, and the board with it.

lesson-trap-title = Leave no safe move
lesson-trap-summary = Send them where every cell helps you.
lesson-trap-1 = Winning the centre board would win you the game. Make two threats there, and leave O no good cell.
lesson-trap-1-wrong = That lets the win slip. Which move keeps O in the centre board?
lesson-trap-2 = O could block only one threat, and every cell sent you to a closed board. Use your free choice.
lesson-trap-2-wrong = That does not end the game. Look at the middle row of the centre board.
lesson-trap-2-done = Late in a game, look at where your opponent’s remaining cells would send you.

lesson-poisoned-board-title = A poisoned board
lesson-poisoned-board-summary = A board you can win may cost you the game.
lesson-poisoned-board-1 = You could win the board that you are in. But should you? The middle left board would win you the game. Find the way there.
lesson-poisoned-board-1-wrong = That lets the win slip. Send O to a board whose every cell lets you into the middle left board.
lesson-poisoned-board-1-punished = You won a board, but sent O to a closed one. With a free choice, O wins the game.
lesson-poisoned-board-2 = Every cell there sent you to the middle left board or gave you a free choice. Now win.
lesson-poisoned-board-2-wrong = That does not end the game. Look at the middle row of the middle left board.
lesson-poisoned-board-2-done = Where a move sends can matter more than what it wins.

lesson-sacrifice-title = The sacrifice
lesson-sacrifice-summary = Give up a board to gain a better one.
lesson-sacrifice-1 = O can win the top board, but only with its centre cell, which sends you to the centre. Offer the trade: send O there.
lesson-sacrifice-1-wrong = That offers nothing. Mark the top cell.
lesson-sacrifice-2 = O took the bait. Collect your side of the bargain.
lesson-sacrifice-2-wrong = That makes no line. You have two of a diagonal.
lesson-sacrifice-2-done = The top board lies on two lines of the big board. The centre lies on four.
lesson-sacrifice-3 = Now from a real game. You need the bottom row, and the only way to win is to let O have the centre board.
lesson-sacrifice-3-wrong = That lets the win slip. Send O to the centre.
lesson-sacrifice-4 = O has the centre, but had to send you to the bottom board to get it. Win two boards, and the game.
lesson-sacrifice-4-wrong = Not that one. Win the board that you are in.
lesson-sacrifice-4-done = One board given, two gained. Boards count only for the lines that they make.

lesson-gambit-title = The Orlin gambit
lesson-gambit-summary = Under the original rules, X can always win.
lesson-gambit-1 = In the original rules a won board stays open until it is full. That lets X force a win. Start in the very centre.
lesson-gambit-1-wrong = The gambit starts in the centre cell of the centre board.
lesson-gambit-2 = Wherever O sends you, mark the centre cell. That sends O straight back.
lesson-gambit-2-wrong = Keep to the plan: the centre cell.
lesson-gambit-3 = O has won the centre board, but it stays open, so O must go on filling it. Keep taking centre cells.
lesson-gambit-3-wrong = Keep to the plan: the centre cell.
lesson-gambit-4 = The centre is full. You gave one board for seven other centre cells. Now shut O in here: mark the bottom right cell.
lesson-gambit-4-wrong = The bottom right cell keeps O in the bottom right board.
lesson-gambit-5 = The same trick again: wherever O sends you, mark the bottom right cell. Each leaves you one short of a diagonal.
lesson-gambit-5-wrong = Keep to the plan: the bottom right cell.
lesson-gambit-6 = A free choice. Complete the diagonal in the top left board, and then in each board that O sends you to.
lesson-gambit-6-wrong = Mark the top left cell: first of the top left board, then wherever you are sent.
lesson-gambit-6-done = You chose O’s board at every turn. However O defends, such a plan wins within 43 moves.

lesson-closed-boards-title = Why won boards close
lesson-closed-boards-summary = One small rule breaks the gambit.
lesson-closed-boards-1 = Try the gambit under the standard rules: start in the very centre, and keep taking centre cells.
lesson-closed-boards-1-wrong = Keep to the plan: the centre cell, starting in the centre board.
lesson-closed-boards-2 = O has won the centre board, and this time it is closed. Take the next centre cell, and watch.
lesson-closed-boards-2-wrong = Keep to the plan, and see what becomes of it: the centre cell.
lesson-closed-boards-3 = The trap is open: O is sent to a closed board, and has 69 cells to choose from. Play one for O.
lesson-closed-boards-3-done = O owns the centre and X owns nothing. From now on each centre cell gives O a free choice. That is why won boards close.
