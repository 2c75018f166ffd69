### The page on which one chooses a sheet to print.

print-title = Print
print-lead = Sheets for a classroom or a long journey, clean in black and white.
print-sheet = Sheet
print-paper = Paper
print-per-page = Boards on a page
print-choose-rules = Choose the rules
print-use-rules = Use these rules
print-grade = Difficulty
print-mixed = Mixed: win in 1 to 3
print-mixed-holds = Mixed: stop a win in 1 to 3
print-count = Puzzles
print-others = Other puzzles
print-open-record = Open a record
print-no-game = Finish a game and press Print beside the board, or open a record.
print-print = Print
print-save = Save
print-pdf = For a PDF, choose “Save as PDF” as the printer.
print-preview = Preview
print-map = The map of classic tic-tac-toe prints too
print-sheet-name =
    { $sheet ->
        [boards] Blank boards
        [rules] Rule sheet
        [puzzles] Puzzles
        [lesson] Lesson plans
       *[game] A game
    }
print-sheet-detail =
    { $sheet ->
        [boards] To play with a pencil.
        [rules] Any rules, on one page.
        [puzzles] With an answer key.
        [lesson] 45 minutes of mathematics.
       *[game] With its moves numbered.
    }
print-plan = Lesson
print-plan-name =
    { $plan ->
        [reasoning] Conditional reasoning
        [symmetry] Symmetry and counting
       *[proof] Proof
    }
print-plan-detail =
    { $plan ->
        [reasoning] If… then…, for ages 9 to 13.
        [symmetry] Ways to begin, for ages 11 to 15.
       *[proof] The Orlin gambit, for ages 13 to 18.
    }
print-to-plans = Lesson plans
print-plans-link = Three lesson plans in mathematics, with worksheets
print-paper-name =
    { $paper ->
        [a4] A4
       *[letter] Letter
    }
print-rules = Rules: { $title }
print-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
