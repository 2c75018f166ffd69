-- Times are milliseconds since 1970, but for `games.due` and `uptime.elapsed`.

-- A guest, or an account if it has a password.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- An account's name, folded so that names which read alike are equal.
    login TEXT UNIQUE,
    password TEXT,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX players_by_rating ON players (rating) WHERE rated_games > 0;

CREATE TABLE sessions (
    -- The SHA-256 of the cookie's value.
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    seen_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);

-- `data` is the whole game as JSON. The other columns repeat what queries need of it.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- A change is stored only if this is still what its writer read.
    version BIGINT NOT NULL,
    status TEXT NOT NULL,
    turn BIGINT,
    -- When the game needs a server's attention, on the clock of `uptime`.
    due BIGINT,
    created_at BIGINT NOT NULL,
    data TEXT NOT NULL
);
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;

CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (game, seat)
);
CREATE INDEX seats_by_player ON seats (player);

-- Short codes that people type, and what each leads to.
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    target TEXT NOT NULL
);

-- Players who want a game with a stranger, and the game that they were given.
CREATE TABLE seeks (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    clock TEXT NOT NULL,
    since BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    game TEXT REFERENCES games ON DELETE CASCADE
);

-- One row: the clock that games are timed by. It runs only while some server does.
CREATE TABLE uptime (
    elapsed BIGINT NOT NULL,
    beat_at BIGINT NOT NULL
);
INSERT INTO uptime (elapsed, beat_at) VALUES (0, 0);
