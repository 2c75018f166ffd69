### Why the record of a game cannot be read. Each may follow a colon, so it has no capital and no
### full stop. What stands between backticks is typed, and is not translated.

record-too-large = the record is larger than the limit of 1 MiB
record-not-text = this is not a text file, so it is not a game record; unpack it or save it as plain text
record-link = the `{ $part }` of this link cannot be read
record-too-deep = line { $line }: variations are nested deeper than the limit of { $limit }
record-other-game = this is a record of { $found }, not of { $expected }
record-rules = bad rules: { $cause }
record-position = bad position: { $cause }
record-short-position = it needs nine groups of nine cells, the side to move, and then the required board, or a counter and the last move
record-wrong-result = line { $line }: the result is given as { $given }, but on the board it is { $actual }
record-notation = there is no notation `{ $name }`; the notations are { $known }
record-not-in = the text is not written as { $notation }
record-ambiguous = the text has { $count } readings: { $list }
record-reading = `{ $name }` ({ $notation })
# $format and $advice are the two messages below, which stand nowhere else.
record-other-format = this is { $format }, not a game record; { $advice }
record-format =
    { $format ->
        [rtf] a Rich Text (RTF) file
        [json] JSON
        [comment] one comment in braces
        [pdf] a PDF file
        [html] HTML or XML
        [address] an address that holds no moves
        [games] a table of games (CSV)
       *[table] a table (CSV) with no moves
    }
record-advice =
    { $advice ->
        [save] save it as plain text, or paste the moves themselves
        [paste] paste the moves themselves
        [open] open it, and share or save the game there
        [cell] paste one game's cell from the Moves column, or open one of a class's records
       *[moves] give only the moves, as in 55 53
    }

## A fault in a line

record-syntax = line { $line }: { $problem }
record-stray = `{ $sign }` closes nothing
record-open-comment = a comment opens with `{ "{" }` and is never closed
record-open-variation = a variation opens with `(` and is never closed
record-early-variation = a variation must follow the move that it replaces
record-bad-tag = `{ $text }` is not a tag like [X "Ada"]
record-tags-disagree = two `{ $name }` tags disagree
record-late-tag = a tag follows the moves; a record holds one game
record-bad-result = `{ $text }` is not a result like 1-0, 0-1, 1/2-1/2
record-two-results = the result is given as both { $old } and { $new }
record-no-seat = the result names a seat that this game does not have
record-no-move = `{ $text }` follows a move number with no move
record-two-games = the moves are numbered from 1 again, so the text holds two games; a record holds one game, so open each by itself
record-several-links = the text holds several links; open each by itself

## A fault in a move

record-move = line { $line }, move { $number }, `{ $text }`: { $reason }
record-foreign-move = this is not written like the moves before it
record-after-result = it follows the result; a record holds one game
record-second-game = { $reason }; if a second game starts here, open each by itself
record-read-as = { $reason } (read as { $notation })

## Ways to write a game. Each follows "read as" or "written as".

notation-ours = Ninefold's notation
notation-chess = columns a-i and rows 1-9 from the bottom
notation-compass = compass points, board then cell
notation-letters = ultimattt's letters a-i, board then cell
notation-pairs = board and cell, with a gap between them
notation-codingame = CodinGame's row and column
notation-uttt-ai = a game or position of uttt.ai
notation-ultimattt = a position of ultimattt
notation-rows = a position whose groups are rows of the grid
notation-boards = a position whose groups are boards
notation-react-game = a game of uttt-react
notation-react-position = a position of uttt-react, which counts boards from 0
