### A class over a term: its list of names, and all that it has done.

## Adding names from a list

roster-title = Add names
roster-paste = Paste a list, or cells from a spreadsheet
roster-file = Choose a file (CSV)…
roster-private = You see the names before they are added. Nothing else in the file is kept.
roster-read = Read the names
roster-check = Check the names
roster-first = Names
roster-last = Last names
roster-no-column = None
# $text is the top of the column.
roster-column = Column { $number }: { $text }
roster-heading = The list has a heading
roster-name = Name { $number }
roster-count =
    { $count ->
        [0] There is no new name.
        [one] One new name. You can change it.
       *[other] { $count } new names. Change any, or empty one to leave it out.
    }
roster-note =
    { $note ->
        [known] Already in the class
        [repeated] The list has this name more than once
        [odd] Is this a pupil?
        [shortened] Shortened to fit
       *[lostLetters] A letter was lost. Type it, or save the file as “CSV UTF-8”.
    }
roster-add = Add them
roster-too-large = That file is too large for a list of names.
roster-not-text = That is no text file. Save the sheet as CSV, or copy its cells and paste them here.
roster-no-names = No names were found.
roster-too-many-rows = That has more than { $most } rows. Keep only this class’s.
roster-no-room = A class has room for { $most } pupils.
roster-twice = { $name } is there twice. Add a letter to tell them apart.

## The Term view

term-empty = Every round, question, puzzle and lesson will be kept here.
term-refresh = Show the latest
term-whole-class = The whole class
term-change = Change…
term-games = Games
term-questions = Answers
term-puzzles = Puzzles solved
term-lessons = Lessons finished
# In place of a date that is not known.
term-undated = Earlier
term-computer = Computer
term-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
term-game =
    { $result ->
        [X] { $x } beat { $o }
        [O] { $o } beat { $x }
        [draw] { $x } drew with { $o }
        [calledOff] { $x } against { $o }, called off
       *[running] { $x } against { $o }, unfinished
    }
term-own-game =
    { $result ->
        [won] Won against { $opponent }
        [lost] Lost to { $opponent }
        [draw] Drew with { $opponent }
        [calledOff] Against { $opponent }, called off
       *[running] Against { $opponent }, unfinished
    }
term-no-game = Did not play
term-question = Question { $number }
term-answer-count =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
term-own-answer = Answered: { class-place }
term-no-answer = No answer
term-ask-again = Ask again
term-set =
    { $kind ->
        [lessons]
            { $count ->
                [one] { $count } lesson
               *[other] { $count } lessons
            }
       *[puzzles]
            { $count ->
                [one] { $count } puzzle
               *[other] { $count } puzzles
            }
    }
term-all-done =
    { $count ->
        [0] Nobody has done all
        [one] { $count } pupil has done all
       *[other] { $count } pupils have done all
    }
term-own-done =
    { $kind ->
        [lessons] { $done } finished
       *[puzzles] { $done } solved
    }
term-not-tried = not tried
term-came = Came in
term-arrival =
    { $by ->
        [picture] With their picture.
        [teacher] Let in by the teacher.
       *[name] By name alone.
    }
term-wrong-pictures =
    { $count ->
        [one] A wrong picture had been tried.
       *[other] { $count } wrong pictures had been tried.
    }
term-moved = The name was on another tablet that was still on.
term-after = { $name } had this tablet just before.

## Refusals

term-no-lessons-set = No lessons have been set.
term-lesson-count = Set from 1 to { $most } lessons.
term-no-lesson = There is no lesson “{ $lesson }”.
term-lesson-twice = The lesson “{ $lesson }” is there twice.
term-lesson-not-set = That lesson is not set for the class.
term-last-question = A class can have { $most } questions. Open a new one.
term-last-set = A class can have { $most } sets of puzzles and lessons. Open a new one.
