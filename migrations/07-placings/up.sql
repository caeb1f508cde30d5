-- A cache, written with a completed game's listing and good for as long as that is: how each player did.
CREATE TABLE placings (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    place   INTEGER,
    paid    INTEGER NOT NULL,
    won     INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX placings_by_player ON placings (player);

-- Each is written again, with its placings, at the next start.
DELETE FROM listings;
