-- Nights that came from another program's files.
CREATE TABLE imported_games (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The same in every copy of the night, so that it is imported once.
    key       TEXT    NOT NULL UNIQUE,
    -- NULL once the import has been taken back, and the night was kept.
    import    INTEGER REFERENCES imports,
    -- The last that the import wrote. Any later one is the director's.
    revision  INTEGER NOT NULL
) STRICT;

CREATE INDEX imported_games_by_import ON imported_games (import);

-- The seasons that an import made for its nights.
CREATE TABLE imported_seasons (
    season  INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports
) STRICT;

-- What another program knows a player by. It outlasts an erasure, so that a later save does not bring the name back.
CREATE TABLE outside_keys (
    key     TEXT    PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX outside_keys_by_player ON outside_keys (player);

-- Without these, deleting each game would read every player and every import.
CREATE INDEX players_by_demo ON players (demo_game) WHERE demo_game IS NOT NULL;
CREATE INDEX imports_by_game ON imports (game) WHERE game IS NOT NULL;
