-- A player's lists are read from the index of `seats` alone, so these repeat the game's columns.
ALTER TABLE seats ADD COLUMN status TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
DROP INDEX seats_by_player;
UPDATE seats SET (status, created_at) = (SELECT status, created_at FROM games WHERE id = game);
CREATE INDEX seats_by_player ON seats (player, status, created_at DESC, game);

-- The leaderboard's order: sure ratings first.
DROP INDEX players_by_rating;
CREATE INDEX players_by_rank ON players ((deviation > 110), rating DESC) WHERE rated_games > 0;

-- An account's folded name, where its `login` was folded by the rules of schema 2 and differs.
-- Two such accounts may share it.
ALTER TABLE players ADD COLUMN alias TEXT;
CREATE INDEX players_by_alias ON players (alias) WHERE alias IS NOT NULL;

-- Of a guest who has signed in to an account against which they had played: that account.
ALTER TABLE players ADD COLUMN account TEXT;
CREATE INDEX players_by_account ON players (account) WHERE account IS NOT NULL;

-- Everybody who has ever been a pupil of a room, and the name that they came with.
CREATE TABLE visits (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX visits_by_player ON visits (player);
INSERT INTO visits (room, player, name)
    SELECT room, player, name FROM pupils JOIN players ON players.id = player
    UNION
    SELECT room, player, name FROM rooms JOIN games ON room = rooms.id
        JOIN seats ON game = games.id JOIN players ON players.id = player;

-- Whether the game is old, and has been found worth keeping.
ALTER TABLE games ADD COLUMN kept BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_to_retire ON games (created_at)
    WHERE kept = 0 AND room IS NULL AND status <> 'playing';

CREATE INDEX sessions_by_age ON sessions (seen_at);
CREATE INDEX seeks_by_game ON seeks (game, seen_at);
CREATE INDEX paired_seeks_by_age ON seeks (since) WHERE game IS NOT NULL;

-- An invitation that was called off still has an open seat, and only an open seat has no name.
UPDATE games SET status = 'unplayed' WHERE status = 'over' AND data LIKE '%"name":null%';
UPDATE seats SET status = 'unplayed' WHERE game IN (SELECT id FROM games WHERE status = 'unplayed');
