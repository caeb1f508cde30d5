-- The steps of a record that were given from a paired device. All others were given at the main computer.
CREATE TABLE authors (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL, -- the step's own, since recovering a game can give its revision to another step
    device    INTEGER NOT NULL,
    name      TEXT    NOT NULL, -- of the device, at the time
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- How the devices' latest commands were answered. A command that is sent again gets its answer from here.
CREATE TABLE answers (
    command     TEXT    NOT NULL UNIQUE,
    is_refusal  INTEGER NOT NULL,
    answer      TEXT    NOT NULL -- JSON. It may name players, so an erasure empties it.
) STRICT;
