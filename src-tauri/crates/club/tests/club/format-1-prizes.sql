-- Stored format 1, with tournaments in play whose prizes later rules would divide otherwise. It is frozen: never regenerate it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE club_settings (
    name    TEXT    PRIMARY KEY,
    format  INTEGER NOT NULL, -- of `value`
    value   TEXT    NOT NULL  -- JSON
) STRICT;
CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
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
INSERT INTO "games" VALUES(1,'mtt','Large',1798740747694,0,1,'{"buy_in":1000,"currency":"POINTS","starting_chips":1500,"min_players":6,"max_players":60,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":1,"fee":null,"guarantee":null,"bounty":null,"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false}',NULL);
INSERT INTO "games" VALUES(2,'mtt','Rounded',1798740747758,0,1,'{"buy_in":300,"currency":"POINTS","starting_chips":1500,"min_players":6,"max_players":54,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"shares","shares":[5000,3000,2000]},"rounding_unit":100,"fee":null,"guarantee":null,"bounty":null,"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false}',NULL);
INSERT INTO "games" VALUES(3,'mtt','Bounty',1798740747785,0,1,'{"buy_in":1000,"currency":"POINTS","starting_chips":1500,"min_players":6,"max_players":54,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":1,"fee":null,"guarantee":null,"bounty":{"amount":500,"progressive":false},"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false}',NULL);
CREATE TABLE imported (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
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
    won     INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "players" VALUES(1,'P1','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(2,'P2','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(3,'P3','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(4,'P4','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(5,'P5','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(6,'P6','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(7,'P7','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(8,'P8','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(9,'P9','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(10,'P10','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(11,'P11','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(12,'P12','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(13,'P13','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(14,'P14','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(15,'P15','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(16,'P16','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(17,'P17','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(18,'P18','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(19,'P19','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(20,'P20','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(21,'P21','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(22,'P22','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(23,'P23','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(24,'P24','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(25,'P25','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(26,'P26','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(27,'P27','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(28,'P28','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(29,'P29','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(30,'P30','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(31,'P31','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(32,'P32','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(33,'P33','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(34,'P34','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(35,'P35','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(36,'P36','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(37,'P37','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(38,'P38','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(39,'P39','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(40,'P40','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(41,'P41','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(42,'P42','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(43,'P43','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(44,'P44','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(45,'P45','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(46,'P46','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(47,'P47','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(48,'P48','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(49,'P49','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(50,'P50','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(51,'P51','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(52,'P52','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(53,'P53','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(54,'P54','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(55,'P55','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(56,'P56','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(57,'P57','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(58,'P58','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(59,'P59','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(60,'P60','','','',NULL,'[]',NULL,'active',NULL,0);
CREATE TABLE question_sets (
    -- Never reused, since records name it.
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
CREATE TABLE questions (
    question_set  INTEGER NOT NULL REFERENCES question_sets ON DELETE CASCADE,
    position      INTEGER NOT NULL, -- from 0
    number        TEXT    NOT NULL, -- as the author wrote it
    question      TEXT    NOT NULL,
    answer        TEXT    NOT NULL,
    PRIMARY KEY (question_set, position)
) STRICT;
CREATE TABLE record (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    format    INTEGER NOT NULL, -- of `entry`
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO "record" VALUES(1,1,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":1,"paid":1000}]}');
INSERT INTO "record" VALUES(1,2,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":2,"paid":1000}]}');
INSERT INTO "record" VALUES(1,3,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":3,"paid":1000}]}');
INSERT INTO "record" VALUES(1,4,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":4,"paid":1000}]}');
INSERT INTO "record" VALUES(1,5,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":5,"paid":1000}]}');
INSERT INTO "record" VALUES(1,6,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":6,"paid":1000}]}');
INSERT INTO "record" VALUES(1,7,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":7,"paid":1000}]}');
INSERT INTO "record" VALUES(1,8,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":8,"paid":1000}]}');
INSERT INTO "record" VALUES(1,9,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":9,"paid":1000}]}');
INSERT INTO "record" VALUES(1,10,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":10,"paid":1000}]}');
INSERT INTO "record" VALUES(1,11,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":11,"paid":1000}]}');
INSERT INTO "record" VALUES(1,12,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":12,"paid":1000}]}');
INSERT INTO "record" VALUES(1,13,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":13,"paid":1000}]}');
INSERT INTO "record" VALUES(1,14,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":14,"paid":1000}]}');
INSERT INTO "record" VALUES(1,15,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":15,"paid":1000}]}');
INSERT INTO "record" VALUES(1,16,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":16,"paid":1000}]}');
INSERT INTO "record" VALUES(1,17,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":17,"paid":1000}]}');
INSERT INTO "record" VALUES(1,18,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":18,"paid":1000}]}');
INSERT INTO "record" VALUES(1,19,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":19,"paid":1000}]}');
INSERT INTO "record" VALUES(1,20,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":20,"paid":1000}]}');
INSERT INTO "record" VALUES(1,21,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":21,"paid":1000}]}');
INSERT INTO "record" VALUES(1,22,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":22,"paid":1000}]}');
INSERT INTO "record" VALUES(1,23,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":23,"paid":1000}]}');
INSERT INTO "record" VALUES(1,24,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":24,"paid":1000}]}');
INSERT INTO "record" VALUES(1,25,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":25,"paid":1000}]}');
INSERT INTO "record" VALUES(1,26,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":26,"paid":1000}]}');
INSERT INTO "record" VALUES(1,27,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":27,"paid":1000}]}');
INSERT INTO "record" VALUES(1,28,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":28,"paid":1000}]}');
INSERT INTO "record" VALUES(1,29,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":29,"paid":1000}]}');
INSERT INTO "record" VALUES(1,30,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":30,"paid":1000}]}');
INSERT INTO "record" VALUES(1,31,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":31,"paid":1000}]}');
INSERT INTO "record" VALUES(1,32,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":32,"paid":1000}]}');
INSERT INTO "record" VALUES(1,33,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":33,"paid":1000}]}');
INSERT INTO "record" VALUES(1,34,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":34,"paid":1000}]}');
INSERT INTO "record" VALUES(1,35,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":35,"paid":1000}]}');
INSERT INTO "record" VALUES(1,36,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":36,"paid":1000}]}');
INSERT INTO "record" VALUES(1,37,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":37,"paid":1000}]}');
INSERT INTO "record" VALUES(1,38,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":38,"paid":1000}]}');
INSERT INTO "record" VALUES(1,39,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":39,"paid":1000}]}');
INSERT INTO "record" VALUES(1,40,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":40,"paid":1000}]}');
INSERT INTO "record" VALUES(1,41,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":41,"paid":1000}]}');
INSERT INTO "record" VALUES(1,42,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":42,"paid":1000}]}');
INSERT INTO "record" VALUES(1,43,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":43,"paid":1000}]}');
INSERT INTO "record" VALUES(1,44,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":44,"paid":1000}]}');
INSERT INTO "record" VALUES(1,45,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":45,"paid":1000}]}');
INSERT INTO "record" VALUES(1,46,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":46,"paid":1000}]}');
INSERT INTO "record" VALUES(1,47,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":47,"paid":1000}]}');
INSERT INTO "record" VALUES(1,48,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":48,"paid":1000}]}');
INSERT INTO "record" VALUES(1,49,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":49,"paid":1000}]}');
INSERT INTO "record" VALUES(1,50,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":50,"paid":1000}]}');
INSERT INTO "record" VALUES(1,51,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":51,"paid":1000}]}');
INSERT INTO "record" VALUES(1,52,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":52,"paid":1000}]}');
INSERT INTO "record" VALUES(1,53,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":53,"paid":1000}]}');
INSERT INTO "record" VALUES(1,54,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":54,"paid":1000}]}');
INSERT INTO "record" VALUES(1,55,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":55,"paid":1000}]}');
INSERT INTO "record" VALUES(1,56,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":56,"paid":1000}]}');
INSERT INTO "record" VALUES(1,57,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":57,"paid":1000}]}');
INSERT INTO "record" VALUES(1,58,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":58,"paid":1000}]}');
INSERT INTO "record" VALUES(1,59,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":59,"paid":1000}]}');
INSERT INTO "record" VALUES(1,60,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":60,"paid":1000}]}');
INSERT INTO "record" VALUES(1,61,1796151600000,1,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[12,{"table":1,"seat":1}],[19,{"table":1,"seat":2}],[21,{"table":1,"seat":3}],[5,{"table":1,"seat":4}],[34,{"table":1,"seat":5}],[2,{"table":1,"seat":6}],[20,{"table":2,"seat":1}],[46,{"table":2,"seat":2}],[39,{"table":2,"seat":3}],[29,{"table":2,"seat":4}],[23,{"table":2,"seat":5}],[25,{"table":2,"seat":6}],[58,{"table":3,"seat":1}],[37,{"table":3,"seat":2}],[35,{"table":3,"seat":3}],[9,{"table":3,"seat":4}],[18,{"table":3,"seat":5}],[17,{"table":3,"seat":6}],[51,{"table":4,"seat":1}],[7,{"table":4,"seat":2}],[15,{"table":4,"seat":3}],[40,{"table":4,"seat":4}],[8,{"table":4,"seat":5}],[42,{"table":4,"seat":6}],[59,{"table":5,"seat":1}],[28,{"table":5,"seat":2}],[4,{"table":5,"seat":3}],[11,{"table":5,"seat":4}],[16,{"table":5,"seat":5}],[24,{"table":5,"seat":6}],[55,{"table":6,"seat":1}],[1,{"table":6,"seat":2}],[57,{"table":6,"seat":3}],[3,{"table":6,"seat":4}],[32,{"table":6,"seat":5}],[60,{"table":6,"seat":6}],[41,{"table":7,"seat":1}],[52,{"table":7,"seat":2}],[6,{"table":7,"seat":3}],[10,{"table":7,"seat":4}],[30,{"table":7,"seat":5}],[22,{"table":7,"seat":6}],[54,{"table":8,"seat":1}],[38,{"table":8,"seat":2}],[13,{"table":8,"seat":3}],[49,{"table":8,"seat":4}],[14,{"table":8,"seat":5}],[45,{"table":8,"seat":6}],[50,{"table":9,"seat":1}],[27,{"table":9,"seat":2}],[36,{"table":9,"seat":3}],[33,{"table":9,"seat":4}],[44,{"table":9,"seat":5}],[31,{"table":9,"seat":6}],[53,{"table":10,"seat":1}],[26,{"table":10,"seat":2}],[48,{"table":10,"seat":3}],[56,{"table":10,"seat":4}],[43,{"table":10,"seat":5}],[47,{"table":10,"seat":6}]]},{"event":"drawn_from_seed"}]}');
INSERT INTO "record" VALUES(2,1,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":1,"paid":300}]}');
INSERT INTO "record" VALUES(2,2,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":2,"paid":300}]}');
INSERT INTO "record" VALUES(2,3,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":3,"paid":300}]}');
INSERT INTO "record" VALUES(2,4,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":4,"paid":300}]}');
INSERT INTO "record" VALUES(2,5,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":5,"paid":300}]}');
INSERT INTO "record" VALUES(2,6,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":6,"paid":300}]}');
INSERT INTO "record" VALUES(2,7,1796151600000,1,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[6,{"table":11,"seat":1}],[4,{"table":11,"seat":2}],[1,{"table":11,"seat":3}],[3,{"table":11,"seat":4}],[2,{"table":11,"seat":5}],[5,{"table":11,"seat":6}]]},{"event":"drawn_from_seed"}]}');
INSERT INTO "record" VALUES(2,8,1796151600000,1,'{"entry":"did","events":[{"event":"eliminated","players":[3,4,5,6],"place":3},{"event":"unseated","player":3},{"event":"unseated","player":4},{"event":"unseated","player":5},{"event":"unseated","player":6}]}');
INSERT INTO "record" VALUES(3,1,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":1,"paid":1500}]}');
INSERT INTO "record" VALUES(3,2,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":2,"paid":1500}]}');
INSERT INTO "record" VALUES(3,3,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":3,"paid":1500}]}');
INSERT INTO "record" VALUES(3,4,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":4,"paid":1500}]}');
INSERT INTO "record" VALUES(3,5,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":5,"paid":1500}]}');
INSERT INTO "record" VALUES(3,6,1796151600000,1,'{"entry":"did","events":[{"event":"registered","player":6,"paid":1500}]}');
INSERT INTO "record" VALUES(3,7,1796151600000,1,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[6,{"table":12,"seat":1}],[4,{"table":12,"seat":2}],[1,{"table":12,"seat":3}],[3,{"table":12,"seat":4}],[2,{"table":12,"seat":5}],[5,{"table":12,"seat":6}]]},{"event":"drawn_from_seed"}]}');
INSERT INTO "record" VALUES(3,8,1796151600000,1,'{"entry":"did","events":[{"event":"eliminated","players":[2],"place":6},{"event":"knockout_set","player":2,"by":[1]},{"event":"unseated","player":2}]}');
INSERT INTO "record" VALUES(3,9,1796151600000,1,'{"entry":"did","events":[{"event":"eliminated","players":[3],"place":5},{"event":"knockout_set","player":3,"by":[1]},{"event":"unseated","player":3}]}');
INSERT INTO "record" VALUES(3,10,1796151600000,1,'{"entry":"did","events":[{"event":"corrected","correction":{"kind":"give_to","player":2,"other":1}},{"event":"unseated","player":1},{"event":"seated","player":2,"seat":{"table":12,"seat":5}}]}');
CREATE TABLE retired_player (
    id  INTEGER NOT NULL
) STRICT;
INSERT INTO "retired_player" VALUES(0);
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
INSERT INTO "templates" VALUES('mtt','Ours',1,'{"buy_in":300,"currency":"POINTS","starting_chips":1500,"min_players":6,"max_players":54,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"shares","shares":[5000,3000,2000]},"rounding_unit":100,"fee":null,"guarantee":null,"bounty":null,"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
PRAGMA user_version=8;
PRAGMA application_id=0;
