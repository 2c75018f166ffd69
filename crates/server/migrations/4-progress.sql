-- An account's progress, as texts that only pages read.
CREATE TABLE progress (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- The bytes that the account had ever written, with this entry. It orders them, and measures pages.
    place BIGINT NOT NULL,
    size BIGINT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
CREATE INDEX progress_by_place ON progress (player, place);

CREATE TABLE progress_totals (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- The highest `place`, and the sum of `size`.
    place BIGINT NOT NULL,
    size BIGINT NOT NULL
);
