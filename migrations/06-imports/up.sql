-- Lists of players that were imported, so that each can be taken back.
CREATE TABLE imports (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    at             INTEGER NOT NULL,
    file           TEXT,             -- its name, or NULL for a pasted list
    added          INTEGER NOT NULL,
    registered     INTEGER NOT NULL,
    -- The entry that registered them.
    game           INTEGER REFERENCES games ON DELETE SET NULL,
    revision       INTEGER,
    -- JSON: each game's latest revision just afterwards. Only later entries can name those who were added.
    revisions      TEXT    NOT NULL,
    is_taken_back  INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Those whom an import added, for as long as they are as it left them.
CREATE TABLE imported (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports
) STRICT;

CREATE INDEX imported_by_import ON imported (import);

CREATE TRIGGER keep_edited_player AFTER UPDATE ON players BEGIN
    DELETE FROM imported WHERE player IN (new.id, new.merged_into);
END;

-- One row: the highest id of any deleted player. New ids start above it, so that none comes to mean someone else.
CREATE TABLE retired_player (
    id  INTEGER NOT NULL
) STRICT;

INSERT INTO retired_player VALUES (0);

CREATE TRIGGER retire_player AFTER DELETE ON players BEGIN
    UPDATE retired_player SET id = old.id WHERE id < old.id;
END;

-- Without it, deleting each player would read every shown name.
CREATE INDEX shown_names_by_player ON shown_names (player);
