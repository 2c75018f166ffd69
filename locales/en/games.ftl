### The games' names, the More games page, and what all their boards say alike.

games-heading = More games
games-lead = Four cousins of Ultimate Tic-Tac-Toe. Play them against the computer, round one screen, or online.
games-title =
    { $game ->
        [party-four] Party Four
        [qubic] Qubic
        [cube] Cube
        [classic] Classic
       *[ultimate] Ultimate
    }
games-summary =
    { $game ->
        [party-four] Four in a row for two to eight players. Everyone has a home board, and everyone meddles in the others.
        [qubic] Four in a line through a 4×4×4 cube. There are 76 lines to watch.
        [cube] Ultimate in three dimensions: 27 small cubes make a big one, and your move picks your opponent’s cube.
        [classic] The game you learned first. The computer’s top level plays it perfectly.
       *[ultimate] Nine games of tic-tac-toe make one big game.
    }
games-play = Play
games-play-computer = Play the computer
games-together = Play on this screen
games-online = Online
games-play-online = Play online
games-continue = Continue
games-rules = Rules
# A link, as screen readers say it: "Rules: Qubic".
games-about = { $action }: { $name }
games-game = Game
games-players = Players

## Any board. $mark is X or O.

games-board = Board
games-mark-any = Mark any empty cell.
games-marks-any = { $mark } marks a cell.
games-taken = That cell is taken.
games-tap-again = Tap again to play.
games-move-ends = Ends the game.
# A cell, as screen readers say it: "centre cell: empty, playable."
games-cell = { $place }: { $facts }.
# Joins facts that have commas of their own.
games-facts = { $first }; { $rest }
games-empty = empty
games-playable = playable
games-last-move = last move
games-in-line = In line with { $count } { $mark }.
games-in-lines = In line with { $x } X and with { $o } O.
