### What is round every page: the masthead, settings, dialogs and the connection.

frame-name = Ninefold
frame-title = { frame-name } · Ultimate Tic-Tac-Toe
frame-title-of-page = { $page } · { frame-name }
frame-nav-play = Play
frame-nav-online = Online
frame-nav-class = Class
frame-nav-learn = Learn
frame-nav-puzzles = Puzzles
frame-nav-analysis = Analysis
frame-nav-account = Account
frame-menu = Menu
frame-main-areas = Main areas
frame-close = Close
frame-cancel = Cancel
frame-copy = Copy
frame-copied = Copied
frame-copy-by-hand = Selected: copy it
frame-server-away = The server can’t be reached. Trying again…
frame-not-sent = The server can’t be reached. Try again when it is back.
frame-server-failed = The server answered with error { $status }.
frame-own-game = Hints and analysis of this position wait until your game is over.
frame-to-own-game = Go to the game
frame-page-failed = This page could not be opened
frame-not-found = Nothing at this address
frame-not-found-detail = The link may be mistyped or cut short.
frame-back-to-board = Back to the board

## Settings

frame-settings = Settings
frame-setting =
    { $name ->
        [theme] Theme
        [coordinates] Coordinates on the board
        [sound] Sound
        [touch] On a touch screen
        [letterKeys] Play with letter keys
       *[reactions] Other players’ reactions
    }
frame-setting-value =
    { $value ->
        [auto] Automatic
        [light] Light
        [dark] Dark
        [preview] Preview first
        [direct] Play at once
        [on]
            { $name ->
                [reactions] Shown
               *[other] On
            }
       *[off]
            { $name ->
                [reactions] Hidden
                [sound] Muted
               *[other] Off
            }
    }

## The choice of house rules

frame-rules = Rules
frame-rules-presets = Presets
frame-rules-own = Make your own
frame-rules-unavailable = { $label } (not with the other choices)
