### Why the server refuses a request. Programs see these codes, so they do not change.

## The server itself

server-no-session = Choose a name or sign in first.
server-own-game = There are no hints in your own online game.
server-too-large = The request is larger than the limit of { $limit } KiB.
server-busy = The server is busy. Try again in a moment.
server-disk-full = The server's disk is full, so nothing can be saved. Try again soon.
server-database-newer = The server's database belongs to a newer version of Ninefold.
server-database-failed = The server cannot use its database just now. Try again soon.
server-mistake = The server made a mistake. Its log has the details.
server-unknown-host = This server does not answer to that host name. Start it with --public-url.
server-other-site = Requests from other sites' pages are refused.
server-own-computer-only = Only somebody at the computer that runs Ninefold can let other devices in or stop them, and only if it was started for that computer alone.
# $cause is the system's own message.
server-cannot-let-in = This computer does not allow Ninefold onto its network: { $cause }

## An account's progress

server-progress-guest = Only an account keeps progress on the server.
server-progress-other = That progress belongs to another account than the one that is signed in.
server-progress-full = The account has reached its limit of { $most } MiB of progress. Delete some games or analyses to make room.
server-progress-many = A request can carry at most { $most } entries.
server-progress-key = An entry's key has 1 to { $most } characters of ASCII, without spaces.
server-progress-text = An entry can have at most { $most } KiB.

## Things that are not there

server-no-route = There is no such route.
server-no-file = There is no such file.
server-no-page = There is no such page.
server-no-code = There is no such code.
server-no-topic = There is no such topic.
server-no-player = There is no such player.
server-no-game = There is no such game.
server-no-class = There is no such class.
server-no-pupil = There is no such pupil.
server-no-download = There is no such download.
server-no-method = There is no such method on this route.
server-no-class-game = There is no such game in this class.

## Names and accounts

server-name-missing = Type a name.
server-name-too-long = A name can have at most { $most } characters.
server-name-taken = That name is taken.
server-name-fixed = An account keeps its name.
server-has-account = You have an account already. Sign out to make another.
server-password-length = A password needs from { $least } to { $most } characters.
server-wrong-sign-in = The name or the password is wrong.
server-wrong-password = The password is wrong.
server-wrong-current-password = The current password is wrong.
server-guest-password = A guest has no password.

## Starting an online game

server-unfinished-games = You have { $most } unfinished games. Finish or call off some first.
server-position-over = The game is over in that position.
server-seat-count = This game has { $count } seats.
server-too-few-seats = This game has only { $count } seats.
server-no-such-seat = This game has seats 0 to { $last }.
server-clock-start = A clock starts with 1 second to 3 hours.
server-clock-increment = An increment is at most 3 minutes.
server-wrong-game-code = That is not the code of this game.
server-seats-taken = No seat is open. You can watch.
server-no-open-seat = No seat is open.
server-host-fills = Only the host can give seats to the computer.
server-host-calls-off = Only the host can call off this game. You can leave it.
server-cannot-leave = Only a seat that you were invited to can be left, before the start.
server-in-lesson = You are in a class just now, so you play your classmates.

## During an online game

server-only-watching = You are only watching this game.
server-not-begun = The game has not begun.
server-game-over = The game is over.
server-not-over = The game is not over.
server-late-move = The position has changed since that move.
server-not-your-turn = It is not your turn.
server-time-out = Time has run out.
server-paused = The teacher has paused the games.
server-teacher-calls-off = Only the teacher can call off this game.
server-game-stands = Everybody has moved, so the game stands.
server-you-left = You have left this game.
# The answer to an offer of a draw.
server-computer-plays-on = The computer plays on.
server-no-takebacks = This game has no takebacks.
server-nothing-to-take-back = You have no move to take back.
server-teacher-starts = The teacher starts the next game.
server-rematch-begun = The rematch has begun.
server-player-missing = A player is missing.
server-offered-already = You have made that offer already.
server-offer-waiting = An offer is waiting for its answer.
server-late-offer = The position has changed since that offer.
server-offer-gone = That offer no longer stands.

## A class, for its pupils

server-wrong-class-code = That is not the code of this class.
server-class-closed = The teacher has closed this class.
server-class-full = This class is full.
server-you-teach = You teach this class. Join it from another device.
server-not-in-class = You are not in this class.
server-you-were-removed = The teacher has removed you from this class.
server-name-in-class = Somebody in this class has that name. Add a letter to tell you apart.
server-name-unwanted = The teacher would like you to choose another name.
server-name-first = Type your name first.
server-finish-first = Finish your game first.
server-question-closed = The teacher has closed this question.
server-other-question = That is not the question that the class has now.
server-puzzle-not-set = That puzzle is not set for the class.
server-not-a-solution = Those moves do not solve the puzzle.

## A class, for its teacher

server-teacher-only = Only the teacher of this class can do that.
server-most-classes = You have { $most } classes. Delete one first.
server-last-round = A class can play { $most } rounds. Open a new one.
server-nobody-to-pair = There is nobody to pair yet.
# Of a round or a question.
server-next-number = The next number is { $number }.
server-cannot-resume = A game can go on only if you ended it in this round, and its pupils are in the class.
server-class-plays-ultimate = A class plays Ultimate Tic-Tac-Toe.
server-no-question-asked = No question has been asked.
server-no-puzzles-set = No puzzles have been set.
server-puzzle-count = Set from 1 to { $most } puzzles.
server-puzzle-twice = Puzzle { $number } is there twice.
server-no-puzzle-numbered = There is no puzzle { $number }.

## Rate limits. An address is that of a computer or a network.

server-too-many-requests = Too many requests from this address. Wait a little and try again.
server-too-many-codes = Too many wrong codes from this address. Wait a little and try again.
server-too-many-players = Too many new players from this address. Wait a little and try again.
server-too-many-renames = Too many changes of name. Wait a little and try again.
server-too-many-exports = Too many exports. Wait a little and try again.
server-too-many-exchanges = Too many requests for progress. Wait a little and try again.
server-too-many-passwords = Too many passwords from this address. Wait a little and try again.
server-too-many-wrong-passwords = Too many wrong passwords. Wait a little and try again.
server-too-many-wrong-for-account = Too many wrong passwords for this account. Wait a little and try again.
server-too-many-games = Too many new games. Wait a little and try again.
server-too-many-games-here = Too many new games from this address. Wait a little and try again.
server-too-many-seeks = Too many requests for a game. Wait a little and try again.
server-too-many-joins = Too many attempts to join. Wait a little and try again.
server-too-many-moves = Too many moves and offers. Wait a little and try again.
server-too-many-reactions = Too many reactions. Wait a little and try again.
server-too-many-withdrawals = Too many offers withdrawn or declined. Wait a little and try again.
server-too-many-connections = Too many connections from this address. Wait a little and try again.
server-too-many-messages = Too many messages. Wait a little and try again.
server-too-many-topics = Too many games and topics on one connection. Wait a little and try again.
server-too-many-classes = Too many new classes from this address. Wait a little and try again.
server-too-many-class-changes = Too many changes to a class. Wait a little and try again.
server-too-many-rounds = Too many new rounds. Wait a little and try again.
server-too-many-searches = Too many requests to the computer from this address. Wait a little and try again.
server-too-many-analyses = Too many requests for analysis from this address. Wait a little and try again.
server-too-many-reviews = Too many reviews from this address. Wait a little and try again.
server-too-many-counts = Too many new counts from this address. Wait a little and try again.
server-too-many-downloads = Too many downloads. Wait a little and try again.

## Requests that cannot be read, for the authors of programs. A $cause may be a library's English.

server-too-slow = The request took too long to arrive.
server-bad-path = The address cannot be read.
server-bad-query = The address cannot be read: { $cause }.
server-query-not-whole = In the address, `{ $part }` must be a whole number.
server-query-out-of-range = In the address, `{ $part }` is out of range.
server-bad-body = Bad request: { $cause }.
server-not-json = Bad request: the body is not JSON at line { $line }, column { $column }.
server-bad-message = Bad message: { $cause }.
server-no-upgrade = { $cause }
# Of a link that no QR code can hold.
server-link-too-long = data too long
server-expected = expected { server-kind-of-value }
server-part-must-be = `{ $part }` must be { server-kind-of-value }
server-kind-of-value =
    { $kind ->
        [u8] a whole number from 0 to 255
        [u16] a whole number from 0 to 65535
        [u32] a whole number from 0 to 4294967295
        [count] a whole number, 0 or more
        [integer] a whole number
        [number] a number
        [object] an object
        [name] a name
        [list] a list
        [flag] true or false
       *[other] { $kind }
    }
