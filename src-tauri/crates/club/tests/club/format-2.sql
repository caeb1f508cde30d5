-- Stored format 2, after migration 13, as gyoji-cli wrote it. It is frozen: never regenerate it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE club_key (
    key  INTEGER NOT NULL
) STRICT;
INSERT INTO "club_key" VALUES(-921091301463557786);
CREATE TABLE club_settings (
    name    TEXT    PRIMARY KEY,
    format  INTEGER NOT NULL, -- of `value`
    value   TEXT    NOT NULL  -- JSON
) STRICT;
CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
INSERT INTO "contests" VALUES(1,'Winter Cup');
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
INSERT INTO "games" VALUES(1,'mtt','Satellite',1798755044881,0,2,'{"buy_in":2000,"currency":"USD","starting_chips":1500,"min_players":2,"max_players":54,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":1,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":1,"rounding":"nearest","prize_rules":"format2","fee":null,"guarantee":null,"bounty":null,"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":{"kind":"seats","seats":1},"max_tables":null,"chip_set":null,"clock_only":false}',NULL);
INSERT INTO "games" VALUES(2,'mtt','Friday',1798755045034,0,2,'{"buy_in":6000,"currency":"USD","starting_chips":1500,"min_players":2,"max_players":54,"table_size":9,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":1,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":null,"rounding":"nearest","prize_rules":"format2","fee":1000,"guarantee":null,"bounty":{"amount":1000,"progressive":false},"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false}',NULL);
INSERT INTO "games" VALUES(3,'mtt','Open',1798755045178,0,2,'{"buy_in":1000,"currency":"JPY","starting_chips":1500,"min_players":6,"max_players":100,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":100,"rounding":"down","prize_rules":"format2","fee":null,"guarantee":null,"bounty":null,"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":true}',NULL);
INSERT INTO "games" VALUES(4,'sng','Spin',1798755045227,0,2,'{"buy_in":100000,"min_buy_in":100,"currency":"JPY","min_multiplier":250,"multipliers":[{"multiplier":400,"weight":390,"stack_big_blinds":30,"expected_tenths":168,"symbols":["copper","gold"],"prizes":{"kind":"shares","parts":[7000,3000]}}],"structure":[{"kind":"level","minutes":3,"small_blind":1,"big_blind":2,"ante":2},{"kind":"level","minutes":3,"small_blind":1,"big_blind":3,"ante":3},{"kind":"level","minutes":3,"small_blind":2,"big_blind":4,"ante":4},{"kind":"level","minutes":3,"small_blind":3,"big_blind":6,"ante":6},{"kind":"level","minutes":3,"small_blind":5,"big_blind":10,"ante":10},{"kind":"level","minutes":3,"small_blind":7,"big_blind":14,"ante":14},{"kind":"level","minutes":3,"small_blind":10,"big_blind":20,"ante":20},{"kind":"level","minutes":3,"small_blind":15,"big_blind":30,"ante":30},{"kind":"level","minutes":3,"small_blind":20,"big_blind":40,"ante":40},{"kind":"level","minutes":3,"small_blind":30,"big_blind":60,"ante":60},{"kind":"level","minutes":3,"small_blind":40,"big_blind":80,"ante":80},{"kind":"level","minutes":3,"small_blind":50,"big_blind":100,"ante":100},{"kind":"level","minutes":3,"small_blind":70,"big_blind":140,"ante":140}],"ante_payer":"big_blind","chip_scale":1,"call_seconds":60,"time_bank":{"enabled":true,"base":15,"timeout_cost":5,"gain":5,"most":15},"rated":null,"rated_from":100000,"rating":{"scale":8250,"k":80,"reference_tenths":168,"exponent_hundredths":50,"second_minimum":1,"protected_up_to":1000}}',NULL);
INSERT INTO "games" VALUES(5,'quiz','Paper',1798755045339,0,2,'{"settings":{"format":"paper","win_point":10,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":6,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false}',1);
INSERT INTO "games" VALUES(6,'quiz','Heat A',1798755045558,0,2,'{"settings":{"format":"right_wrong","win_point":5,"lose_point":1,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":2,"question_limit":null,"time_limit_minutes":1,"show_questions":true,"share_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":1,"rank":1,"head_start":0},{"player":4,"rank":4,"head_start":0},{"player":5,"rank":4,"head_start":0}],"origin":{"sources":[5],"take":"qualifiers","taken":[1,3,2,4,5,6]},"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false}',1);
INSERT INTO "games" VALUES(7,'quiz','Heat B',1798755045558,0,2,'{"settings":{"format":"right_wrong","win_point":5,"lose_point":1,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":2,"question_limit":null,"time_limit_minutes":1,"show_questions":true,"share_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":3,"rank":2,"head_start":0},{"player":2,"rank":3,"head_start":0},{"player":6,"rank":6,"head_start":0}],"origin":{"sources":[5],"take":"qualifiers","taken":[1,3,2,4,5,6]},"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false}',1);
INSERT INTO "games" VALUES(8,'quiz','Final',1798755046027,0,2,'{"settings":{"format":"right_wrong","win_point":2,"lose_point":3,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":1,"question_limit":null,"time_limit_minutes":10,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[{"player":4,"rank":1,"head_start":0},{"player":5,"rank":1,"head_start":0},{"player":3,"rank":1,"head_start":0},{"player":2,"rank":1,"head_start":0}],"origin":{"sources":[6,7],"take":"qualifiers","taken":[4,5,3,2]},"question_set":1,"place_rule":"qualifiers_first","follows_second_chance":false}',1);
CREATE TABLE import_fills (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    detail  TEXT    NOT NULL CHECK (detail IN ('reading', 'affiliation', 'note', 'tags')),
    import  INTEGER NOT NULL REFERENCES imports,
    PRIMARY KEY (player, detail)
) STRICT, WITHOUT ROWID;
INSERT INTO "import_fills" VALUES(3,'affiliation',2);
CREATE TABLE import_matches (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports,
    PRIMARY KEY (player, import)
) STRICT, WITHOUT ROWID;
INSERT INTO "import_matches" VALUES(3,2);
INSERT INTO "import_matches" VALUES(8,2);
CREATE TABLE imported (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports
) STRICT;
INSERT INTO "imported" VALUES(1,1);
INSERT INTO "imported" VALUES(3,1);
INSERT INTO "imported" VALUES(4,1);
INSERT INTO "imported" VALUES(5,1);
INSERT INTO "imported" VALUES(6,1);
INSERT INTO "imported" VALUES(7,1);
INSERT INTO "imported" VALUES(8,1);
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
INSERT INTO "imports" VALUES(1,1798755044538,'spring.csv',8,0,NULL,NULL,'{}',0);
INSERT INTO "imports" VALUES(2,1798755044678,'summer.csv',0,0,NULL,NULL,'{}',0);
CREATE TABLE listings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    listing   TEXT    NOT NULL
) STRICT;
INSERT INTO "listings" VALUES(1,9,'{"kind":"poker","status":"completed","starts_at":1796410808000,"currency":"USD","buy_in":2000,"starting_chips":1500,"people":3,"max_players":54,"entries":4,"remaining":1,"prize_pool":8000,"registration_open":false,"winners":[1],"sit_and_go":null,"clock_only":false,"awards":0}');
INSERT INTO "listings" VALUES(2,17,'{"kind":"poker","status":"completed","starts_at":1796414434000,"currency":"USD","buy_in":8000,"starting_chips":1500,"people":7,"max_players":54,"entries":8,"remaining":1,"prize_pool":48000,"registration_open":false,"winners":[1],"sit_and_go":null,"clock_only":false,"awards":0}');
INSERT INTO "listings" VALUES(4,8,'{"kind":"poker","status":"completed","starts_at":1796421730000,"currency":"JPY","buy_in":100000,"starting_chips":60,"people":4,"max_players":4,"entries":4,"remaining":1,"prize_pool":400000,"registration_open":false,"winners":[3],"sit_and_go":{"rated":true,"drawn":{"multiplier":400,"symbol":"gold"},"house_gain":0,"result":{"first_finished_at":1796421736000,"players":[3,4,2,1],"prizes":[280000,120000,0,0],"stakes":{"rules":{"scale":8250,"k":80,"reference_tenths":168,"exponent_hundredths":50,"second_minimum":1,"protected_up_to":1000},"expected_tenths":168}}},"clock_only":false,"awards":0}');
INSERT INTO "listings" VALUES(5,2,'{"kind":"quiz","status":"completed","started_at":1796425338000,"format":"paper","qualifiers":6,"question":0,"players":[1,2,3,4,5,6,7],"winners":[1]}');
INSERT INTO "listings" VALUES(6,5,'{"kind":"quiz","status":"completed","started_at":1796425344000,"format":"right_wrong","qualifiers":2,"question":3,"players":[1,4,5],"winners":[4,5]}');
INSERT INTO "listings" VALUES(7,4,'{"kind":"quiz","status":"completed","started_at":1796425346000,"format":"right_wrong","qualifiers":2,"question":2,"players":[3,2,6],"winners":[3,2]}');
INSERT INTO "listings" VALUES(8,4,'{"kind":"quiz","status":"completed","started_at":1796425430000,"format":"right_wrong","qualifiers":1,"question":2,"players":[4,5,3,2],"winners":[3]}');
CREATE TABLE loans (
    lender       INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    reading      TEXT NOT NULL,
    affiliation  TEXT NOT NULL,
    note         TEXT NOT NULL,
    tags         TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO "loans" VALUES(9,'','','Deals on Tuesdays','["dealer"]');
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
    won     INTEGER NOT NULL, seat INTEGER NOT NULL DEFAULT 0, tickets INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "placings" VALUES(1,1,1,2000,8000,8000,0);
INSERT INTO "placings" VALUES(1,2,2,4000,0,0,0);
INSERT INTO "placings" VALUES(1,10,3,2000,0,0,0);
INSERT INTO "placings" VALUES(2,1,1,0,30000,0,8000);
INSERT INTO "placings" VALUES(2,2,2,8000,16000,0,0);
INSERT INTO "placings" VALUES(2,3,3,8000,3334,0,0);
INSERT INTO "placings" VALUES(2,4,3,8000,3333,0,0);
INSERT INTO "placings" VALUES(2,5,3,8000,3333,0,0);
INSERT INTO "placings" VALUES(2,6,6,8000,0,0,0);
INSERT INTO "placings" VALUES(2,7,7,16000,0,0,0);
INSERT INTO "placings" VALUES(4,1,4,100000,0,0,0);
INSERT INTO "placings" VALUES(4,2,3,100000,0,0,0);
INSERT INTO "placings" VALUES(4,3,1,100000,280000,0,0);
INSERT INTO "placings" VALUES(4,4,2,100000,120000,0,0);
INSERT INTO "placings" VALUES(5,1,1,0,0,0,0);
INSERT INTO "placings" VALUES(5,2,3,0,0,0,0);
INSERT INTO "placings" VALUES(5,3,2,0,0,0,0);
INSERT INTO "placings" VALUES(5,4,4,0,0,0,0);
INSERT INTO "placings" VALUES(5,5,4,0,0,0,0);
INSERT INTO "placings" VALUES(5,6,6,0,0,0,0);
INSERT INTO "placings" VALUES(5,7,7,0,0,0,0);
INSERT INTO "placings" VALUES(6,1,3,0,0,0,0);
INSERT INTO "placings" VALUES(6,4,1,0,0,0,0);
INSERT INTO "placings" VALUES(6,5,1,0,0,0,0);
INSERT INTO "placings" VALUES(7,2,1,0,0,0,0);
INSERT INTO "placings" VALUES(7,3,1,0,0,0,0);
INSERT INTO "placings" VALUES(7,6,3,0,0,0,0);
INSERT INTO "placings" VALUES(8,2,2,0,0,0,0);
INSERT INTO "placings" VALUES(8,3,1,0,0,0,0);
INSERT INTO "placings" VALUES(8,4,2,0,0,0,0);
INSERT INTO "placings" VALUES(8,5,2,0,0,0,0);
CREATE TABLE player_keys (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    key     INTEGER NOT NULL
) STRICT;
INSERT INTO "player_keys" VALUES(1,1002858838534232912);
INSERT INTO "player_keys" VALUES(2,-5003390029322307781);
INSERT INTO "player_keys" VALUES(3,5055553357774440266);
INSERT INTO "player_keys" VALUES(4,-8130231659167003349);
INSERT INTO "player_keys" VALUES(5,399842434186050900);
INSERT INTO "player_keys" VALUES(6,947629713552642410);
INSERT INTO "player_keys" VALUES(7,-3374365876248035697);
INSERT INTO "player_keys" VALUES(8,-9024821388826563014);
INSERT INTO "player_keys" VALUES(9,-3349107883887708358);
INSERT INTO "player_keys" VALUES(10,-3751494702806475064);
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
INSERT INTO "players" VALUES(1,'髙橋 葵','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(2,'Ben','','North','Deals on Tuesdays',NULL,'["dealer"]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(3,'Carmen','','South','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(4,'Дмитрий','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(5,'Elena','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(6,'Farid','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(7,'Grace','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(8,'Hugo','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(9,'Benjamin','','','Deals on Tuesdays',NULL,'["dealer"]',NULL,'active',2,0);
INSERT INTO "players" VALUES(10,'#10','','','',NULL,'[]',NULL,'erased',NULL,0);
CREATE TABLE question_sets (
    -- Never reused, since records name it.
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
INSERT INTO "question_sets" VALUES(1,'Sums');
CREATE TABLE questions (
    question_set  INTEGER NOT NULL REFERENCES question_sets ON DELETE CASCADE,
    position      INTEGER NOT NULL, -- from 0
    number        TEXT    NOT NULL, -- as the author wrote it
    question      TEXT    NOT NULL,
    answer        TEXT    NOT NULL,
    PRIMARY KEY (question_set, position)
) STRICT;
INSERT INTO "questions" VALUES(1,0,'1','Q1?','A1');
INSERT INTO "questions" VALUES(1,1,'2','Q2?','A2');
INSERT INTO "questions" VALUES(1,2,'3','Q3?','A3');
INSERT INTO "questions" VALUES(1,3,'4','Q4?','A4');
INSERT INTO "questions" VALUES(1,4,'5','Q5?','A5');
INSERT INTO "questions" VALUES(1,5,'6','Q6?','A6');
INSERT INTO "questions" VALUES(1,6,'7','Q7?','A7');
INSERT INTO "questions" VALUES(1,7,'8','Q8?','A8');
INSERT INTO "questions" VALUES(1,8,'9','Q9?','A9');
INSERT INTO "questions" VALUES(1,9,'10','Q10?','A10');
INSERT INTO "questions" VALUES(1,10,'11','Q11?','A11');
INSERT INTO "questions" VALUES(1,11,'12','Q12?','A12');
INSERT INTO "questions" VALUES(1,12,'13','Q13?','A13');
INSERT INTO "questions" VALUES(1,13,'14','Q14?','A14');
INSERT INTO "questions" VALUES(1,14,'15','Q15?','A15');
INSERT INTO "questions" VALUES(1,15,'16','Q16?','A16');
INSERT INTO "questions" VALUES(1,16,'17','Q17?','A17');
INSERT INTO "questions" VALUES(1,17,'18','Q18?','A18');
INSERT INTO "questions" VALUES(1,18,'19','Q19?','A19');
INSERT INTO "questions" VALUES(1,19,'20','Q20?','A20');
INSERT INTO "questions" VALUES(1,20,'21','Q21?','A21');
INSERT INTO "questions" VALUES(1,21,'22','Q22?','A22');
INSERT INTO "questions" VALUES(1,22,'23','Q23?','A23');
INSERT INTO "questions" VALUES(1,23,'24','Q24?','A24');
INSERT INTO "questions" VALUES(1,24,'25','Q25?','A25');
INSERT INTO "questions" VALUES(1,25,'26','Q26?','A26');
INSERT INTO "questions" VALUES(1,26,'27','Q27?','A27');
INSERT INTO "questions" VALUES(1,27,'28','Q28?','A28');
INSERT INTO "questions" VALUES(1,28,'29','Q29?','A29');
INSERT INTO "questions" VALUES(1,29,'30','Q30?','A30');
CREATE TABLE record (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    format    INTEGER NOT NULL, -- of `entry`
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO "record" VALUES(1,1,1796410802000,2,'{"entry":"did","events":[{"event":"registered","player":1,"paid":2000}]}');
INSERT INTO "record" VALUES(1,2,1796410804000,2,'{"entry":"did","events":[{"event":"registered","player":2,"paid":2000}]}');
INSERT INTO "record" VALUES(1,3,1796410806000,2,'{"entry":"did","events":[{"event":"registered","player":10,"paid":2000}]}');
INSERT INTO "record" VALUES(1,4,1796410808000,2,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[1,{"table":1,"seat":1}],[10,{"table":1,"seat":2}],[2,{"table":1,"seat":6}]]}]}');
INSERT INTO "record" VALUES(1,5,1796410810000,2,'{"entry":"did","events":[{"event":"eliminated","players":[10],"place":3},{"event":"unseated","player":10}]}');
INSERT INTO "record" VALUES(1,6,1796410812000,2,'{"entry":"did","events":[{"event":"eliminated","players":[2],"place":2},{"event":"unseated","player":2},{"event":"finished","outcome":{"payouts":[6000],"finishes":[{"player":1,"place":1,"tied":false,"prize":6000},{"player":2,"place":2,"tied":false,"prize":0},{"player":10,"place":3,"tied":false,"prize":0}]}}]}');
INSERT INTO "record" VALUES(1,7,1796410814000,2,'{"entry":"did","events":[{"event":"re_entered","player":2,"paid":2000},{"event":"seated","player":2,"seat":{"table":1,"seat":2}},{"event":"reopened"},{"event":"resumed"}]}');
INSERT INTO "record" VALUES(1,8,1796410816000,2,'{"entry":"did","events":[{"event":"eliminated","players":[2],"place":2},{"event":"unseated","player":2},{"event":"finished","outcome":{"payouts":[8000],"finishes":[{"player":1,"place":1,"tied":false,"prize":8000},{"player":2,"place":2,"tied":false,"prize":0},{"player":10,"place":3,"tied":false,"prize":0}]}}]}');
INSERT INTO "record" VALUES(1,9,1796410818000,2,'{"entry":"did","events":[{"event":"prize_handed_over","player":1,"amount":8000}]}');
INSERT INTO "record" VALUES(2,1,1796414420000,2,'{"entry":"did","events":[{"event":"registered","player":1,"paid":0,"tender":"ticket"}]}');
INSERT INTO "record" VALUES(2,2,1796414422000,2,'{"entry":"did","events":[{"event":"registered","player":2,"paid":8000}]}');
INSERT INTO "record" VALUES(2,3,1796414424000,2,'{"entry":"did","events":[{"event":"registered","player":3,"paid":8000}]}');
INSERT INTO "record" VALUES(2,4,1796414426000,2,'{"entry":"did","events":[{"event":"registered","player":4,"paid":8000}]}');
INSERT INTO "record" VALUES(2,5,1796414428000,2,'{"entry":"did","events":[{"event":"registered","player":5,"paid":8000}]}');
INSERT INTO "record" VALUES(2,6,1796414430000,2,'{"entry":"did","events":[{"event":"registered","player":6,"paid":8000}]}');
INSERT INTO "record" VALUES(2,7,1796414432000,2,'{"entry":"did","events":[{"event":"registered","player":7,"paid":8000}]}');
INSERT INTO "record" VALUES(2,8,1796414434000,2,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[6,{"table":1,"seat":1}],[5,{"table":1,"seat":2}],[4,{"table":1,"seat":3}],[2,{"table":1,"seat":4}],[7,{"table":1,"seat":5}],[3,{"table":1,"seat":8}],[1,{"table":1,"seat":9}]]}]}');
INSERT INTO "record" VALUES(2,9,1796414436000,2,'{"entry":"did","events":[{"event":"eliminated","players":[7],"place":7},{"event":"unseated","player":7}]}');
INSERT INTO "record" VALUES(2,10,1796414438000,2,'{"entry":"did","events":[{"event":"re_entered","player":7,"paid":8000},{"event":"seated","player":7,"seat":{"table":1,"seat":5}}]}');
INSERT INTO "record" VALUES(2,11,1796414440000,2,'{"entry":"did","events":[{"event":"eliminated","players":[7],"place":7},{"event":"knockout_set","player":7,"by":[1]},{"event":"unseated","player":7}]}');
INSERT INTO "record" VALUES(2,12,1796414442000,2,'{"entry":"did","events":[{"event":"knockout_set","player":7,"by":[2],"exit":0}]}');
INSERT INTO "record" VALUES(2,13,1796414444000,2,'{"entry":"did","events":[{"event":"registration_set","gate":"closed"}]}');
INSERT INTO "record" VALUES(2,14,1796414446000,2,'{"entry":"did","events":[{"event":"eliminated","players":[6],"place":6},{"event":"knockout_set","player":6,"by":[2]},{"event":"unseated","player":6}]}');
INSERT INTO "record" VALUES(2,15,1796414448000,2,'{"entry":"did","events":[{"event":"eliminated","players":[3,4,5],"place":3},{"event":"knockout_set","player":3,"by":[1]},{"event":"unseated","player":3},{"event":"knockout_set","player":4,"by":[1]},{"event":"unseated","player":4},{"event":"knockout_set","player":5,"by":[1]},{"event":"unseated","player":5}]}');
INSERT INTO "record" VALUES(2,16,1796414450000,2,'{"entry":"did","events":[{"event":"eliminated","players":[2],"place":2},{"event":"knockout_set","player":2,"by":[1]},{"event":"unseated","player":2},{"event":"finished","outcome":{"payouts":[24000,14000,10000],"finishes":[{"player":1,"place":1,"tied":false,"prize":24000},{"player":2,"place":2,"tied":false,"prize":14000},{"player":3,"place":3,"tied":true,"prize":3334},{"player":4,"place":3,"tied":true,"prize":3333},{"player":5,"place":3,"tied":true,"prize":3333},{"player":6,"place":6,"tied":false,"prize":0},{"player":7,"place":7,"tied":false,"prize":0}],"bounties":[{"player":1,"amount":6000},{"player":2,"amount":2000}]}}]}');
INSERT INTO "record" VALUES(2,17,1796414452000,2,'{"entry":"did","events":[{"event":"prize_handed_over","player":2,"amount":16000}]}');
INSERT INTO "record" VALUES(3,1,1796418054000,2,'{"entry":"did","events":[{"event":"heads_counted","change":{"entries":56,"out":0,"rebuys":0,"add_ons":0}}]}');
INSERT INTO "record" VALUES(3,2,1796418056000,2,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[]}]}');
INSERT INTO "record" VALUES(3,3,1796418058000,2,'{"entry":"did","events":[{"event":"heads_counted","change":{"entries":0,"out":20,"rebuys":0,"add_ons":0}}]}');
INSERT INTO "record" VALUES(3,4,1796418120000,2,'{"entry":"did","events":[{"event":"paused"}]}');
INSERT INTO "record" VALUES(4,1,1796421722000,2,'{"entry":"did","events":[{"event":"joined","player":1,"paid":100000}]}');
INSERT INTO "record" VALUES(4,2,1796421724000,2,'{"entry":"did","events":[{"event":"joined","player":2,"paid":100000}]}');
INSERT INTO "record" VALUES(4,3,1796421726000,2,'{"entry":"did","events":[{"event":"joined","player":3,"paid":100000}]}');
INSERT INTO "record" VALUES(4,4,1796421728000,2,'{"entry":"did","events":[{"event":"joined","player":4,"paid":100000}]}');
INSERT INTO "record" VALUES(4,5,1796421730000,2,'{"entry":"did","events":[{"event":"multiplier_drawn","drawn":{"row":{"multiplier":400,"weight":390,"stack_big_blinds":30,"expected_tenths":168,"symbols":["copper","gold"],"prizes":{"kind":"shares","parts":[7000,3000]}},"symbol":"gold"},"seeded":false},{"event":"started","seats":[1,3,4,2],"button":3,"with_reel":false,"seeded":false}]}');
INSERT INTO "record" VALUES(4,6,1796421732000,2,'{"entry":"did","events":[{"event":"eliminated","player":1,"place":4}]}');
INSERT INTO "record" VALUES(4,7,1796421734000,2,'{"entry":"did","events":[{"event":"eliminated","player":2,"place":3}]}');
INSERT INTO "record" VALUES(4,8,1796421736000,2,'{"entry":"did","events":[{"event":"eliminated","player":4,"place":2},{"event":"finished","result":{"first_finished_at":1796421736000,"players":[3,4,2,1],"prizes":[280000,120000,0,0],"stakes":{"rules":{"scale":8250,"k":80,"reference_tenths":168,"exponent_hundredths":50,"second_minimum":1,"protected_up_to":1000},"expected_tenths":168}}}]}');
INSERT INTO "record" VALUES(5,1,1796425338000,2,'{"entry":"did","events":[{"event":"settings_changed","settings":{"format":"paper","win_point":10,"lose_point":10,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":6,"question_limit":null,"time_limit_minutes":null,"show_questions":true,"share_questions":false,"advice_accuracy":null,"paper_tie_break":{"kind":"nearest","to":3776.12}},"changed":["paper_tie_break"]},{"event":"registered","players":[1,2,3,4,5,6,7]},{"event":"started","holds_result":true},{"event":"marks_entered","marks":[{"player":1,"mark":{"score":50,"tie_break":3000}},{"player":2,"mark":{"score":40,"tie_break":9000}},{"player":3,"mark":{"score":40,"tie_break":3776.25}},{"player":4,"mark":{"score":30,"tie_break":null}},{"player":5,"mark":{"score":30,"tie_break":null}},{"player":6,"mark":{"score":20,"tie_break":1.5}},{"player":7,"mark":{"score":10,"tie_break":2}}]}]}');
INSERT INTO "record" VALUES(5,2,1796425340000,2,'{"entry":"did","events":[{"event":"ended","ending":"by_hand"},{"event":"finished","outcome":[{"player":1,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":3,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":2},{"player":2,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":3},{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":4},{"player":5,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":4},{"player":6,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":6},{"player":7,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":7}]}]}');
INSERT INTO "record" VALUES(6,1,1796425342000,2,'{"entry":"did","events":[{"event":"questions_chosen","set":1,"row":null}]}');
INSERT INTO "record" VALUES(6,2,1796425344000,2,'{"entry":"did","events":[{"event":"started","holds_result":true},{"event":"questions_chosen","set":1,"row":0},{"event":"row_handed_out","at":{"set":1,"row":0}}]}');
INSERT INTO "record" VALUES(6,3,1796425348000,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":1}},{"event":"row_handed_out","at":{"set":1,"row":1}}]}');
INSERT INTO "record" VALUES(6,4,1796425350000,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":1}},{"event":"row_handed_out","at":{"set":1,"row":2}}]}');
INSERT INTO "record" VALUES(6,5,1796425352000,2,'{"entry":"did","events":[{"event":"answered","question":3,"answer":{"verdict":"wrong","player":1}},{"event":"went_out","player":1},{"event":"ended","ending":"places_filled"},{"event":"finished","outcome":[{"player":1,"score":{"points":2,"correct":2,"misses":1,"penalty":1,"state":"lose"},"qualifies":false,"place":3},{"player":4,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":5,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1}]}]}');
INSERT INTO "record" VALUES(7,1,1796425346000,2,'{"entry":"did","events":[{"event":"started","holds_result":true},{"event":"questions_chosen","set":1,"row":0},{"event":"row_handed_out","at":{"set":1,"row":0}}]}');
INSERT INTO "record" VALUES(7,2,1796425354000,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":3}},{"event":"row_handed_out","at":{"set":1,"row":1}}]}');
INSERT INTO "record" VALUES(7,3,1796425356000,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"correct","player":2}},{"event":"row_handed_out","at":{"set":1,"row":2}}]}');
INSERT INTO "record" VALUES(7,4,1796425428000,2,'{"entry":"did","events":[{"event":"question_dropped"},{"event":"ended","ending":"time_limit"},{"event":"finished","outcome":[{"player":3,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":2,"score":{"points":1,"correct":1,"misses":0,"penalty":0,"state":"playing"},"qualifies":true,"place":1},{"player":6,"score":{"points":0,"correct":0,"misses":0,"penalty":0,"state":"playing"},"qualifies":false,"place":3}]}]}');
INSERT INTO "record" VALUES(8,1,1796425430000,2,'{"entry":"did","events":[{"event":"started","holds_result":true},{"event":"questions_chosen","set":1,"row":3},{"event":"row_handed_out","at":{"set":1,"row":3}}]}');
INSERT INTO "record" VALUES(8,2,1796425432000,2,'{"entry":"did","events":[{"event":"answered","question":1,"answer":{"verdict":"correct","player":3}},{"event":"row_handed_out","at":{"set":1,"row":4}}]}');
INSERT INTO "record" VALUES(8,3,1796425434000,2,'{"entry":"did","events":[{"event":"questions_chosen","set":1,"row":0,"repeats_before":5},{"event":"row_handed_out","at":{"set":1,"row":0}}]}');
INSERT INTO "record" VALUES(8,4,1796425436000,2,'{"entry":"did","events":[{"event":"answered","question":2,"answer":{"verdict":"through"}},{"event":"row_handed_out","at":{"set":1,"row":1}}]}');
INSERT INTO "record" VALUES(8,5,1796425438000,2,'{"entry":"did","events":[{"event":"paused"}]}');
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
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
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
CREATE TABLE templates (
    kind      TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    format    INTEGER NOT NULL, -- of `settings`
    settings  TEXT    NOT NULL, -- JSON
    PRIMARY KEY (kind, name)
) STRICT;
INSERT INTO "templates" VALUES('mtt','Fridays',2,'{"buy_in":6000,"currency":"USD","starting_chips":1500,"min_players":2,"max_players":54,"table_size":9,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":1,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":null,"rounding":"nearest","prize_rules":"format2","fee":1000,"guarantee":null,"bounty":{"amount":1000,"progressive":false},"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false}');
INSERT INTO "templates" VALUES('sng','Spins',2,'{"buy_in":100000,"min_buy_in":100,"currency":"JPY","min_multiplier":250,"multipliers":[{"multiplier":400,"weight":390,"stack_big_blinds":30,"expected_tenths":168,"symbols":["copper","gold"],"prizes":{"kind":"shares","parts":[7000,3000]}}],"structure":[{"kind":"level","minutes":3,"small_blind":1,"big_blind":2,"ante":2},{"kind":"level","minutes":3,"small_blind":1,"big_blind":3,"ante":3},{"kind":"level","minutes":3,"small_blind":2,"big_blind":4,"ante":4},{"kind":"level","minutes":3,"small_blind":3,"big_blind":6,"ante":6},{"kind":"level","minutes":3,"small_blind":5,"big_blind":10,"ante":10},{"kind":"level","minutes":3,"small_blind":7,"big_blind":14,"ante":14},{"kind":"level","minutes":3,"small_blind":10,"big_blind":20,"ante":20},{"kind":"level","minutes":3,"small_blind":15,"big_blind":30,"ante":30},{"kind":"level","minutes":3,"small_blind":20,"big_blind":40,"ante":40},{"kind":"level","minutes":3,"small_blind":30,"big_blind":60,"ante":60},{"kind":"level","minutes":3,"small_blind":40,"big_blind":80,"ante":80},{"kind":"level","minutes":3,"small_blind":50,"big_blind":100,"ante":100},{"kind":"level","minutes":3,"small_blind":70,"big_blind":140,"ante":140}],"ante_payer":"big_blind","chip_scale":1,"call_seconds":60,"time_bank":{"enabled":true,"base":15,"timeout_cost":5,"gain":5,"most":15},"rated":null,"rated_from":100000,"rating":{"scale":8250,"k":80,"reference_tenths":168,"exponent_hundredths":50,"second_minimum":1,"protected_up_to":1000}}');
INSERT INTO "templates" VALUES('quiz','Heats',2,'{"settings":{"format":"right_wrong","win_point":5,"lose_point":1,"double_ends_streak":false,"miss_leaves_open":false,"out_ranks_last":false,"qualifiers":2,"question_limit":null,"time_limit_minutes":1,"show_questions":true,"share_questions":true,"advice_accuracy":null,"paper_tie_break":{"kind":"higher"}},"seeds":[],"origin":null,"question_set":null,"place_rule":"qualifiers_first","follows_second_chance":false}');
CREATE INDEX players_by_picture ON players (picture) WHERE picture IS NOT NULL;
CREATE INDEX players_by_survivor ON players (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX imported_by_import ON imported (import);
CREATE INDEX shown_names_by_player ON shown_names (player);
CREATE INDEX placings_by_player ON placings (player);
CREATE INDEX season_games_by_game ON season_games (game);
CREATE INDEX import_fills_by_import ON import_fills (import);
CREATE INDEX import_matches_by_import ON import_matches (import);
CREATE TRIGGER keep_edited_player AFTER UPDATE ON players BEGIN
    DELETE FROM imported WHERE player IN (new.id, new.merged_into);
END;
CREATE TRIGGER retire_player AFTER DELETE ON players BEGIN
    UPDATE retired_player SET id = old.id WHERE id < old.id;
END;
CREATE TRIGGER give_player_key AFTER INSERT ON players BEGIN
    INSERT INTO player_keys VALUES (new.id, random() | 65536);
END;
CREATE TRIGGER keep_edited_detail AFTER UPDATE ON players BEGIN
    DELETE FROM import_fills WHERE player = new.id AND (new.merged_into IS NOT NULL OR CASE detail
        WHEN 'reading' THEN new.reading != old.reading
        WHEN 'affiliation' THEN new.affiliation != old.affiliation
        WHEN 'note' THEN new.note != old.note
        WHEN 'tags' THEN new.tags != old.tags
    END);
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('imports',2);
INSERT INTO "sqlite_sequence" VALUES('games',8);
INSERT INTO "sqlite_sequence" VALUES('question_sets',1);
INSERT INTO "sqlite_sequence" VALUES('contests',1);
COMMIT;
PRAGMA user_version=13;
