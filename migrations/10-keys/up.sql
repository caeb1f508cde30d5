-- An id means one person only within one history of one club: after a restore it may be given to someone else. A key
-- means one person in every copy of the data, so an erasure can find them in backups and spare everyone else.
--
-- Players from before this table get a key below 65,536, worked out from their name, when the file is next opened.
CREATE TABLE player_keys (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    key     INTEGER NOT NULL
) STRICT;

CREATE TRIGGER give_player_key AFTER INSERT ON players BEGIN
    INSERT INTO player_keys VALUES (new.id, random() | 65536);
END;

-- One row, which tells this club's files from another's. It is 0 in every club from before this table, since two
-- copies of one must get the same.
CREATE TABLE club_key (
    key  INTEGER NOT NULL
) STRICT;

INSERT INTO club_key SELECT iif(EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM games), 0, random());
