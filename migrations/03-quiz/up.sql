ALTER TABLE players ADD COLUMN tags TEXT NOT NULL DEFAULT '[]'; -- JSON

-- The name that one game shows for a player, in place of their own. Like `players`, it is personal text.
CREATE TABLE shown_names (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name    TEXT    NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

-- A contest groups the rounds of a quiz. Each round is a game.
CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;

ALTER TABLE games ADD COLUMN contest INTEGER REFERENCES contests;

CREATE TABLE question_sets (
    -- Never reused, since records name it.
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;

-- Records name these by position, so a row's text can change but rows never move.
CREATE TABLE questions (
    question_set  INTEGER NOT NULL REFERENCES question_sets ON DELETE CASCADE,
    position      INTEGER NOT NULL, -- from 0
    number        TEXT    NOT NULL, -- as the author wrote it
    question      TEXT    NOT NULL,
    answer        TEXT    NOT NULL,
    PRIMARY KEY (question_set, position)
) STRICT;
