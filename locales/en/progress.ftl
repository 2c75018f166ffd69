### A person's progress, and the people who share a device.

progress-trouble =
    { $trouble ->
        [full] This browser’s storage is full, so your latest progress may last only until you close this page.
       *[missing] This browser is saving nothing, so your progress lasts only until you close this page.
    }
progress-trouble-link = Save it as a file

progress-title = Your progress
progress-title-of = { $name }’s progress
# A button on the game screen. Keep it short.
progress-control = Progress
progress-practice = Practice
progress-mistakes =
    { $mistakes ->
        [0] None to put right
       *[other] { NUMBER($mistakes) } to put right
    }
progress-puzzles =
    { $tried ->
        [0] None tried yet
       *[other] Rating { $rating }, from { NUMBER($tried) } tried
    }
progress-lessons = Lessons
progress-lessons-done =
    { $lessons ->
        [0] None done yet
       *[other] { $lessons } done
    }

## Where it is kept. $refusal is a sentence of the server's.

progress-where =
    { $state ->
        [busy] Bringing this device and the account “{ $account }” up to date…
        [done] All of this is in the account “{ $account }” too, and follows you to your other devices.
        [large] This follows the account “{ $account }”, but an analysis that is too large stays on this device.
        [away] The server can’t be reached. What is new is safe here, and joins the account “{ $account }” later.
        [signedOut] What is new stays on this device until you sign in as “{ $account }”.
        [refused] What is new stays on this device. { $refusal }
       *[alone] This is kept in this browser only, and clearing the browser’s data deletes it. A file keeps a copy.
    }
progress-where-link =
    { $state ->
        [signedOut] Sign in
       *[alone] With an account it follows you to other devices.
    }
progress-export = Save as a file
progress-import = Import a file
progress-import-detail = “{ $file }” holds { $games ->
        [one] { $games } game
       *[other] { NUMBER($games) } games
    }, { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    }, { $puzzles ->
        [one] { $puzzles } try at a puzzle
       *[other] { NUMBER($puzzles) } tries at puzzles
    } and { $analyses ->
        [one] { $analyses } analysis
       *[other] { NUMBER($analyses) } analyses
    }. What is here already stays.
progress-import-damaged =
    { $count ->
        [one] Entry { $first } of the file is damaged, and will be left out.
       *[other] { NUMBER($count) } entries of the file are damaged, and will be left out. The first is entry { $first }.
    }
progress-import-whose = Whose is it?
progress-import-new = Somebody new: { $name }
progress-import-submit = Import
progress-imported = The file has been imported.
progress-bad-file =
    { $cause ->
        [large] “{ $file }” is larger than { $limit } MiB, the limit for a file of progress.
        [unreadable] “{ $file }” could not be read.
        [encoding] “{ $file }” is not text in UTF-8. Choose the file as Ninefold saved it, or save it again as UTF-8.
        [empty] “{ $file }” is empty.
        [broken] “{ $file }” is not whole JSON. It may have been cut short or edited.
        [newer] “{ $file }” was saved by a newer Ninefold.
       *[foreign] “{ $file }” is not a file of progress. Choose one that this page saved. The record of a game opens with Open, beside the board.
    }
progress-delete = Delete progress
progress-delete-title = Delete all this progress?
progress-delete-detail =
    { $where ->
        [account] Your games, lessons, puzzles and analyses are deleted here, and in your account and on your other devices as soon as they can be reached. Only a saved file can bring them back.
       *[device] Your games, lessons, puzzles and analyses are deleted from this device. Only a saved file can bring them back.
    }
progress-deleted = Your progress has been deleted.

## The people who share a device

people-title = Who is playing
# Whoever used the device first, and has given no name.
people-unnamed = First player
people-add = Add a person
people-add-detail = Each person on this device has their own games, lessons, puzzles and analyses. Anybody here can switch between them.
people-new-name = The new person’s name
people-your-name = Your own name
people-add-submit = Add
people-name-missing = Type a name.
people-name-taken = There is a “{ $name }” on this device already.
people-rename = Change name
people-rename-submit = Save name
people-remove = Remove from this device
people-remove-title = Remove { $name } from this device?
people-remove-detail =
    { $copy ->
        [all] Their account keeps their progress. Games and analyses that are still open are lost.
        [some] Some of their progress has not reached their account, and is lost unless it is saved as a file first.
       *[none] All their progress is deleted. Only a saved file can bring it back.
    }
people-remove-submit = Remove

## Progress and an account

following-title = Progress
following-on = Your games, lessons, puzzles and analyses follow this account to every device.
following-see = See your progress
following-ask = Are the games, lessons, puzzles and analyses on this device yours? Add them, and they follow this account to every device.
following-ask-named = Is this the account of { $name }? Then the games, lessons, puzzles and analyses of { $name } can follow it to every device.
following-join = Add to this account
following-apart = Keep them apart
following-fetch = Bring my progress to this device
following-fate = Your progress on this device
following-remove = Remove it
following-remove-detail = For a device that others use. It comes back when you sign in, apart from unfinished games.
following-keep = Keep it here
following-keep-detail = You can go on playing, and anybody here can see it.
following-unsent = Some of your progress has not reached your account, so all of it stays on this device.
