### Games on one device: their controls and dialogs.

local-you = You
local-computer = Computer
local-player = Player { $number }
local-level = Level { $level }
local-thinking = Computer is thinking
local-no-answer = Computer could not move
local-looking-back = You are looking at an earlier position.
local-play-on = Play on
# Starts a game against the computer from the position on the board.
local-play-from-here = Play from here
local-try-again = Try again
local-seeking-hint = Looking for a good move…
local-undo = Undo
local-redo = Redo
local-hint = Hint
local-rematch = Rematch
local-review = Review
local-print = Print
local-analyse = Analyse
local-key-rematch = Rematch, after the game
local-key-review = Review, after the game
local-bad-address = The “{ $part }” part of this link cannot be read. It may have been cut short.
local-resign = Resign
local-resign-title = Resign this game?
local-resign-for = Resign for { $name }?
local-resign-detail = { $name } will win. Undo takes a resignation back.
local-lost =
    { $by ->
        [time] { $name } ran out of time.
       *[resignation] { $name } resigned.
    }
local-you-lost =
    { $by ->
        [time] You ran out of time.
       *[resignation] You resigned.
    }
local-drawn-on-time = Time ran out, but the other player could no longer win.
local-start-clock = Start clock
local-pause = Pause
local-resume = Resume
local-recorded-result = The record ends here, with this result.

## A new game. $seat is X, O or a colour.

local-new-game = New game
local-opponent = Opponent
local-two-people = Two people
local-choose-level = Level
local-side = You play
local-random = Random
local-your-name = Your name
local-who-plays = Who plays { $seat }
local-name-for = { $seat }’s name
local-person = A person
local-computer-at = Computer, level { $level }
local-from-here = Go on from this position
local-start = Start game

## Sharing and opening

local-share = Share
local-share-title = Share or save this game
local-link = Link
local-link-is-local = This link opens on this computer only. To send the game elsewhere, send its record.
local-record = Record
local-copy-record = Copy record
local-save-record = Save as a file
local-shared-with-undone = Both open at the position on the board, with the later moves kept for Redo.
local-open = Open
local-open-title = Open a game
local-paste = Paste a record, a list of moves or a link
local-choose-file = Choose a file…
local-lost-letters = Some letters could not be read. Save the file as UTF-8, and open it again.
local-read-as = Read as { $notation }.
local-main-line-only = Only the moves were opened. Analysis opens comments and variations too.
local-kept = Earlier on this device
local-move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
local-nothing-to-open = Paste a record, or choose a file.
local-too-large = That is larger than 1 MiB, the limit for a record.
local-unreadable = That file could not be read.
