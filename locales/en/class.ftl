### Classes: the way in, and the pupil's screen. Pupils may be six years old.

class-title = Class
class-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-round = Round { $round }
# $figure is $points as it is shown, such as 2½.
class-round-points =
    { $points ->
        [0.5] Round { $round } · { $figure } point
        [one] Round { $round } · { $figure } point
       *[other] Round { $round } · { $figure } points
    }
class-gone = This class is not here
class-gone-detail = The teacher has deleted it, or the link is cut short.
class-join-another = Join another class

## The way in

class-heading = Play as a class
class-lead = The teacher opens a class and shows its code. Pupils join with a nickname. Nobody needs an account.
class-as-pupil = I’m a pupil
class-as-teacher = I’m the teacher
class-code = The code on the screen
class-name = Name of the class
class-default-name = My class
class-open = Open a class
class-no-tablets = No tablets? Print boards, rules and puzzles
class-yours = Your classes
class-joined-as = you are { $name }
class-kept-here = This browser remembers the classes that you teach. With an account, any device does.
# What a teacher or a pupil is called outside the class, until they choose a name.
class-teacher-name = Teacher
class-pupil-name = Pupil

## Joining

class-nickname = Your first name or nickname
class-join = Join
class-unsure = Is that you?
class-unsure-detail = { $name } is already in this class, on another device.
class-unsure-yes = Yes, that’s me
class-unsure-no = No, I’m somebody else
class-add-letter = Add a letter, so that nobody takes you for { $name }.
class-waiting = Wait for your teacher
class-waiting-detail = When they let you in, you carry on here as { $name }.
class-cancel = Cancel
class-refused = Not this time
class-refused-detail = This device was not let in as { $name }. If that is a mistake, tell your teacher.
class-back = Back
class-who = Tap your name
class-unlisted = Is your name not there? Type it.
class-here = Already here
class-removed = You are no longer in this class
class-removed-detail = If that is a mistake, your teacher can let you back in.

## Secret pictures

class-hello = Hello, { $name }!
class-choose = Choose your secret picture.
class-remember = Remember your picture
class-secret = You need it every time you come. Keep it secret!
class-remembered = I’ll remember it
class-which-picture = Tap your secret picture.
class-wrong-picture = That is not the one. Try once more.
class-forgot = I forgot
class-not-me = I’m not { $name }
class-picture =
    { $picture ->
       *[sun] Sun
        [fish] Fish
        [apple] Apple
        [tree] Tree
        [car] Car
        [star] Star
        [cat] Cat
        [boat] Boat
        [house] House
        [moon] Moon
        [heart] Heart
        [flower] Flower
    }

## The pupil's screen

class-welcome = You’re in, { $name }!
class-welcome-detail = Your game will appear here when the teacher starts it.
class-next-round = You play in the next round
class-sitting-out = You are sitting out
class-sitting-out-detail = The teacher can put you in again.
class-paused = Eyes on the teacher
class-paused-detail = Everything stays as you left it.
class-after-game = Wait for the next round.
class-news =
    { $kind ->
        [opponentOut] Your opponent is not playing now, so here is a new game.
        [setAside] Your opponent has left. If they come back, that game goes on.
        [classmate] A classmate is free, so you play them and not the computer.
       *[resumed] Your game goes on from where it stopped.
    }
class-pastime = Puzzles while you wait
class-pastime-heading = While you wait
class-skip = Skip
class-hand-on = Not { $name }? Hand the tablet on
class-not-you = Not you?

## A question, which the pupil answers with a move

# Where a move is played. Cell 0 is the claim of a whole board.
class-place =
    { $cell ->
        [0] claim { the-board }
       *[other] { board-name }, { cell-name }
    }
class-ask = What would you play?
class-answered = Your answer is in
class-may-change = Your move: { class-place }. You can still change it.
class-answers = The class’s answers
class-company =
    { $others ->
        [0] Your move: { class-place }. Only you chose it.
        [one] Your move: { class-place }. { $others } other chose it too.
       *[other] Your move: { class-place }. { $others } others chose it too.
    }
class-no-answer = Each number says how many chose that cell.
# In place of the players' names.
class-to-play = To play
class-waits = Waits

## Puzzles and lessons that the teacher has set

class-set =
    { $kind ->
        [lessons] Lessons
       *[puzzles] Puzzles
    }
class-step =
    { $kind ->
        [lessons] Lesson { $number }
       *[puzzles] Puzzle { $number }
    }
class-step-done =
    { $kind ->
        [lessons] Lesson { $number }, finished
       *[puzzles] Puzzle { $number }, solved
    }
class-puzzle-of = Puzzle { $number } of { $count }
class-all-done =
    { $kind ->
        [lessons] All finished. Well done!
       *[puzzles] All solved. Well done!
    }
class-next = Next
