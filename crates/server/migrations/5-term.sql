-- What a class has done. `rooms.data` holds only what it is doing, so it does not grow with the
-- term. A class that was stored whole is taken apart when it is next opened.
CREATE TABLE diary (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    -- `round`, `question`, `set` or `arrival`, each numbered on its own.
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (room, kind, number)
);

CREATE TABLE work (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    -- A puzzle's number or a lesson's name.
    item TEXT NOT NULL,
    pupil BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    mistakes BIGINT NOT NULL,
    PRIMARY KEY (room, item, pupil)
);

-- The sockets that are open on a class's page, on any server.
CREATE TABLE connections (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    socket TEXT NOT NULL,
    player TEXT NOT NULL,
    -- A socket renews this, so those of a server that has died do not count for long.
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (room, socket)
);

-- The latest round's results are read without the others.
DROP INDEX games_by_room;
CREATE INDEX games_by_room ON games (room, created_at) WHERE room IS NOT NULL;
