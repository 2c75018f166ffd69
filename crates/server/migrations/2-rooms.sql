-- `data` is the whole classroom as JSON, but for the results of its games.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    teacher TEXT NOT NULL REFERENCES players,
    changed_at BIGINT NOT NULL,
    data TEXT NOT NULL
);
CREATE INDEX rooms_by_teacher ON rooms (teacher);

-- The players whom `rooms.data` names as pupils.
CREATE TABLE pupils (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (room, player)
);
CREATE INDEX pupils_by_player ON pupils (player);

ALTER TABLE games ADD COLUMN room TEXT;
-- Of a room's game: the seat that won, -1 for a draw, or NULL while it has no result.
ALTER TABLE games ADD COLUMN result BIGINT;
CREATE INDEX games_by_room ON games (room) WHERE room IS NOT NULL;
