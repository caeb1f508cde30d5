-- What a league's own formula can ask about a player.
ALTER TABLE placings ADD COLUMN spent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN rebuys INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN add_ons INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN knockouts INTEGER NOT NULL DEFAULT 0;

-- Each is written again, with its placings, at the next start.
DELETE FROM listings;

ALTER TABLE season_games ADD COLUMN weight INTEGER NOT NULL DEFAULT 100; -- in hundredths

-- Points that are given or taken by hand.
CREATE TABLE adjustments (
    -- Never reused, so that a script's id cannot come to mean another adjustment.
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    season  INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at      INTEGER NOT NULL,
    points  INTEGER NOT NULL, -- in hundredths
    reason  TEXT    NOT NULL, -- like `players`, it is personal text
    -- The imported night that it came with, and goes with.
    game    INTEGER REFERENCES games ON DELETE CASCADE
) STRICT;

CREATE INDEX adjustments_by_season ON adjustments (season);
CREATE INDEX adjustments_by_player ON adjustments (player);
CREATE INDEX adjustments_by_game ON adjustments (game) WHERE game IS NOT NULL;

-- Someone who has been given points stays when the import that added them is taken back.
CREATE TRIGGER keep_adjusted_player AFTER INSERT ON adjustments WHEN new.game IS NULL BEGIN
    DELETE FROM imported WHERE player = new.player;
END;
