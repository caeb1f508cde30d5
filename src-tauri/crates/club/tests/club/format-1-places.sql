-- Quizzes whose places and questions follow the first release's rules, as its gyoji-cli stored them. It is frozen.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
    -- Never reused, so that a script's id cannot come to mean another game.
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT    NOT NULL,
    name        TEXT    NOT NULL,
    created_at  INTEGER NOT NULL, -- milliseconds since 1970 UTC, like every time here
    is_demo     INTEGER NOT NULL,
    format      INTEGER NOT NULL, -- of `setup`
    setup       TEXT    NOT NULL  -- JSON: the settings that the record starts from
, contest INTEGER REFERENCES contests) STRICT;
INSERT INTO games VALUES(1,'quiz','Paper',1798738713874,0,1,'{"settings":{"format":"paper","win_point":10,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null}',NULL);
INSERT INTO games VALUES(2,'quiz','Finished',1798738713905,0,1,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":2,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null}',NULL);
INSERT INTO games VALUES(3,'quiz','In play',1798738713941,0,1,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":2,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null}',NULL);
INSERT INTO games VALUES(4,'quiz','Timed',1798738713976,0,1,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":4,"question_limit":null,"time_limit_minutes":1,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null}',NULL);
INSERT INTO games VALUES(5,'quiz','Tied',1798738714027,0,1,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":4,"question_limit":null,"time_limit_minutes":1,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null}',1);
INSERT INTO games VALUES(6,'quiz','Group A',1798738714064,0,1,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":1,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":1,"rank":1,"head_start":0},{"player":4,"rank":4,"head_start":0}],"origin":{"sources":[5],"take":"qualifiers","taken":[1,2,3,4]},"question_set":1}',1);
INSERT INTO games VALUES(7,'quiz','Group B',1798738714064,0,1,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":1,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":2,"rank":2,"head_start":0},{"player":3,"rank":3,"head_start":0}],"origin":{"sources":[5],"take":"qualifiers","taken":[1,2,3,4]},"question_set":1}',1);
CREATE TABLE record (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    format    INTEGER NOT NULL, -- of `entry`
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO record VALUES(1,1,1799517600000,1,'{"entry":"did","events":[{"event":"registered","players":[1,2,3,4]},{"event":"started"},{"event":"marks_entered","marks":[{"player":1,"mark":{"score":30,"tie_break":100}},{"player":2,"mark":{"score":30,"tie_break":100}},{"player":3,"mark":{"score":30,"tie_break":100}},{"player":4,"mark":{"score":30,"tie_break":999999999999999}}]}]}');
INSERT INTO record VALUES(1,2,1799517600000,1,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true}]}]}');
INSERT INTO record VALUES(2,1,1799517660000,1,'{"entry":"did","events":[{"event":"registered","players":[1]}]}');
INSERT INTO record VALUES(2,2,1799517660000,1,'{"entry":"did","events":[{"event":"registered","players":[2]}]}');
INSERT INTO record VALUES(2,3,1799517660000,1,'{"entry":"did","events":[{"event":"registered","players":[3]}]}');
INSERT INTO record VALUES(2,4,1799517660000,1,'{"entry":"did","events":[{"event":"started"}]}');
INSERT INTO record VALUES(2,5,1799517660000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(2,6,1799517660000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(2,7,1799517660000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(2,8,1799517660000,1,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO record VALUES(2,9,1799517660000,1,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO record VALUES(2,10,1799517660000,1,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO record VALUES(2,11,1799517660000,1,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":1}},{"event":"went_out","player":1},{"event":"ended","ending":"places_filled"},{"event":"finished","outcome":[{"player":1,"score":{"points":3,"correct":3,"misses":3,"penalty":3,"state":"lose"},"qualifies":false},{"player":2,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true}]}]}');
INSERT INTO record VALUES(3,1,1799517720000,1,'{"entry":"did","events":[{"event":"registered","players":[1]}]}');
INSERT INTO record VALUES(3,2,1799517720000,1,'{"entry":"did","events":[{"event":"registered","players":[2]}]}');
INSERT INTO record VALUES(3,3,1799517720000,1,'{"entry":"did","events":[{"event":"registered","players":[3]}]}');
INSERT INTO record VALUES(3,4,1799517720000,1,'{"entry":"did","events":[{"event":"started"}]}');
INSERT INTO record VALUES(3,5,1799517720000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(3,6,1799517720000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(3,7,1799517720000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(3,8,1799517720000,1,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO record VALUES(3,9,1799517720000,1,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO record VALUES(4,1,1799517780000,1,'{"entry":"did","events":[{"event":"registered","players":[1]}]}');
INSERT INTO record VALUES(4,2,1799517780000,1,'{"entry":"did","events":[{"event":"registered","players":[2]}]}');
INSERT INTO record VALUES(4,3,1799517780000,1,'{"entry":"did","events":[{"event":"registered","players":[3]}]}');
INSERT INTO record VALUES(4,4,1799517780000,1,'{"entry":"did","events":[{"event":"registered","players":[4]}]}');
INSERT INTO record VALUES(4,5,1799517780000,1,'{"entry":"did","events":[{"event":"registered","players":[5]}]}');
INSERT INTO record VALUES(4,6,1799517780000,1,'{"entry":"did","events":[{"event":"registered","players":[6]}]}');
INSERT INTO record VALUES(4,7,1799517780000,1,'{"entry":"did","events":[{"event":"questions_chosen","set":1,"row":null}]}');
INSERT INTO record VALUES(4,8,1799517780000,1,'{"entry":"did","events":[{"event":"started"},{"event":"questions_chosen","set":1,"row":0}]}');
INSERT INTO record VALUES(4,9,1799517780000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(4,10,1799517780000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO record VALUES(4,11,1799517780000,1,'{"entry":"did","events":[{"event":"question_skipped"}]}');
INSERT INTO record VALUES(4,12,1799517780000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO record VALUES(4,13,1799517780000,1,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":4}}]}');
INSERT INTO record VALUES(5,1,1799517840000,1,'{"entry":"did","events":[{"event":"registered","players":[1]}]}');
INSERT INTO record VALUES(5,2,1799517840000,1,'{"entry":"did","events":[{"event":"registered","players":[2]}]}');
INSERT INTO record VALUES(5,3,1799517840000,1,'{"entry":"did","events":[{"event":"registered","players":[3]}]}');
INSERT INTO record VALUES(5,4,1799517840000,1,'{"entry":"did","events":[{"event":"registered","players":[4]}]}');
INSERT INTO record VALUES(5,5,1799517840000,1,'{"entry":"did","events":[{"event":"registered","players":[5]}]}');
INSERT INTO record VALUES(5,6,1799517840000,1,'{"entry":"did","events":[{"event":"registered","players":[6]}]}');
INSERT INTO record VALUES(5,7,1799517840000,1,'{"entry":"did","events":[{"event":"questions_chosen","set":1,"row":10}]}');
INSERT INTO record VALUES(5,8,1799517840000,1,'{"entry":"did","events":[{"event":"started"}]}');
INSERT INTO record VALUES(5,9,1799517840000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(5,10,1799517840000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO record VALUES(5,11,1799517840000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO record VALUES(5,12,1799517960000,1,'{"entry":"did","events":[{"event":"tie_broken","tie":{"players":[4,5,6],"places":1},"by":{"kind":"sudden_death"}}]}');
INSERT INTO record VALUES(5,13,1799517960000,1,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"through"}}]}');
INSERT INTO record VALUES(5,14,1799517960000,1,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":4}},{"event":"finished","outcome":[{"player":1,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":2,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":3,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":5,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":6,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false}]}]}');
INSERT INTO record VALUES(6,1,1799518020000,1,'{"entry":"did","events":[{"event":"started"},{"event":"questions_chosen","set":1,"row":15}]}');
INSERT INTO record VALUES(6,2,1799518080000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO record VALUES(6,3,1799518080000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":4}}]}');
INSERT INTO record VALUES(6,4,1799518080000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"through"}}]}');
INSERT INTO record VALUES(7,1,1799518020000,1,'{"entry":"did","events":[{"event":"started"},{"event":"questions_chosen","set":1,"row":15}]}');
INSERT INTO record VALUES(7,2,1799518080000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":2}}]}');
CREATE TABLE listings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    listing   TEXT    NOT NULL
) STRICT;
INSERT INTO listings VALUES(1,2,'{"kind":"quiz","status":"completed","started_at":1799517600000,"format":"paper","qualifiers":null,"question":0,"players":[1,2,3,4],"winner":4,"unread_row":null}');
INSERT INTO listings VALUES(2,11,'{"kind":"quiz","status":"completed","started_at":1799517660000,"format":"right_wrong","qualifiers":2,"question":7,"players":[1,2,3],"winner":2,"unread_row":null}');
INSERT INTO listings VALUES(5,14,'{"kind":"quiz","status":"completed","started_at":1799517840000,"format":"right_wrong","qualifiers":4,"question":5,"players":[1,2,3,4,5,6],"winner":1,"unread_row":{"set":1,"row":15}}');
CREATE TABLE players (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    reading      TEXT NOT NULL,
    affiliation  TEXT NOT NULL,
    note         TEXT NOT NULL,
    -- A demo night's players are seen only in it, and go with it.
    demo_game    INTEGER REFERENCES games ON DELETE CASCADE
, tags TEXT NOT NULL DEFAULT '[]', picture INTEGER REFERENCES pictures, presence TEXT NOT NULL DEFAULT 'active'
    CHECK (presence IN ('active', 'archived', 'erased')), merged_into INTEGER REFERENCES players, needs_scrubbing INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO players VALUES(1,'A','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO players VALUES(2,'B','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO players VALUES(3,'C','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO players VALUES(4,'D','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO players VALUES(5,'E','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO players VALUES(6,'F','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO players VALUES(7,'G','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO players VALUES(8,'H','','','',NULL,'[]',NULL,'active',NULL,0);
CREATE TABLE templates (
    kind      TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    format    INTEGER NOT NULL, -- of `settings`
    settings  TEXT    NOT NULL, -- JSON
    PRIMARY KEY (kind, name)
) STRICT;
INSERT INTO templates VALUES('quiz','Kept',1,'{"settings":{"format":"paper","win_point":10,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"nearest","to":3776}},"seeds":[],"origin":null,"question_set":null}');
CREATE TABLE club_settings (
    name    TEXT    PRIMARY KEY,
    format  INTEGER NOT NULL, -- of `value`
    value   TEXT    NOT NULL  -- JSON
) STRICT;
CREATE TABLE shown_names (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name    TEXT    NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
INSERT INTO contests VALUES(1,'Tied');
CREATE TABLE question_sets (
    -- Never reused, since records name it.
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
INSERT INTO question_sets VALUES(1,'Set');
CREATE TABLE questions (
    question_set  INTEGER NOT NULL REFERENCES question_sets ON DELETE CASCADE,
    position      INTEGER NOT NULL, -- from 0
    number        TEXT    NOT NULL, -- as the author wrote it
    question      TEXT    NOT NULL,
    answer        TEXT    NOT NULL,
    PRIMARY KEY (question_set, position)
) STRICT;
INSERT INTO questions VALUES(1,0,'1','Q1?','A1!');
INSERT INTO questions VALUES(1,1,'2','Q2?','A2!');
INSERT INTO questions VALUES(1,2,'3','Q3?','A3!');
INSERT INTO questions VALUES(1,3,'4','Q4?','A4!');
INSERT INTO questions VALUES(1,4,'5','Q5?','A5!');
INSERT INTO questions VALUES(1,5,'6','Q6?','A6!');
INSERT INTO questions VALUES(1,6,'7','Q7?','A7!');
INSERT INTO questions VALUES(1,7,'8','Q8?','A8!');
INSERT INTO questions VALUES(1,8,'9','Q9?','A9!');
INSERT INTO questions VALUES(1,9,'10','Q10?','A10!');
INSERT INTO questions VALUES(1,10,'11','Q11?','A11!');
INSERT INTO questions VALUES(1,11,'12','Q12?','A12!');
INSERT INTO questions VALUES(1,12,'13','Q13?','A13!');
INSERT INTO questions VALUES(1,13,'14','Q14?','A14!');
INSERT INTO questions VALUES(1,14,'15','Q15?','A15!');
INSERT INTO questions VALUES(1,15,'16','Q16?','A16!');
INSERT INTO questions VALUES(1,16,'17','Q17?','A17!');
INSERT INTO questions VALUES(1,17,'18','Q18?','A18!');
INSERT INTO questions VALUES(1,18,'19','Q19?','A19!');
INSERT INTO questions VALUES(1,19,'20','Q20?','A20!');
INSERT INTO questions VALUES(1,20,'21','Q21?','A21!');
INSERT INTO questions VALUES(1,21,'22','Q22?','A22!');
INSERT INTO questions VALUES(1,22,'23','Q23?','A23!');
INSERT INTO questions VALUES(1,23,'24','Q24?','A24!');
INSERT INTO questions VALUES(1,24,'25','Q25?','A25!');
INSERT INTO questions VALUES(1,25,'26','Q26?','A26!');
INSERT INTO questions VALUES(1,26,'27','Q27?','A27!');
INSERT INTO questions VALUES(1,27,'28','Q28?','A28!');
INSERT INTO questions VALUES(1,28,'29','Q29?','A29!');
INSERT INTO questions VALUES(1,29,'30','Q30?','A30!');
CREATE TABLE pictures (
    -- Never reused, so that a window can keep a picture by its id.
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    bytes  BLOB NOT NULL -- PNG or JPEG, as Gyoji wrote it
) STRICT;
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
CREATE TABLE imported (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports
) STRICT;
CREATE TABLE retired_player (
    id  INTEGER NOT NULL
) STRICT;
INSERT INTO retired_player VALUES(0);
CREATE TABLE placings (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    place   INTEGER,
    paid    INTEGER NOT NULL,
    won     INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO placings VALUES(1,1,2,0,0);
INSERT INTO placings VALUES(1,2,3,0,0);
INSERT INTO placings VALUES(1,3,4,0,0);
INSERT INTO placings VALUES(1,4,1,0,0);
INSERT INTO placings VALUES(2,1,1,0,0);
INSERT INTO placings VALUES(2,2,2,0,0);
INSERT INTO placings VALUES(2,3,3,0,0);
INSERT INTO placings VALUES(5,1,1,0,0);
INSERT INTO placings VALUES(5,2,2,0,0);
INSERT INTO placings VALUES(5,3,3,0,0);
INSERT INTO placings VALUES(5,4,4,0,0);
INSERT INTO placings VALUES(5,5,5,0,0);
INSERT INTO placings VALUES(5,6,6,0,0);
CREATE TABLE seasons (
    -- Never reused, so that a script's id cannot come to mean another season.
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT    NOT NULL,
    format      INTEGER NOT NULL, -- of `rule`
    rule        TEXT    NOT NULL, -- JSON: how points are given
    -- Whether a game of that kind joins as it is created.
    takes_mtt   INTEGER NOT NULL,
    takes_sng   INTEGER NOT NULL,
    takes_quiz  INTEGER NOT NULL
) STRICT;
INSERT INTO seasons VALUES(1,'Season',1,'{"formula":"table","table":[2500,1800,1500,1200,1000,800,600,400,200,100],"taking_part":0,"best":null}',0,0,0);
CREATE TABLE season_games (
    season  INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (season, game)
) STRICT, WITHOUT ROWID;
INSERT INTO season_games VALUES(1,1);
INSERT INTO season_games VALUES(1,2);
INSERT INTO season_games VALUES(1,3);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('question_sets',1);
INSERT INTO sqlite_sequence VALUES('games',7);
INSERT INTO sqlite_sequence VALUES('contests',1);
INSERT INTO sqlite_sequence VALUES('seasons',1);
CREATE INDEX players_by_picture ON players (picture) WHERE picture IS NOT NULL;
CREATE INDEX players_by_survivor ON players (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX imported_by_import ON imported (import);
CREATE TRIGGER keep_edited_player AFTER UPDATE ON players BEGIN
    DELETE FROM imported WHERE player IN (new.id, new.merged_into);
END;
CREATE TRIGGER retire_player AFTER DELETE ON players BEGIN
    UPDATE retired_player SET id = old.id WHERE id < old.id;
END;
CREATE INDEX shown_names_by_player ON shown_names (player);
CREATE INDEX placings_by_player ON placings (player);
CREATE INDEX season_games_by_game ON season_games (game);
COMMIT;
PRAGMA user_version=8;
