-- Stored format 2, after migration 18, with house rules, sets and teams, as gyoji-cli wrote it. It is frozen: never regenerate it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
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
CREATE TABLE answers (
    command     TEXT    NOT NULL UNIQUE,
    is_refusal  INTEGER NOT NULL,
    answer      TEXT    NOT NULL -- JSON. It may name players, so an erasure empties it.
) STRICT;
CREATE TABLE authors (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL, -- the step's own, since recovering a game can give its revision to another step
    device    INTEGER NOT NULL,
    name      TEXT    NOT NULL, -- of the device, at the time
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
CREATE TABLE club_key (
    key  INTEGER NOT NULL
) STRICT;
INSERT INTO "club_key" VALUES(4089409475727088250);
CREATE TABLE club_settings (
    name    TEXT    PRIMARY KEY,
    format  INTEGER NOT NULL, -- of `value`
    value   TEXT    NOT NULL  -- JSON
) STRICT;
CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
INSERT INTO "contests" VALUES(1,'Paper');
CREATE TABLE games (
    -- Never reused, so that a script's id cannot come to mean another game.
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT    NOT NULL,
    name        TEXT    NOT NULL,
    created_at  INTEGER NOT NULL, -- milliseconds since 1970 UTC, like every time here
    is_demo     INTEGER NOT NULL,
    format      INTEGER NOT NULL, -- of `setup`
    setup       TEXT    NOT NULL  -- JSON: the settings that the record starts from
, contest INTEGER REFERENCES contests, flight_of INTEGER REFERENCES games ON DELETE CASCADE, logo INTEGER) STRICT;
INSERT INTO "games" VALUES(1,'quiz','Paper',1798788846175,0,2,'{"settings":{"format":null,"win_point":10,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":4,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[{"kind":"nearest","to":100},{"kind":"lower"}]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',1,NULL,NULL);
INSERT INTO "games" VALUES(2,'quiz','2R A',1798788846278,0,2,'{"settings":{"format":"up_down","win_point":10,"lose_point":2,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[{"player":3,"rank":2,"head_start":0,"paper_rank":2,"team":null},{"player":2,"rank":3,"head_start":0,"paper_rank":3,"team":null}],"origin":{"sources":[1],"take":"qualifiers","taken":[4,3,2,1]},"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":1,"team_names":[]}',1,NULL,NULL);
INSERT INTO "games" VALUES(3,'quiz','2R B',1798788846278,0,2,'{"settings":{"format":"freeze","win_point":10,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[{"player":4,"rank":1,"head_start":0,"paper_rank":1,"team":null},{"player":1,"rank":4,"head_start":0,"paper_rank":4,"team":null}],"origin":{"sources":[1],"take":"qualifiers","taken":[4,3,2,1]},"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":1,"team_names":[]}',1,NULL,NULL);
INSERT INTO "games" VALUES(4,'quiz','House',1798788846386,0,2,'{"settings":{"format":"right_wrong","win_point":7,"lose_point":3,"double_ends_streak":false,"rule":{"scoring":"sum","start":0,"floor":null,"correct":2,"correct_rivals":0,"streak_bonus":0,"bonus_ends_streak":false,"miss":"subtract","miss_by":{"list":[1,3],"by":"misses","rising":false},"miss_rivals":0,"crosses":1,"sits_out":0,"through":0,"others_correct":0,"others_wrong":0,"sole_bonus":0,"legs":[],"win":"points","win_at":7,"out":"crosses","out_at":3,"ties":["points","fewer_crosses"]},"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":5,"pause_on_win":true,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'quiz','Sets',1798788846502,0,2,'{"settings":{"format":"right_wrong","win_point":9,"lose_point":3,"double_ends_streak":false,"rule":null,"sets":{"list":[{"correct":null,"miss_by":null,"sits_out":null,"win_at":null,"out_at":null,"minutes":null,"questions":3,"qualify":1,"leave":1},{"correct":2,"miss_by":null,"sits_out":null,"win_at":null,"out_at":null,"minutes":5,"questions":null,"qualify":1,"leave":0}],"carry_over":true,"hidden":true,"to_win":null},"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'quiz','Match',1798788846596,0,2,'{"settings":{"format":"right_wrong","win_point":1,"lose_point":3,"double_ends_streak":false,"rule":null,"sets":{"list":[{"correct":null,"miss_by":null,"sits_out":null,"win_at":null,"out_at":null,"minutes":null,"questions":null,"qualify":0,"leave":0},{"correct":null,"miss_by":null,"sits_out":null,"win_at":2,"out_at":null,"minutes":null,"questions":null,"qualify":0,"leave":0}],"carry_over":false,"hidden":false,"to_win":2},"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'quiz','AQL',1798788846711,0,2,'{"settings":{"format":"aql","win_point":200,"lose_point":2,"double_ends_streak":false,"rule":null,"sets":null,"team_size":2,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":40,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'quiz','Relay',1798788846836,0,2,'{"settings":{"format":"relay","win_point":3,"lose_point":6,"double_ends_streak":false,"rule":null,"sets":null,"team_size":2,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'quiz','Attack',1798788846942,0,2,'{"settings":{"format":"attack25","win_point":10,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'quiz','Board',1798788847062,0,2,'{"settings":{"format":"board","win_point":10,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(11,'quiz','Variables',1798788847144,0,2,'{"settings":{"format":"variables","win_point":30,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'quiz','new_york',1798788847292,0,2,'{"settings":{"format":"new_york","win_point":10,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'quiz','rest',1798788847444,0,2,'{"settings":{"format":"rest","win_point":7,"lose_point":3,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'quiz','backstream',1798788847595,0,2,'{"settings":{"format":"backstream","win_point":10,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'quiz','survival',1798788847741,0,2,'{"settings":{"format":"survival","win_point":15,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(16,'quiz','square',1798788847833,0,2,'{"settings":{"format":"square","win_point":16,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'quiz','z',1798788847958,0,2,'{"settings":{"format":"z","win_point":4,"lose_point":10,"double_ends_streak":false,"rule":null,"sets":null,"team_size":null,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":null,"question_limit":null,"time_limit_minutes":null,"pause_on_win":false,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"},"more_tie_breaks":[]},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false,"earlier_stage":null,"team_names":[]}',NULL,NULL,NULL);
CREATE TABLE import_fills (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    detail  TEXT    NOT NULL CHECK (detail IN ('reading', 'affiliation', 'note', 'tags')),
    import  INTEGER NOT NULL REFERENCES imports,
    PRIMARY KEY (player, detail)
) STRICT, WITHOUT ROWID;
CREATE TABLE import_matches (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports,
    PRIMARY KEY (player, import)
) STRICT, WITHOUT ROWID;
CREATE TABLE imported (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports
) STRICT;
CREATE TABLE imported_games (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The same in every copy of the night, so that it is imported once.
    key       TEXT    NOT NULL UNIQUE,
    -- NULL once the import has been taken back, and the night was kept.
    import    INTEGER REFERENCES imports,
    -- The last that the import wrote. Any later one is the director's.
    revision  INTEGER NOT NULL
) STRICT;
CREATE TABLE imported_seasons (
    season  INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports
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
CREATE TABLE listings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    listing   TEXT    NOT NULL
) STRICT;
INSERT INTO "listings" VALUES(1,5,'{"kind":"quiz","status":"completed","started_at":1798788846214,"format":null,"qualifiers":4,"question":0,"players":[1,2,3,4],"winners":[4]}');
INSERT INTO "listings" VALUES(4,11,'{"kind":"quiz","status":"completed","started_at":1798788846432,"format":"right_wrong","qualifiers":null,"question":5,"players":[1,2,3],"winners":[3]}');
INSERT INTO "listings" VALUES(5,9,'{"kind":"quiz","status":"completed","started_at":1798788846536,"format":"right_wrong","qualifiers":null,"question":5,"players":[1,2,3,4],"winners":[2]}');
INSERT INTO "listings" VALUES(6,9,'{"kind":"quiz","status":"completed","started_at":1798788846645,"format":"right_wrong","qualifiers":null,"question":5,"players":[1,2],"winners":[2]}');
INSERT INTO "listings" VALUES(7,12,'{"kind":"quiz","status":"completed","started_at":1798788846769,"format":"aql","qualifiers":null,"question":6,"players":[1,2,3,4],"winners":[1,3]}');
INSERT INTO "listings" VALUES(8,9,'{"kind":"quiz","status":"completed","started_at":1798788846881,"format":"relay","qualifiers":null,"question":6,"players":[1,2,3,4],"winners":[]}');
INSERT INTO "listings" VALUES(9,12,'{"kind":"quiz","status":"completed","started_at":1798788846987,"format":"attack25","qualifiers":null,"question":5,"players":[1,2,3],"winners":[2]}');
INSERT INTO "listings" VALUES(10,6,'{"kind":"quiz","status":"completed","started_at":1798788847101,"format":"board","qualifiers":null,"question":3,"players":[1,2,3],"winners":[]}');
INSERT INTO "listings" VALUES(11,11,'{"kind":"quiz","status":"completed","started_at":1798788847213,"format":"variables","qualifiers":null,"question":5,"players":[1,2,3],"winners":[]}');
INSERT INTO "listings" VALUES(12,15,'{"kind":"quiz","status":"completed","started_at":1798788847345,"format":"new_york","qualifiers":null,"question":12,"players":[1,2,3],"winners":[]}');
INSERT INTO "listings" VALUES(13,15,'{"kind":"quiz","status":"completed","started_at":1798788847501,"format":"rest","qualifiers":null,"question":12,"players":[1,2,3],"winners":[]}');
INSERT INTO "listings" VALUES(14,15,'{"kind":"quiz","status":"completed","started_at":1798788847645,"format":"backstream","qualifiers":null,"question":12,"players":[1,2,3],"winners":[]}');
INSERT INTO "listings" VALUES(15,15,'{"kind":"quiz","status":"completed","started_at":1798788847800,"format":"survival","qualifiers":null,"question":12,"players":[1,2,3],"winners":[]}');
INSERT INTO "listings" VALUES(16,15,'{"kind":"quiz","status":"completed","started_at":1798788847889,"format":"square","qualifiers":null,"question":12,"players":[1,2,3],"winners":[]}');
INSERT INTO "listings" VALUES(17,15,'{"kind":"quiz","status":"completed","started_at":1798788847991,"format":"z","qualifiers":null,"question":12,"players":[1,2,3],"winners":[]}');
CREATE TABLE loans (
    lender       INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    reading      TEXT NOT NULL,
    affiliation  TEXT NOT NULL,
    note         TEXT NOT NULL,
    tags         TEXT NOT NULL -- JSON
) STRICT;
CREATE TABLE outside_keys (
    key     TEXT    PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE TABLE pictures (
    -- Never reused, so that a window can keep a picture by its id.
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    bytes  BLOB NOT NULL -- PNG or JPEG, as Gyoji wrote it
) STRICT;
CREATE TABLE placings (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    place   INTEGER,
    paid    INTEGER NOT NULL,
    won     INTEGER NOT NULL, seat INTEGER NOT NULL DEFAULT 0, tickets INTEGER NOT NULL DEFAULT 0, spent INTEGER NOT NULL DEFAULT 0, rebuys INTEGER NOT NULL DEFAULT 0, add_ons INTEGER NOT NULL DEFAULT 0, knockouts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "placings" VALUES(1,1,4,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(1,2,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(1,3,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(1,4,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(4,1,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(4,2,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(4,3,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(5,1,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(5,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(5,3,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(5,4,4,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(6,1,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(6,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(7,1,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(7,2,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(7,3,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(7,4,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(8,1,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(8,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(8,3,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(8,4,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(9,1,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(9,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(9,3,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(10,1,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(10,2,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(10,3,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(11,1,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(11,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(11,3,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(12,1,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(12,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(12,3,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(13,1,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(13,2,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(13,3,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(14,1,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(14,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(14,3,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(15,1,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(15,2,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(15,3,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(16,1,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(16,2,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(16,3,3,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(17,1,1,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(17,2,2,0,0,0,0,0,0,0,0);
INSERT INTO "placings" VALUES(17,3,3,0,0,0,0,0,0,0,0);
CREATE TABLE player_keys (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    key     INTEGER NOT NULL
) STRICT;
INSERT INTO "player_keys" VALUES(1,211611134465111296);
INSERT INTO "player_keys" VALUES(2,6005636524116147807);
INSERT INTO "player_keys" VALUES(3,442490213935972086);
INSERT INTO "player_keys" VALUES(4,7193106971126391947);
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
INSERT INTO "players" VALUES(1,'Aoi','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(2,'Ben','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(3,'Cleo','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(4,'Dai','','','',NULL,'[]',NULL,'active',NULL,0);
CREATE TABLE question_sets (
    -- Never reused, since records name it.
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
INSERT INTO "question_sets" VALUES(1,'Winter');
CREATE TABLE questions (
    question_set  INTEGER NOT NULL REFERENCES question_sets ON DELETE CASCADE,
    position      INTEGER NOT NULL, -- from 0
    number        TEXT    NOT NULL, -- as the author wrote it
    question      TEXT    NOT NULL,
    answer        TEXT    NOT NULL, reading TEXT NOT NULL DEFAULT '', note TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (question_set, position)
) STRICT;
INSERT INTO "questions" VALUES(1,0,'1','海豚は？','イルカ','いるか','ドルフィンも○');
CREATE TABLE record (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    format    INTEGER NOT NULL, -- of `entry`
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO "record" VALUES(1,1,1798788846214,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3,4]},{"event":"started","holds_result":true},{"event":"marks_entered","marks":[{"player":1,"mark":{"score":40,"tie_break":1,"more_tie_breaks":[90,1]}},{"player":2,"mark":{"score":40,"tie_break":1,"more_tie_breaks":[101,5]}},{"player":3,"mark":{"score":40,"tie_break":1,"more_tie_breaks":[99,2]}},{"player":4,"mark":{"score":50,"tie_break":1,"more_tie_breaks":[0,0]}}]}]}');
INSERT INTO "record" VALUES(1,2,1798788846223,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":2},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":3},{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":4}]}]}');
INSERT INTO "record" VALUES(1,3,1798788846232,2,'{"entry":"did","events":[{"event":"revealed","players":[1,2]},{"event":"finished","outcome":[{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":2},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":3},{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":4}]}]}');
INSERT INTO "record" VALUES(1,4,1798788846240,2,'{"entry":"did","events":[{"event":"revealed","players":[4,3]},{"event":"finished","outcome":[{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":2},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":3},{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":4}]}]}');
INSERT INTO "record" VALUES(1,5,1798788846248,2,'{"entry":"did","events":[{"event":"rest_revealed"},{"event":"finished","outcome":[{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":2},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":3},{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":4}]}]}');
INSERT INTO "record" VALUES(2,1,1798788846315,2,'{"entry":"noted","events":[{"event":"moved_out","player":2}]}');
INSERT INTO "record" VALUES(3,1,1798788846315,2,'{"entry":"noted","events":[{"event":"moved_in","seed":{"player":2,"rank":3,"head_start":0,"paper_rank":3,"team":null}}]}');
INSERT INTO "record" VALUES(3,2,1798788846353,2,'{"entry":"did","events":[{"event":"revealed","players":[4]}]}');
INSERT INTO "record" VALUES(4,1,1798788846418,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(4,2,1798788846429,2,'{"entry":"did","events":[{"event":"starting_crosses_set","player":2,"crosses":1}]}');
INSERT INTO "record" VALUES(4,3,1798788846432,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(4,4,1798788846434,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(4,5,1798788846436,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(4,6,1798788846440,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(4,7,1798788846444,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(4,8,1798788846448,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(4,9,1798788846453,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"adjusted","player":2,"points":-5,"crosses":1}}]}');
INSERT INTO "record" VALUES(4,10,1798788846456,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"declared","player":3,"state":"win"}},{"event":"won","player":3,"place":1},{"event":"paused"}]}');
INSERT INTO "record" VALUES(4,11,1798788846460,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"win"},"qualifies":true,"place":1},{"player":1,"score":{"points":0,"correct":2,"misses":2,"penalty":2,"state":"playing"},"qualifies":false,"place":2},{"player":2,"score":{"points":-3,"correct":1,"misses":0,"penalty":2,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(5,1,1798788846530,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3,4]}]}');
INSERT INTO "record" VALUES(5,2,1798788846536,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(5,3,1798788846540,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(5,4,1798788846545,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(5,5,1798788846549,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":3}},{"event":"clock_stopped"}]}');
INSERT INTO "record" VALUES(5,6,1798788846552,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":2}},{"event":"won","player":2,"place":1},{"event":"went_out","player":4}]}');
INSERT INTO "record" VALUES(5,7,1798788846554,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"set_begun"}}]}');
INSERT INTO "record" VALUES(5,8,1798788846556,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(5,9,1798788846560,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"set_ended"}},{"event":"won","player":3,"place":2},{"event":"ended","ending":"last_set"},{"event":"finished","outcome":[{"player":2,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"win"},"qualifies":true,"place":1},{"player":3,"score":{"points":3,"correct":2,"misses":0,"penalty":0,"state":"win"},"qualifies":true,"place":2},{"player":1,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":3},{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"lose"},"qualifies":false,"place":4}]}]}');
INSERT INTO "record" VALUES(6,1,1798788846634,2,'{"entry":"did","events":[{"event":"registered","players":[1,2]}]}');
INSERT INTO "record" VALUES(6,2,1798788846645,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(6,3,1798788846649,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":2}},{"event":"set_taken","player":2,"set":1},{"event":"clock_stopped"}]}');
INSERT INTO "record" VALUES(6,4,1798788846653,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"set_begun"}}]}');
INSERT INTO "record" VALUES(6,5,1798788846657,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(6,6,1798788846661,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":1}},{"event":"set_taken","player":1,"set":2},{"event":"clock_stopped"}]}');
INSERT INTO "record" VALUES(6,7,1798788846665,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"set_begun"}}]}');
INSERT INTO "record" VALUES(6,8,1798788846669,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(6,9,1798788846673,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":2}},{"event":"won","player":2,"place":1},{"event":"set_taken","player":2,"set":3},{"event":"ended","ending":"enough_winners"},{"event":"finished","outcome":[{"player":2,"score":{"points":2,"correct":3,"misses":0,"penalty":0,"state":"win"},"qualifies":true,"place":1},{"player":1,"score":{"points":0,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2}]}]}');
INSERT INTO "record" VALUES(7,1,1798788846743,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3,4]}]}');
INSERT INTO "record" VALUES(7,2,1798788846757,2,'{"entry":"did","events":[{"event":"team_joined","player":2,"team":2}]}');
INSERT INTO "record" VALUES(7,3,1798788846761,2,'{"entry":"did","events":[{"event":"team_joined","player":3,"team":1}]}');
INSERT INTO "record" VALUES(7,4,1798788846765,2,'{"entry":"did","events":[{"event":"team_named","team":1,"name":"Owls"}]}');
INSERT INTO "record" VALUES(7,5,1798788846769,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(7,6,1798788846773,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(7,7,1798788846777,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(7,8,1798788846781,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(7,9,1798788846785,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(7,10,1798788846789,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"wrong","player":4}}]}');
INSERT INTO "record" VALUES(7,11,1798788846793,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"wrong","player":4}}]}');
INSERT INTO "record" VALUES(7,12,1798788846797,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":1,"score":{"points":3,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":3,"score":{"points":2,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":2,"score":{"points":2,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2},{"player":4,"score":{"points":1,"correct":0,"misses":2,"penalty":2,"state":"playing"},"qualifies":false,"place":2}]}]}');
INSERT INTO "record" VALUES(8,1,1798788846869,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3,4]}]}');
INSERT INTO "record" VALUES(8,2,1798788846881,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(8,3,1798788846885,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(8,4,1798788846886,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(8,5,1798788846889,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(8,6,1798788846893,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(8,7,1798788846897,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(8,8,1798788846901,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO "record" VALUES(8,9,1798788846905,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":1,"score":{"points":3,"correct":3,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":1},{"player":2,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":1},{"player":3,"score":{"points":1,"correct":1,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":2},{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2}]}]}');
INSERT INTO "record" VALUES(9,1,1798788846981,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(9,2,1798788846987,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(9,3,1798788846988,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(9,4,1798788846993,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"panel","panel":13}}]}');
INSERT INTO "record" VALUES(9,5,1798788846995,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(9,6,1798788847001,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"panel","panel":12}}]}');
INSERT INTO "record" VALUES(9,7,1798788847005,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(9,8,1798788847009,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"panel","panel":7}}]}');
INSERT INTO "record" VALUES(9,9,1798788847013,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(9,10,1798788847017,2,'{"entry":"did","events":[{"event":"entered","entry":{"verdict":"panel","panel":14}}]}');
INSERT INTO "record" VALUES(9,11,1798788847025,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(9,12,1798788847029,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":2,"score":{"points":3,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":3,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2},{"player":1,"score":{"points":0,"correct":1,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(10,1,1798788847090,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(10,2,1798788847101,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(10,3,1798788847105,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"written","buzzer":1,"correct":[1]}}]}');
INSERT INTO "record" VALUES(10,4,1798788847109,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"written","buzzer":2,"correct":[1,3]}}]}');
INSERT INTO "record" VALUES(10,5,1798788847113,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"written","buzzer":null,"correct":[2]}}]}');
INSERT INTO "record" VALUES(10,6,1798788847117,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":1,"score":{"points":4,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":1},{"player":3,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2},{"player":2,"score":{"points":-2,"correct":1,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(11,1,1798788847186,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(11,2,1798788847193,2,'{"entry":"did","events":[{"event":"number_chosen","player":1,"number":5}]}');
INSERT INTO "record" VALUES(11,3,1798788847197,2,'{"entry":"did","events":[{"event":"number_chosen","player":2,"number":3}]}');
INSERT INTO "record" VALUES(11,4,1798788847205,2,'{"entry":"did","events":[{"event":"number_chosen","player":3,"number":1}]}');
INSERT INTO "record" VALUES(11,5,1798788847213,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(11,6,1798788847217,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(11,7,1798788847221,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(11,8,1798788847225,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(11,9,1798788847229,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(11,10,1798788847233,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(11,11,1798788847237,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":2,"score":{"points":6,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":1},{"player":3,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2},{"player":1,"score":{"points":-5,"correct":1,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(12,1,1798788847334,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(12,2,1798788847345,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(12,3,1798788847349,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(12,4,1798788847353,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(12,5,1798788847354,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(12,6,1798788847355,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(12,7,1798788847358,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(12,8,1798788847361,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(12,9,1798788847362,2,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO "record" VALUES(12,10,1798788847383,2,'{"entry":"did","events":[{"event":"answered","question":8,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(12,11,1798788847389,2,'{"entry":"did","events":[{"event":"answered","question":9,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(12,12,1798788847393,2,'{"entry":"did","events":[{"event":"answered","question":10,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(12,13,1798788847397,2,'{"entry":"did","events":[{"event":"answered","question":11,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(12,14,1798788847401,2,'{"entry":"did","events":[{"event":"answered","question":12,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(12,15,1798788847405,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":2,"score":{"points":2,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":1},{"player":1,"score":{"points":2,"correct":3,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":2},{"player":3,"score":{"points":1,"correct":2,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(13,1,1798788847490,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(13,2,1798788847501,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(13,3,1798788847505,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(13,4,1798788847506,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(13,5,1798788847509,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(13,6,1798788847513,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(13,7,1798788847517,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(13,8,1798788847521,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(13,9,1798788847529,2,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO "record" VALUES(13,10,1798788847533,2,'{"entry":"did","events":[{"event":"answered","question":8,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(13,11,1798788847536,2,'{"entry":"did","events":[{"event":"answered","question":9,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(13,12,1798788847539,2,'{"entry":"did","events":[{"event":"answered","question":10,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(13,13,1798788847545,2,'{"entry":"did","events":[{"event":"answered","question":11,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(13,14,1798788847549,2,'{"entry":"did","events":[{"event":"answered","question":12,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(13,15,1798788847553,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":1,"score":{"points":3,"correct":3,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":1},{"player":2,"score":{"points":2,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2},{"player":3,"score":{"points":2,"correct":2,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(14,1,1798788847638,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(14,2,1798788847645,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(14,3,1798788847649,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(14,4,1798788847653,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(14,5,1798788847657,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(14,6,1798788847662,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(14,7,1798788847665,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(14,8,1798788847669,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(14,9,1798788847673,2,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO "record" VALUES(14,10,1798788847679,2,'{"entry":"did","events":[{"event":"answered","question":8,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(14,11,1798788847685,2,'{"entry":"did","events":[{"event":"answered","question":9,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(14,12,1798788847689,2,'{"entry":"did","events":[{"event":"answered","question":10,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(14,13,1798788847693,2,'{"entry":"did","events":[{"event":"answered","question":11,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(14,14,1798788847697,2,'{"entry":"did","events":[{"event":"answered","question":12,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(14,15,1798788847701,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":2,"score":{"points":2,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":1},{"player":1,"score":{"points":2,"correct":3,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":2},{"player":3,"score":{"points":1,"correct":2,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(15,1,1798788847781,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(15,2,1798788847800,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(15,3,1798788847802,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(15,4,1798788847803,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(15,5,1798788847804,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(15,6,1798788847805,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(15,7,1798788847806,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(15,8,1798788847806,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(15,9,1798788847807,2,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO "record" VALUES(15,10,1798788847809,2,'{"entry":"did","events":[{"event":"answered","question":8,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(15,11,1798788847810,2,'{"entry":"did","events":[{"event":"answered","question":9,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(15,12,1798788847810,2,'{"entry":"did","events":[{"event":"answered","question":10,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(15,13,1798788847811,2,'{"entry":"did","events":[{"event":"answered","question":11,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(15,14,1798788847813,2,'{"entry":"did","events":[{"event":"answered","question":12,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(15,15,1798788847814,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":2,"score":{"points":10,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":1},{"player":1,"score":{"points":9,"correct":3,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":2},{"player":3,"score":{"points":8,"correct":2,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(16,1,1798788847870,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(16,2,1798788847889,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(16,3,1798788847893,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(16,4,1798788847897,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(16,5,1798788847901,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(16,6,1798788847905,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(16,7,1798788847909,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(16,8,1798788847913,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(16,9,1798788847917,2,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO "record" VALUES(16,10,1798788847921,2,'{"entry":"did","events":[{"event":"answered","question":8,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(16,11,1798788847925,2,'{"entry":"did","events":[{"event":"answered","question":9,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(16,12,1798788847927,2,'{"entry":"did","events":[{"event":"answered","question":10,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(16,13,1798788847929,2,'{"entry":"did","events":[{"event":"answered","question":11,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(16,14,1798788847932,2,'{"entry":"did","events":[{"event":"answered","question":12,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(16,15,1798788847934,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":1,"score":{"points":2,"correct":3,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":1},{"player":2,"score":{"points":1,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2},{"player":3,"score":{"points":1,"correct":2,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(17,1,1798788847980,2,'{"entry":"did","events":[{"event":"registered","players":[1,2,3]}]}');
INSERT INTO "record" VALUES(17,2,1798788847991,2,'{"entry":"did","events":[{"event":"started","holds_result":true}]}');
INSERT INTO "record" VALUES(17,3,1798788847998,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(17,4,1798788848001,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(17,5,1798788848005,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(17,6,1798788848007,2,'{"entry":"did","events":[{"event":"answered","question":4,"answer":{"verdict":"correct","player":1}}]}');
INSERT INTO "record" VALUES(17,7,1798788848013,2,'{"entry":"did","events":[{"event":"answered","question":5,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(17,8,1798788848017,2,'{"entry":"did","events":[{"event":"answered","question":6,"answer":{"verdict":"correct","player":3}}]}');
INSERT INTO "record" VALUES(17,9,1798788848021,2,'{"entry":"did","events":[{"event":"answered","question":7,"answer":{"verdict":"wrong","player":3}}]}');
INSERT INTO "record" VALUES(17,10,1798788848025,2,'{"entry":"did","events":[{"event":"answered","question":8,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(17,11,1798788848029,2,'{"entry":"did","events":[{"event":"answered","question":9,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(17,12,1798788848033,2,'{"entry":"did","events":[{"event":"answered","question":10,"answer":{"verdict":"through"}}]}');
INSERT INTO "record" VALUES(17,13,1798788848037,2,'{"entry":"did","events":[{"event":"answered","question":11,"answer":{"verdict":"wrong","player":1}}]}');
INSERT INTO "record" VALUES(17,14,1798788848041,2,'{"entry":"did","events":[{"event":"answered","question":12,"answer":{"verdict":"correct","player":2}}]}');
INSERT INTO "record" VALUES(17,15,1798788848045,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":1,"score":{"points":1,"correct":3,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":1},{"player":2,"score":{"points":1,"correct":2,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":2},{"player":3,"score":{"points":1,"correct":2,"misses":1,"penalty":1,"state":"playing"},"qualifies":false,"place":3}]}]}');
CREATE TABLE retired_player (
    id  INTEGER NOT NULL
) STRICT;
INSERT INTO "retired_player" VALUES(0);
CREATE TABLE rows_of_deleted_rounds (
    contest       INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    question_set  INTEGER NOT NULL, -- the set may have been deleted
    first_row     INTEGER NOT NULL, -- from 0
    end_row       INTEGER NOT NULL, -- the row after the last
    PRIMARY KEY (contest, question_set, first_row, end_row)
) STRICT, WITHOUT ROWID;
CREATE TABLE season_games (
    season  INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, weight INTEGER NOT NULL DEFAULT 100,
    PRIMARY KEY (season, game)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE shown_names (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name    TEXT    NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE TABLE sounds (
    -- Never reused, so that a window can keep a sound by its id.
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    rate     INTEGER NOT NULL, -- samples a second
    samples  BLOB    NOT NULL  -- one channel, 16 bits each, little-endian
) STRICT;
CREATE TABLE templates (
    kind      TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    format    INTEGER NOT NULL, -- of `settings`
    settings  TEXT    NOT NULL, -- JSON
    PRIMARY KEY (kind, name)
) STRICT;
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
CREATE TRIGGER give_player_key AFTER INSERT ON players BEGIN
    INSERT INTO player_keys VALUES (new.id, random() | 65536);
END;
CREATE INDEX import_fills_by_import ON import_fills (import);
CREATE TRIGGER keep_edited_detail AFTER UPDATE ON players BEGIN
    DELETE FROM import_fills WHERE player = new.id AND (new.merged_into IS NOT NULL OR CASE detail
        WHEN 'reading' THEN new.reading != old.reading
        WHEN 'affiliation' THEN new.affiliation != old.affiliation
        WHEN 'note' THEN new.note != old.note
        WHEN 'tags' THEN new.tags != old.tags
    END);
END;
CREATE INDEX import_matches_by_import ON import_matches (import);
CREATE INDEX adjustments_by_season ON adjustments (season);
CREATE INDEX adjustments_by_player ON adjustments (player);
CREATE INDEX adjustments_by_game ON adjustments (game) WHERE game IS NOT NULL;
CREATE TRIGGER keep_adjusted_player AFTER INSERT ON adjustments WHEN new.game IS NULL BEGIN
    DELETE FROM imported WHERE player = new.player;
END;
CREATE INDEX imported_games_by_import ON imported_games (import);
CREATE INDEX outside_keys_by_player ON outside_keys (player);
CREATE INDEX players_by_demo ON players (demo_game) WHERE demo_game IS NOT NULL;
CREATE INDEX imports_by_game ON imports (game) WHERE game IS NOT NULL;
CREATE INDEX flights ON games (flight_of) WHERE flight_of IS NOT NULL;
CREATE TRIGGER remove_logo AFTER DELETE ON games WHEN old.logo IS NOT NULL BEGIN
    DELETE FROM pictures WHERE id = old.logo;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('question_sets',1);
INSERT INTO "sqlite_sequence" VALUES('games',17);
INSERT INTO "sqlite_sequence" VALUES('contests',1);
COMMIT;
PRAGMA user_version=18;
