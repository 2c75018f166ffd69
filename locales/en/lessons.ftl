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

lesson-dead-lines-title = Dead lines
lesson-dead-lines-summary = A line that is blocked can never win. Stop fearing it.
lesson-dead-lines-1 = A line with one of your marks in it is dead for O. In one of the boards that you can send O to, every line is dead for O. Send O there.
lesson-dead-lines-1-punished = O had a live line there, and has finished it. Look for a board in which you stand in every line.
lesson-dead-lines-1-done = O can never win the top right board, whatever O plays there. A dead board is a good place to send your opponent.
lesson-dead-lines-2 = Lines of boards die too. Each of your moves lets O win a board, but one of those boards lies only on dead lines. Give O that one.
lesson-dead-lines-2-punished = That gave O a free choice, and O’s top row of boards was alive. Which board is on no line that O can still make?
lesson-dead-lines-3 = O has the middle left board, and it is worth nothing: you own a board in its row and one in its column. Now finish your own live line.
lesson-dead-lines-3-wrong = That does not end the game. Your diagonal needs the top right board.
lesson-dead-lines-3-done = Before you fight for a board, or fear losing it, look at the lines that run through it.
lesson-dead-lines-4 = O has one live line of boards left: the middle row. Kill it, by leaving O no line in the middle right board.
lesson-dead-lines-4-punished = O still had the left column of that board. Put your mark in it.
lesson-dead-lines-4-done = All of O’s lines are dead, so you cannot lose, however you play on.

lesson-worth-a-free-choice-title = Worth a free choice
lesson-worth-a-free-choice-summary = When to let your opponent play anywhere.
lesson-worth-a-free-choice-1 = You can win the centre board, but only by giving O a free choice. Look at every other board: can O win one with a single move? If not, take it.
lesson-worth-a-free-choice-1-wrong = That leaves the centre, where O has two in a row as well. Win it: look at its middle row.
lesson-worth-a-free-choice-1-done = You have the board that lies on four lines, and O has no board to win anywhere. That is a fair price.
lesson-worth-a-free-choice-2 = Now look again. Two cells win this board, and one of them gives O a free choice. What could O do with it?
lesson-worth-a-free-choice-2-wrong = That wins nothing, and loses the game. Win this board, and send O to an open one.
lesson-worth-a-free-choice-2-punished = O got to the middle right board, and has won the game. Keep O out of it.
lesson-worth-a-free-choice-2-done = The same board, and no free choice. Never give one while O has a move that wins the game.
lesson-worth-a-free-choice-3 = Late in a game a free choice can be worth nothing. Stop O’s threat in this board, though it lets O play anywhere.
lesson-worth-a-free-choice-3-wrong = That lets the win slip. O has two of the middle column: block it.
lesson-worth-a-free-choice-4 = O had six cells to choose from, and every one of them handed the free choice back to you. Use it.
lesson-worth-a-free-choice-4-wrong = That does not end the game. Look at the top row of the bottom board.
lesson-worth-a-free-choice-4-done = A free choice is worth as much as the best move that it allows. Find that move before you give one.

lesson-safe-moves-title = Counting safe moves
lesson-safe-moves-summary = Whoever runs out of safe moves loses.
lesson-safe-moves-1 = O wins the game by getting into the middle left board. A move is safe if it keeps O out. You have five moves: find the only safe one.
lesson-safe-moves-1-punished = O got in. A send to a closed board lets O in as surely as a send straight there.
lesson-safe-moves-1-done = One cell sent O straight there, and three to closed boards. Every board that closes makes safe moves scarcer.
lesson-safe-moves-2 = Whoever gets into the top board wins. Three of your moves are safe. For each, count the safe moves that O would have. Leave O none.
lesson-safe-moves-2-wrong = O still has a safe move, and your win is gone. Find a board whose every empty cell sends you to a closed board.
lesson-safe-moves-2-punished = That sent O straight to the top board. Keep O out, and then count.
lesson-safe-moves-3 = O had three moves, and each gave you a free choice. Win the game.
lesson-safe-moves-3-wrong = That does not end the game. Look at the left column of the top board.
lesson-safe-moves-3-done = You won by counting: O had no safe move left.
lesson-safe-moves-4 = Now count further. You need the bottom left board, and O the bottom right. You have two safe moves: play the one that leaves O just one.
lesson-safe-moves-4-wrong = That is safe, but it leaves O two safe moves, and O wins the race. Try the other.
lesson-safe-moves-4-punished = That gave O a free choice, and the game. Only a send to an open board is safe.
lesson-safe-moves-5 = O has used that one safe move. Count again, and leave O none.
lesson-safe-moves-5-wrong = That lets the win slip. Every empty cell of the centre board would send you where you can win.
lesson-safe-moves-6 = O has run out. Win the game.
lesson-safe-moves-6-wrong = That does not end the game. Look at the middle column of the bottom left board.
lesson-safe-moves-6-done = In an ending, count the safe moves of both sides before you count boards.

lesson-tempo-title = Tempo
lesson-tempo-summary = Make your opponent play the move that you want.
lesson-tempo-1 = You gain a tempo when O has no say in the reply. You need the middle left board. Send O to a board with one empty cell, which sends you there.
lesson-tempo-1-wrong = O has a choice there, and your win is gone. Which board has just one empty cell?
lesson-tempo-2 = O won a board, but had no other move. It is as if you had moved twice. Win the game.
lesson-tempo-2-wrong = That does not end the game. Look at the top row of this board.
lesson-tempo-2-done = When a board has one cell left, whoever sends there picks two moves at once.
lesson-tempo-3 = Sometimes it is bad to have the move. Whoever gets into the bottom right board wins, and every way out of this board leads there. Make O be the one to leave.
lesson-tempo-3-punished = You left first, so O got in. One cell sends O to this very board.
lesson-tempo-4 = Your waiting move passed the problem to O, who had no waiting move left. Win the game.
lesson-tempo-4-wrong = That does not end the game. Look at the top row of the bottom right board.
lesson-tempo-4-done = The cell that sends to its own board can be played only once. In an ending it is a spare tempo.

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
