-- Quizzes in stored format 1. It is frozen: never regenerate it. A new format gets a new sample.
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
INSERT INTO games VALUES(1,'quiz','Open',1799521200000,0,1,'{"settings":{"format":"paper","win_point":10,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":6,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"nearest","to":100}},"seeds":[],"origin":null,"question_set":null}',1);
INSERT INTO games VALUES(2,'quiz','Heat A',1799521200000,0,1,'{"settings":{"format":"streak","win_point":3,"lose_point":2,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":1,"question_limit":3,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":1,"rank":1,"head_start":1},{"player":4,"rank":4,"head_start":0},{"player":5,"rank":5,"head_start":0}],"origin":{"sources":[1],"take":"qualifiers","taken":[1,3,2,4,5,6]},"question_set":null}',1);
INSERT INTO games VALUES(3,'quiz','Heat B',1799521200000,0,1,'{"settings":{"format":"streak","win_point":3,"lose_point":2,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":1,"question_limit":3,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":3,"rank":2,"head_start":0},{"player":2,"rank":3,"head_start":0},{"player":6,"rank":6,"head_start":0}],"origin":{"sources":[1],"take":"qualifiers","taken":[1,3,2,4,5,6]},"question_set":null}',1);
INSERT INTO games VALUES(4,'quiz','Final',1799521200000,0,1,'{"settings":{"format":"swedish10","win_point":2,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":1,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":4,"rank":1,"head_start":0},{"player":7,"rank":1,"head_start":0}],"origin":{"sources":[2,3],"take":"qualifiers","taken":[4,7]},"question_set":1}',1);
INSERT INTO games VALUES(5,'quiz','Heat',1799521200000,0,1,'{"settings":{"format":"up_down","win_point":3,"lose_point":2,"double_ends_streak":false,"miss_leaves_open":true,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":1,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null}',NULL);
INSERT INTO games VALUES(6,'quiz','Heat',1799521380000,0,1,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"lower"}},"seeds":[],"origin":null,"question_set":null}',NULL);
CREATE TABLE record (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    format    INTEGER NOT NULL, -- of `entry`
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO record VALUES(1,1,1799521200000,1,'{"entry":"did","events":[{"event":"registered","players":[1,2,3,4,5,6,7,8]},{"event":"started"},{"event":"marks_entered","marks":[{"player":1,"mark":{"score":50,"tie_break":null}},{"player":2,"mark":{"score":40,"tie_break":99}},{"player":3,"mark":{"score":40,"tie_break":90}},{"player":4,"mark":{"score":30,"tie_break":null}},{"player":5,"mark":{"score":20,"tie_break":null}},{"player":6,"mark":{"score":10,"tie_break":null}},{"player":7,"mark":{"score":10,"tie_break":null}},{"player":8,"mark":null}]}]}');
INSERT INTO record VALUES(1,2,1799521200000,1,'{"entry":"did","events":[{"event":"reordered","player":7,"rank":1}]}');
INSERT INTO record VALUES(1,3,1799521200000,1,'{"entry":"did","events":[{"event":"order_reset"}]}');
INSERT INTO record VALUES(1,4,1799521200000,1,'{"entry":"did","events":[{"event":"reordered","player":3,"rank":2}]}');
INSERT INTO record VALUES(1,5,1799521200000,1,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"}]}');
INSERT INTO record VALUES(1,6,1799521200000,1,'{"entry":"did","events":[{"event":"tie_broken","tie":{"players":[6,7],"places":1},"by":{"kind":"hand","players":[6]}},{"event":"finished","outcome":[{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":5,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":6,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":7,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":8,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false}]}]}');
INSERT INTO record VALUES(1,7,1799521200000,1,'{"entry":"did","events":[{"event":"qualifiers_changed","add":7,"remove":6},{"event":"finished","outcome":[{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":5,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":6,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":7,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":8,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false}]}]}');
INSERT INTO record VALUES(2,1,1799521200000,1,'{"entry":"did","events":[{"event":"questions_chosen","set":1,"row":null}]}');
INSERT INTO record VALUES(2,2,1799521200000,1,'{"entry":"did","events":[{"event":"started"},{"event":"questions_chosen","set":1,"row":0}]}');
INSERT INTO record VALUES(2,3,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":5}}]}');
INSERT INTO record VALUES(2,4,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":4}}]}');
INSERT INTO record VALUES(2,5,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"wrong","player":1}},{"event":"ended","ending":"question_limit"}]}');
INSERT INTO record VALUES(2,6,1799521200000,1,'{"entry":"did","events":[{"event":"tie_broken","tie":{"players":[4,5],"places":1},"by":{"kind":"earlier_rank"}},{"event":"finished","outcome":[{"player":4,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":5,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":1,"score":{"points":1,"correct":0,"misses":1,"penalty":1,"state":"playing"},"qualifies":false}]}]}');
INSERT INTO record VALUES(3,1,1799521200000,1,'{"entry":"did","events":[{"event":"field_reviewed","taken":[1,3,2,4,5,7],"leave":[6],"join":[{"player":7,"rank":7,"head_start":0}]}]}');
INSERT INTO record VALUES(3,2,1799521200000,1,'{"entry":"did","events":[{"event":"questions_chosen","set":1,"row":null}]}');
INSERT INTO record VALUES(3,3,1799521200000,1,'{"entry":"did","events":[{"event":"started"},{"event":"questions_chosen","set":1,"row":3}]}');
INSERT INTO record VALUES(3,4,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO record VALUES(3,5,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":7}}]}');
INSERT INTO record VALUES(3,6,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"through"}},{"event":"ended","ending":"question_limit"}]}');
INSERT INTO record VALUES(3,7,1799521200000,1,'{"entry":"did","events":[{"event":"tie_broken","tie":{"players":[2,7],"places":1},"by":{"kind":"sudden_death"}}]}');
INSERT INTO record VALUES(3,8,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":7}},{"event":"finished","outcome":[{"player":7,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true},{"player":2,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false}]}]}');
INSERT INTO record VALUES(4,1,1799521200000,1,'{"entry":"did","events":[{"event":"started"},{"event":"questions_chosen","set":1,"row":7}]}');
INSERT INTO record VALUES(4,2,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":7}}]}');
INSERT INTO record VALUES(4,3,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"wrong","player":7}}]}');
INSERT INTO record VALUES(4,4,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":4}}]}');
INSERT INTO record VALUES(4,5,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":4}},{"event":"won","player":4,"place":1},{"event":"ended","ending":"enough_winners"},{"event":"finished","outcome":[{"player":4,"score":{"points":2,"correct":2,"misses":0,"penalty":0,"state":"win"},"qualifies":true},{"player":7,"score":{"points":1,"correct":1,"misses":1,"penalty":2,"state":"playing"},"qualifies":false}]}]}');
INSERT INTO record VALUES(5,1,1799521200000,1,'{"entry":"did","events":[{"event":"registered","players":[2,3,4,5,6]}]}');
INSERT INTO record VALUES(5,2,1799521200000,1,'{"entry":"did","events":[{"event":"unregistered","player":6}]}');
INSERT INTO record VALUES(5,3,1799521200000,1,'{"entry":"did","events":[{"event":"seat_moved","player":5,"seat":1}]}');
INSERT INTO record VALUES(5,4,1799521200000,1,'{"entry":"did","events":[{"event":"head_start_set","player":4,"points":2}]}');
INSERT INTO record VALUES(5,5,1799521200000,1,'{"entry":"did","events":[{"event":"questions_chosen","set":1,"row":12}]}');
INSERT INTO record VALUES(5,6,1799521200000,1,'{"entry":"did","events":[{"event":"started"}]}');
INSERT INTO record VALUES(5,7,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"wrong","player":2}}]}');
INSERT INTO record VALUES(5,8,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":4}},{"event":"won","player":4,"place":1}]}');
INSERT INTO record VALUES(5,9,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO record VALUES(5,10,1799521200000,1,'{"entry":"did","events":[{"event":"question_skipped"}]}');
INSERT INTO record VALUES(5,11,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO record VALUES(5,12,1799521200000,1,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"through"}}]}');
INSERT INTO record VALUES(5,13,1799521200000,1,'{"entry":"did","events":[{"event":"amended","entry":3,"question":2,"answer":{"verdict":"wrong","player":2}},{"event":"answers_voided","count":1},{"event":"went_out","player":2}]}');
INSERT INTO record VALUES(5,14,1799521200000,1,'{"entry":"did","events":[{"event":"amended","entry":5,"question":4,"answer":null}]}');
INSERT INTO record VALUES(5,15,1799521200000,1,'{"entry":"did","events":[{"event":"paused"}]}');
INSERT INTO record VALUES(5,16,1799521200000,1,'{"entry":"did","events":[{"event":"resumed"}]}');
INSERT INTO record VALUES(5,17,1799521320000,1,'{"entry":"did","events":[{"event":"gap_returned","used":0,"gap":120000},{"event":"reopened"}]}');
INSERT INTO record VALUES(5,18,1799521380000,1,'{"entry":"did","events":[{"event":"last_question_allowed"},{"event":"reopened"}]}');
INSERT INTO record VALUES(5,19,1799521380000,1,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":5}},{"event":"ended","ending":"time_limit"},{"event":"finished","outcome":[{"player":4,"score":{"points":3,"correct":1,"misses":0,"penalty":0,"state":"win"},"qualifies":true},{"player":5,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":2,"score":{"points":0,"correct":0,"misses":2,"penalty":2,"state":"lose"},"qualifies":false}]}]}');
INSERT INTO record VALUES(5,20,1799521380000,1,'{"entry":"did","events":[{"event":"time_adjusted","used":-60000,"by":120000},{"event":"reopened"}]}');
INSERT INTO record VALUES(5,21,1799521380000,1,'{"entry":"did","events":[{"event":"settings_changed","settings":{"format":"up_down","win_point":3,"lose_point":2,"double_ends_streak":false,"miss_leaves_open":true,"out_ranks_last":true,"qualifiers":null,"question_limit":null,"time_limit_minutes":1,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"changed":["out_ranks_last"]}]}');
INSERT INTO record VALUES(5,22,1799521380000,1,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":4,"score":{"points":3,"correct":1,"misses":0,"penalty":0,"state":"win"},"qualifies":true},{"player":5,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false},{"player":2,"score":{"points":0,"correct":0,"misses":2,"penalty":2,"state":"lose"},"qualifies":false}]}]}');
INSERT INTO record VALUES(5,23,1799521380000,1,'{"entry":"did","events":[{"event":"reopened"}]}');
INSERT INTO record VALUES(5,24,1799521380000,1,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO record VALUES(5,25,1799521380000,1,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO record VALUES(5,26,1799521380000,1,'{"entry":"undid","revision":25,"lasting":[]}');
INSERT INTO record VALUES(5,27,1799521380000,1,'{"entry":"undid","revision":24,"lasting":[]}');
INSERT INTO record VALUES(5,28,1799521380000,1,'{"entry":"redid","revision":24}');
INSERT INTO record VALUES(6,1,1799521380000,1,'{"entry":"did","events":[{"event":"registered","players":[2]}]}');
INSERT INTO record VALUES(6,2,1799521380000,1,'{"entry":"did","events":[{"event":"settings_changed","settings":{"format":"n_by_n","win_point":10,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"changed":["format","win_point","lose_point","paper_tie_break"]}]}');
INSERT INTO record VALUES(6,3,1799521380000,1,'{"entry":"did","events":[{"event":"settings_changed","settings":{"format":"freeze","win_point":10,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"changed":["format"]}]}');
INSERT INTO record VALUES(6,4,1799521380000,1,'{"entry":"did","events":[{"event":"settings_changed","settings":{"format":"divide","win_point":100,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"changed":["format","win_point"]}]}');
INSERT INTO record VALUES(6,5,1799521380000,1,'{"entry":"did","events":[{"event":"cancelled"}]}');
CREATE TABLE listings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    listing   TEXT    NOT NULL
) STRICT;
INSERT INTO listings VALUES(1,7,'{"kind":"quiz","status":"completed","started_at":1799521200000,"format":"paper","qualifiers":6,"question":0,"players":[1,2,3,4,5,6,7,8],"winner":1,"unread_row":null}');
INSERT INTO listings VALUES(2,6,'{"kind":"quiz","status":"completed","started_at":1799521200000,"format":"streak","qualifiers":1,"question":3,"players":[1,4,5],"winner":4,"unread_row":{"set":1,"row":3}}');
INSERT INTO listings VALUES(3,8,'{"kind":"quiz","status":"completed","started_at":1799521200000,"format":"streak","qualifiers":1,"question":4,"players":[3,2,7],"winner":7,"unread_row":{"set":1,"row":7}}');
INSERT INTO listings VALUES(4,5,'{"kind":"quiz","status":"completed","started_at":1799521200000,"format":"swedish10","qualifiers":1,"question":4,"players":[4,7],"winner":4,"unread_row":{"set":1,"row":11}}');
INSERT INTO listings VALUES(5,22,'{"kind":"quiz","status":"completed","started_at":1799521200000,"format":"up_down","qualifiers":null,"question":5,"players":[5,2,3,4],"winner":4,"unread_row":{"set":1,"row":18}}');
INSERT INTO listings VALUES(6,5,'{"kind":"quiz","status":"cancelled","started_at":null,"format":"divide","qualifiers":null,"question":0,"players":[2],"winner":null,"unread_row":null}');
CREATE TABLE players (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    reading      TEXT NOT NULL,
    affiliation  TEXT NOT NULL,
    note         TEXT NOT NULL,
    -- A demo night's players are seen only in it, and go with it.
    demo_game    INTEGER REFERENCES games ON DELETE CASCADE
, tags TEXT NOT NULL DEFAULT '[]') STRICT;
INSERT INTO players VALUES(1,'髙橋','たかはし','東大','',NULL,'["seed"]');
INSERT INTO players VALUES(2,'B','','','',NULL,'[]');
INSERT INTO players VALUES(3,'C','','','',NULL,'[]');
INSERT INTO players VALUES(4,'D','','','',NULL,'[]');
INSERT INTO players VALUES(5,'E','','','',NULL,'[]');
INSERT INTO players VALUES(6,'F','','','',NULL,'[]');
INSERT INTO players VALUES(7,'G','','','',NULL,'[]');
INSERT INTO players VALUES(8,'H','','','',NULL,'[]');
CREATE TABLE templates (
    kind      TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    format    INTEGER NOT NULL, -- of `settings`
    settings  TEXT    NOT NULL, -- JSON
    PRIMARY KEY (kind, name)
) STRICT;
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
INSERT INTO shown_names VALUES(1,2,'Bee');
INSERT INTO shown_names VALUES(3,2,'Bee');
CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
INSERT INTO contests VALUES(1,'Open');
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
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('question_sets',1);
INSERT INTO sqlite_sequence VALUES('games',6);
INSERT INTO sqlite_sequence VALUES('contests',1);
COMMIT;
PRAGMA user_version=3;
