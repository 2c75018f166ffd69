### Lesson plans to print. A number of two digits, such as 53, is a move: its board, then its cell.
### Tests check every move and figure of the English against the rules, so keep them as they are.

plan-for-teacher = Lesson plan · { $minutes } minutes
plan-answers = Answers
plan-name = Name
plan-page = Page { $page } of { $pages }
plan-aim = Aim
plan-needs = You need
plan-game = The game
plan-rules = X and O take turns on nine small boards. The cell that you mark sends your opponent to the matching board. Three in a row win a small board, and three won boards in a row win the game. Whoever is sent to a closed board may play in any open one. In the standard rules, a board closes when it is won or full.
# Minutes since the lesson began.
plan-minutes = { $from }–{ $to } min
plan-open = Start
plan-play = Play
plan-explain = Explain
plan-work = Worksheet
plan-close = Finish
# Words for the teacher to say.
plan-say = Say: “{ $words }”
plan-figure = Diagram { $number }. { $caption }
plan-unknown = the lesson plans are `reasoning`, `symmetry` and `proof`, not `{ $text }`

## Conditional reasoning

plan-if = If… then…
plan-if-aim = Pupils of about 9 to 13 make “if… then…” statements, join them into chains, test them with counterexamples, and learn that a true statement may be false when it is turned round.
plan-if-needs = A copy of page 2 for each pupil, and a blank board or a tablet for each pair. The standard rules. Nobody needs to have played before.
plan-if-open = Draw the nine boards and mark 53, as in diagram 1. Explain the game, and play four moves against the class.
plan-if-open-say = If I mark the top right cell, then you must play in the top right board. Where will you send me?
plan-if-play = Pairs play, and need not finish. Before each move, its player says one sentence aloud that begins with “if”. Write three sentences that you hear where all can see them.
plan-if-play-say = No sentence, no move. If I play here, then you…
plan-if-explain = In each sentence, underline the condition and ring what follows from it. Then write: “If you win a small board, then you have at least three marks in it.” Swap its two parts to make the converse, and take a vote. Leave the vote open until question 7.
plan-if-explain-say = Always is a big promise. One example that breaks it is enough, and we call that a counterexample.
plan-if-work = Pupils work alone on questions 1 to 3, and then in pairs. Whoever is stuck on question 2 should first look for the boards in which X has two in a row. Question 8 is for those who finish early.
plan-if-work-say = Do not only tell me the move. Tell me what it makes possible.
plan-if-close = Go through questions 4 and 7, and vote again. “If not B, then not A” is as true as “if A, then B”. “If B, then A” may be false. Each pupil leaves you one true sentence from everyday life whose converse is false.
plan-if-close-say = If a shape is a square, then it has four sides. If it has four sides, must it be a square?

plan-if-sent = X has played 53.
plan-if-threats = O is to play in board 5.
plan-if-chain = Two moves later, O is to play in board 5 again.
plan-if-sent-solved = The move 37 sends X to board 7.
plan-if-threats-solved = After 51, X wins board 1 with 11.
plan-if-chain-solved = After 55, X may play in any open board.

plan-if-1 = In diagram 1, in which board must O play? If O wants to send X to board 7, then which move must O make?
plan-if-1-answer = In board 3. The move is 37.
plan-if-2 = In diagram 2, two of O’s moves let X win a small board at once. Write an “if… then…” sentence for each.
plan-if-2-answer = If O plays 51, then X can win board 1 with 11. If O plays 52, then X can win board 2 with 25.
plan-if-3 = A move is safe if X cannot win a small board straight after it. List all of O’s safe moves in diagram 2.
plan-if-3-answer = The safe moves are 53, 54, 55, 56, 57 and 59. Cell 8 is taken.
plan-if-4 = O made a move in diagram 2, and then X could not win a small board. What do you know for certain about O’s move?
plan-if-4-answer = It was neither 51 nor 52, because after those X could have. We cannot tell which safe move it was. Reasoning back from “not B” to “not A” is called the contrapositive.
plan-if-5 = In diagram 3, O can win board 5. Write a chain of “if… then…” sentences that shows what X can do next.
plan-if-5-answer = If O plays 55, then O wins board 5 and it closes. If X is sent to a closed board, then X may choose. If X may choose, then X can win board 1 with 11.
plan-if-6 = “If you mark cell 5, then your opponent must play in board 5.” Is that always true? Give a reason or a counterexample.
plan-if-6-answer = No: 55 in diagram 3 is a counterexample. It becomes true if we add “and board 5 is still open”.
plan-if-7 = “If you win a small board, then you have at least three marks in it.” Write the converse. Is it true?
plan-if-7-answer = “If you have at least three marks in a small board, then you win it.” It is false: cells 1, 2 and 4 make no line.
plan-if-8 = Find the smallest number that makes this true: “If you have this many marks in a small board, then three of them are in a row.”
plan-if-8-answer = It is 7. Cells 2, 3, 4, 6, 7 and 8 are six marks with no line. Seven marks leave only two other cells, which cannot spoil all three rows.

## Symmetry and counting

plan-count = How many ways to begin?
plan-count-aim = Pupils of about 11 to 15 find the eight symmetries of a square, sort moves into families with them, and count in two ways that check each other.
plan-count-needs = A copy of page 2 for each pupil, coloured pencils, and tracing paper or a small mirror. The standard rules. Nobody needs to have played before.
plan-count-open = Draw one board of ordinary tic-tac-toe with X in a corner, and turn the drawing round. Agree that two moves are in one family if a turn or a reflection makes one into the other. Do question 1 together.
plan-count-open-say = I have turned the paper. Is it a different game now?
plan-count-play = Draw the nine boards, and explain the game. Pairs play ten moves on scrap paper. Then they turn the paper a quarter turn, and check that each move still sends the right way. Collect guesses for the number of families of first moves.
plan-count-play-say = X has 81 first moves. How many of them are really different?
plan-count-explain = Find the symmetries with the class: leaving the paper as it is, three turns and four reflections. Each moves the boards, and the cells inside them, in the same way. Show that a quarter turn clockwise takes 12 to 36.
plan-count-explain-say = There are 8 symmetries and 81 moves. But 81 ÷ 8 is not a whole number. What has gone wrong?
plan-count-work = Pairs work through questions 2 to 6. For question 4, suggest that they colour board 5 first, then board 1, then board 2, and copy each colour to the rest of its family. Question 7 is for those who finish early.
plan-count-work-say = How do you know that you have missed none, and counted none twice?
plan-count-close = Compare the guesses with the answer, and put the counts of questions 4 and 5 side by side. That they agree is no accident: the mean number of things left in place is always the number of families. This is known as Burnside’s lemma.
plan-count-close-say = We cannot just divide, because some moves are their own mirror image.

plan-count-off-axis = X has played 12.
plan-count-on-axis = X has played 15.
plan-count-all = All 81 first moves.
plan-count-off-axis-solved = The family of 12.
plan-count-on-axis-solved = The family of 15.
plan-count-all-solved = Each letter is one family.

plan-count-1 = Ordinary tic-tac-toe has 9 first moves. Sort them into families. How large is each?
plan-count-1-answer = There are 3 families: 4 corners, 4 edges and 1 centre.
plan-count-2 = In diagram 1, mark every move that a turn or a reflection of the whole diagram makes from 12. List this family.
plan-count-2-answer = It has 8 moves: 12, 14, 32, 36, 74, 78, 96 and 98.
plan-count-3 = Do the same for 15 in diagram 2. Why is this family smaller? Which move is in a family of its own?
plan-count-3-answer = It has 4 moves: 15, 35, 75 and 95. The move lies on a diagonal, so one reflection leaves it in place. Only 55 is on its own.
plan-count-4 = In diagram 3, give each family its own colour or letter. How many families are there of each size? Check that they add up to 81.
plan-count-4-answer = There are 15 families: 1 of one move, 8 of four and 6 of eight. The check is 1 + 8 × 4 + 6 × 8 = 81.
plan-count-5 = For each of the 8 symmetries, count the first moves that it leaves in place. Find the mean of your 8 numbers. What do you notice?
plan-count-5-answer = Doing nothing leaves 81, each turn leaves 1, and each reflection leaves 9. The mean is (81 + 3 × 1 + 4 × 9) ÷ 8 = 15, the number of families.
plan-count-6 = O must reply in the board that matches X’s cell. In how many ways can the first two moves be played? Take care: it is not 81 × 9.
plan-count-6-answer = After 11, 22 and so on, O is sent to the board where X has just played, and has one cell fewer. So there are 72 × 9 + 9 × 8 = 720 ways.
plan-count-7 = Use the method of question 5 to count the families of those ways.
plan-count-7-answer = No turn leaves both moves in place. Each reflection leaves the 24 ways that have both moves on its mirror line. So there are (720 + 4 × 24) ÷ 8 = 102 families.

## Proof

plan-proof = The Orlin gambit
plan-proof-aim = Pupils of about 13 to 18 tell testing from proving, prove that a plan works against every reply, and find the step of a proof that fails when one rule changes.
plan-proof-needs = A copy of page 2 for each pupil, and a few blank boards or a tablet for each pair. The original rules, in which a won board stays open until it is full. It helps to have played once.
plan-proof-open = Explain the original rules, and play X against the class. Begin with 55, and then mark the centre cell of whichever board you are sent to. Stop when board 5 is full. A gambit gives something up to gain more.
plan-proof-open-say = You may play what you like. I say that your first eight moves will all be in the centre board.
plan-proof-play = In pairs, X follows your plan and O tries to get out of board 5 within eight moves. They swap and try again. Count the attempts of the whole class, and the escapes.
plan-proof-play-say = Nobody has escaped. Does that mean that nobody can?
plan-proof-explain = A proof has to cover every reply, also those that nobody tried. Ask what could go wrong, and collect the two dangers: X’s centre cell might be taken, or O might not have to go back to board 5. Look for something that stays true after every move: an invariant.
plan-proof-explain-say = What is the same in all of your games, and why must it be?
plan-proof-work = Pairs work through questions 1 to 6. They then swap their proof of question 3 with another pair, who look for a gap in it. Question 7 is for those who finish early.
plan-proof-work-say = Could a stubborn opponent still find a way out?
plan-proof-close = Go through questions 3 and 6, and tell how the plan ends. One board has no X in its centre. From then on X marks the cell that sends O to that board or, if it is taken, the opposite cell. Given a free choice, X plays in the opposite board. A computer has followed every reply: X wins by move 43.
plan-proof-close-say = A proof shows which rules it rests on. That is how we know which rule to change.

plan-proof-begun = Original rules, after 55 51 15 52.
plan-proof-full = Original rules: board 5 is full.
plan-proof-closed = Standard rules, after 55 51 15 52 25 53.
plan-proof-begun-solved = The move 25 sends O back.
plan-proof-full-solved = The move 99 keeps O in.
plan-proof-closed-solved = After 35, O may play in any open board.

plan-proof-1 = X’s plan is to begin with 55, and then to mark the centre cell of each board that O sends X to. What does X play in diagram 1, and where must O play next?
plan-proof-1-answer = X plays 25, and O must play in board 5.
plan-proof-2 = O goes on until board 5 is full. In how many different orders can O do that? Would ten games prove that the plan always works?
plan-proof-2-answer = There are 8 × 7 × 6 × 5 × 4 × 3 × 2 × 1 = 40,320 orders. Ten games say nothing certain about the others.
plan-proof-3 = Prove that, until board 5 is full, X always finds the centre cell empty and O always has to play in board 5.
plan-proof-3-answer = Suppose that O has played only in board 5 so far, as is true at the start. O marks a cell that nobody has marked there, so X is sent to a board that nobody has played in, and its centre is empty. Marking it sends O to board 5, which is open because it is not full. So the same is true one move later, and so on until board 5 is full.
plan-proof-4 = When board 5 is full, who has won it, and how many other boards have X in the centre? Why is that so in every order?
plan-proof-4-answer = O has won it: O has all 8 outer cells, and X has one mark. X has answered each of O’s moves but the last, so 7 other boards have X in the centre.
plan-proof-5 = In diagram 2, why should X not play 95? Find the move that keeps O in board 9.
plan-proof-5-answer = 95 sends O to a full board, which gives O a free choice. 99 keeps O in board 9, and the same trap begins again.
plan-proof-6 = In the standard rules, a board closes as soon as it is won. Play the plan on in diagram 3. Which step of your proof fails?
plan-proof-6-answer = The step “board 5 is open because it is not full”. O has won it with 3 moves, so after 35 O has 69 cells to choose from.
plan-proof-7 = Does that prove that X cannot force a win under the standard rules?
plan-proof-7-answer = No. It shows only that this proof fails. Another plan might win, and to rule that out we would have to answer every plan.
