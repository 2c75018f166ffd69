## Why a game, a record or a puzzle is refused. $cause is a sentence of its own, and $text is what
## the asker wrote.

call-move-unreadable = move { $number }: { $cause }
call-move-illegal = move { $number }, `{ $text }`: { $cause }
call-not-a-result = `{ $text }` is not a result
call-result-contradicted = the board contradicts the result { $result }
call-record-ambiguous = { $cause }; open it in Analysis to choose

## Analysis

call-cannot-analyse = Only Ultimate Tic-Tac-Toe can be analysed, not { kind-title }.
call-effort = The effort must be from 1 to { $most }.
call-no-move-to-judge = There is no move to judge.
call-study-too-long = The analysis board holds up to { $most } moves.
call-no-such-place = The moves have no place number { $number }.
call-variation-illegal = variation { $number }, `{ $text }`: { $cause }
call-not-a-glyph = `{ $text }` is not one of ! ? !! ?? !? ?!
# $names are keywords, as they are typed.
call-book-covers = The opening book covers these rules: { $names }.

## Puzzles

call-no-such-puzzle = There is no such puzzle.
call-puzzle-count = Ask for 1 to { $most } puzzles, not { $count }.
call-refute-last-step = Only a move before the last step has a refutation.
call-refute-illegal = `{ $text }`: { $cause }
call-refute-right =
    { $theme ->
        [hold] `{ $text }` holds, so it has no refutation.
       *[win] `{ $text }` wins, so it has no refutation.
    }
call-worksheet-seed = A set of puzzles has a whole number, not `{ $text }`.
call-no-such-language = There is no language `{ $text }`.
