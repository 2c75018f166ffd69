### The teacher's console, which is often projected.

teacher-view = View
teacher-tab =
    { $tab ->
        [join] Join
        [games] Games
        [question] Question
        [puzzles] Puzzles
        [lessons] Lessons
        [standings] Standings
       *[term] Term
    }
teacher-show-code = Code { $code }: show it large
teacher-hints = Hints
teacher-pause = Pause
teacher-start = Start round { $round }
teacher-activity =
    { $activity ->
        [pause] Paused: the tablets say “{ class-paused }”.
        [question] The tablets show the question.
        [lessons] The tablets show the lessons.
       *[puzzles] The tablets show the puzzles.
    }
teacher-games-wait = Games and clocks wait.
teacher-to-games = Back to the games
teacher-carry-on = Carry on
teacher-unfinished =
    { $count ->
        [one] { $count } game is still going
       *[other] { $count } games are still going
    }
teacher-verdict = Whoever has won more small boards wins (more lines, where lines count), and equal is a draw. A game in which somebody has not moved is called off.
teacher-finish-and-start = Finish them and start
teacher-finish = Finish the round
teacher-print = Print

teacher-claim = { $name } asks to be let in.
teacher-claim-grant = Let them in
teacher-claim-refuse = No
teacher-alert =
    { $kind ->
        [moved] Taken over from a tablet that was still on: { $names }.
       *[wrongPicture] A wrong picture was tried for { $names }.
    }
teacher-noted = OK

## Inviting

# Three captions, each beside a large thing: the address, the code and the QR code.
teacher-go-to = Go to
teacher-type-code = and type
teacher-scan = or scan this with the camera
teacher-link = Link to send
teacher-nobody = Names appear here as pupils join.
teacher-lock = Closed to newcomers
teacher-joined = { $name } has joined.
teacher-here = { $here } of { $count } here
teacher-end = End the lesson
teacher-end-title = End the lesson?
teacher-end-detail = Every tablet asks for a name again. Points, work and unfinished games are kept.
teacher-this-browser = Only this browser can open the class, for as long as it keeps its cookies.
teacher-make-account = Make an account, to open it anywhere.

## Rounds

teacher-plan = How rounds are played
teacher-plan-change = Change rules
teacher-plan-save = Use these
teacher-pairing = Pairing
teacher-system =
    { $system ->
        [swiss] Swiss
        [random] Random
       *[roundRobin] Round robin
    }
teacher-system-meaning =
    { $system ->
        [swiss] Pupils with like scores meet, so games stay even.
        [random] Anyone can meet anyone, but not twice if that can be helped.
       *[roundRobin] Everybody meets everybody in turn.
    }
teacher-plan-computer = The computer plays whoever has no partner.
teacher-plan-from-next = Games that are running keep their rules.

## The wall of boards

teacher-wall-empty = Every board appears here, live, when you start a round.
teacher-round-shown = Round shown
teacher-all-over = All games are over
teacher-some-over = { $over } of { $count } finished
# Before a list of names.
teacher-disconnected = Disconnected:
teacher-versus = { $x } against { $o }
teacher-to-play = { $name } to play
teacher-wins = { $name } wins
teacher-draw = Draw
teacher-called-off = Called off
teacher-call-off = Call off
teacher-decide = End this game
teacher-correct = Correct the result
teacher-resume = Let them play on
teacher-ask = Ask the class
teacher-review = Review

## Questions

teacher-compose = Set up a position
teacher-compose-detail = Play moves for both sides, or open a record. On the Games view, any board can be sent as it stands.
teacher-compose-turn = { $mark } to play.
teacher-undo = Undo
teacher-clear = Clear
teacher-open = Open…
teacher-paste = A record, a list of moves or a position
teacher-other-game = That is another game. A class plays Ultimate Tic-Tac-Toe.
teacher-send = Send to the class
teacher-to-answers = Back to the answers
teacher-question = What should { $mark } play?
teacher-answered = { $answered } of { $count } answered
# Before a list of names.
teacher-thinking = Still thinking:
teacher-hide = Hide the answers
teacher-hidden = The answers are hidden, so that nobody copies from this screen.
teacher-reveal = Close and reveal
teacher-show-question = Show it on the tablets
teacher-best = Computer’s choice
teacher-best-is = The computer’s move: { class-place }.
teacher-new-question = New question
teacher-answers = Answers

## Lessons

teacher-no-lessons = Set some lessons, and see here who finishes them.
teacher-set-lessons = Set lessons
teacher-set-other-lessons = Set other lessons
teacher-which-lessons = Tick the lessons. Pupils go through them at their own pace.

## Puzzles

teacher-no-puzzles = Set some puzzles, and see here who solves them.
teacher-set = Set puzzles
teacher-set-others = Set other puzzles
teacher-show-puzzles = Show them on the tablets
teacher-print-puzzles = Print puzzles
teacher-earlier-sets = Earlier sets
teacher-set-again = Set again
# $numbers is like “12, 40, 7”.
teacher-puzzle-list =
    { $count ->
        [one] Puzzle { $numbers }
       *[other] Puzzles { $numbers }
    }
teacher-theme = What to find
teacher-grade = How hard
teacher-count = How many
teacher-numbers = Or the numbers of the puzzles that you want
teacher-bad-numbers = Type the numbers with spaces or commas between them: 12, 40, 7.
teacher-pupil = Pupil
teacher-solved =
    { $kind ->
        [lessons] Finished
       *[puzzles] Solved
    }
teacher-solved-by = { $solvers } of { $count }
teacher-misses =
    { $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }

## Standings

teacher-place = Place
teacher-name = Name
teacher-points = Points
teacher-won = Won
teacher-drawn = Drawn
teacher-lost = Lost
teacher-tiebreak = Tie-break
teacher-tiebreak-meaning = The tie-break is the sum of the points of a pupil’s opponents.
teacher-download = Download
teacher-standings-file = Standings (CSV)
teacher-term-file = The whole term (CSV)
teacher-games-file = Games (CSV)
teacher-records-file = Game records (zip)
teacher-removed = Removed pupils
teacher-delete = Delete this class
teacher-delete-title = Delete this class?
teacher-delete-detail = Its pupils’ names, games, work and standings are deleted for good.
teacher-delete-yes = Delete

## The roster

# After a pupil's name.
teacher-attendance =
    { $attendance ->
        [sittingOut] sitting out
        [away] not here
        [disconnected] disconnected
       *[removed] removed
    }
teacher-rename = Rename
teacher-page = Their page
teacher-page-meaning = All their games, answers, puzzles and lessons.
teacher-new-picture = New picture
teacher-new-picture-meaning = For a secret that is out. They choose another picture on their tablet.
# The button that gives a pupil this attendance.
teacher-mark =
    { $attendance ->
        [present] Put back in
        [sittingOut] Sit out
        [away] Change device
       *[removed] Remove
    }
teacher-mark-meaning =
    { $attendance ->
        [present] They are paired again. If they have no game in a round that is on, they get one, or their own back.
        [sittingOut] They are not paired until you put them back in. If they have not moved yet, their opponent gets another game.
        [away] They join again under this name, and keep their game and points.
       *[removed] Their opponent gets another game. Undo this under Standings before that one ends, and their own game goes on.
    }
