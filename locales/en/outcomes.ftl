### How a game stands, what a move does, and how a game ends. $player, $winner and $owner are X or O.

status-to-play = { kind-seat } to play.
status-won = { kind-seat } wins.
status-drawn = A draw.
status-board = { $player } to play in board { $board } ({ status-place }).
status-any = { $player } to play in any open board.
status-claim = { $player } to claim a tied board.
status-any-or-claim = { $player } to play in any open board, or claim a tied one.
status-roll = { $player } to roll the dice.
status-rolled-board = { $player } rolled { $roll } and is to play in board { $board } ({ status-place }).
status-rolled-any = { $player } rolled { $roll } and is to play in any open board.
status-cube = { $seat } to play in cube { $cube }.
status-any-cube = { $seat } to play in any open cube.
status-home = { kind-seat } to drop a disc in their home board, { $board }.
status-away = { kind-seat } to drop a disc in any other board.
status-place =
    { $board ->
        [1] top left
        [2] top
        [3] top right
        [4] middle left
        [5] centre
        [6] middle right
        [7] bottom left
        [8] bottom
       *[9] bottom right
    }

effect-mark =
    { $how ->
        [free] { $player } spends a free move on the { cell-name } of { the-board }
       *[sent] { $player } plays the { cell-name } of { the-board }
    }{ $event ->
        [won] { " " }and wins it.
        [tied] , which is tied.
        [shared] , which is tied and counts for both.
        [awarded] , which goes to { $owner } by majority.
        [wiped] , which is tied and wiped.
       *[none] .
    }
effect-claim = { $player } claims { the-board }.
effect-sent = { $player } is sent to { the-board }.
effect-anywhere = { $player } may play anywhere.
effect-again = { $player } moves again.

outcome-move-limit = The limit of { $moves } moves is reached.
outcome-line = { $winner } wins with three boards in a line.
outcome-first-board = { $winner } wins by taking the first board.
outcome-five-boards = { $winner } wins with five boards.
outcome-boards = { $winner } wins on boards, { $won } to { $lost }.
outcome-lines = { $winner } wins on lines, { $won } to { $lost }.
outcome-lines-level = { $winner } wins on boards, { $won } to { $lost }, with lines level at { $lines }.
outcome-line-for-both = A draw: both players have a line of boards.
outcome-level-boards = A draw: level on boards, { $count } each.
outcome-level-lines = A draw: level on lines, { $count } each.
outcome-level-both = A draw: level on lines and on boards.
outcome-nobody = A draw: nobody has won.
outcome-no-move = A draw: no move is left, and nobody has won.
outcome-cousin =
    { $game ->
        [party-four] { kind-seat } wins with four in a row.
        [qubic] { kind-seat } wins with four in a line.
        [cube] { kind-seat } wins with three cubes in a line.
       *[classic] { kind-seat } wins with three in a row.
    }
outcome-declared-win =
    { $how ->
        [resignation] { kind-seat } wins by resignation.
        [time] { kind-seat } wins on time.
        [agreement] { kind-seat } wins by agreement.
        [abandoned] { kind-seat } wins: the game was abandoned.
       *[record] { kind-seat } wins, says the record.
    }
outcome-declared-draw =
    { $how ->
        [resignation] A draw by resignation.
        [time] A draw on time.
        [agreement] A draw by agreement.
        [abandoned] A draw: the game was abandoned.
       *[record] A draw, says the record.
    }
outcome-called-off = The game was called off.
outcome-online-win =
    { $how ->
        [board] { kind-seat } wins.
        [teacher] { kind-seat } wins by the teacher's decision.
       *[other] { outcome-declared-win }
    }
outcome-online-draw =
    { $how ->
        [board] A draw.
        [time] A draw: time ran out, but the other side could no longer win.
        [teacher] A draw by the teacher's decision.
       *[other] { outcome-declared-draw }
    }
