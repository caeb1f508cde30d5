-- A league in stored format 2, after migration 15, as gyoji-cli wrote it. It is frozen: never regenerate it.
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
INSERT INTO "adjustments" VALUES(1,1,3,1798775506023,-250,'Late',NULL);
CREATE TABLE club_key (
    key  INTEGER NOT NULL
) STRICT;
INSERT INTO "club_key" VALUES(-3363896117046475284);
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
INSERT INTO "games" VALUES(1,'mtt','Friday night',1798775505432,0,2,'{"buy_in":10000,"currency":"EUR","starting_chips":5000,"min_players":2,"max_players":90,"table_size":9,"final_table_size":null,"first_table":1,"late_registration_level":2,"max_reentries":0,"reentry_level":6,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":20,"small_blind":25,"big_blind":50,"ante":0},{"kind":"break","minutes":10},{"kind":"level","minutes":20,"small_blind":50,"big_blind":100,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"amounts","amounts":[25000,10000],"as_typed":true},"rounding_unit":5000,"rounding":"nearest","prize_rules":"format2","fee":1000,"guarantee":null,"bounty":{"amount":2500,"progressive":false},"rebuy":{"price":10000,"fee":1000,"chips":5000,"limit":null,"after_level":0,"through_level":2,"through_break":true,"bounty":true},"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false,"count_knockouts":true,"deductions":[],"added_money":null,"entry_kinds":[],"add_on_kinds":[],"fixed_prizes":[],"side_prizes":[{"name":"High hand","amount":2000}]}',NULL);
INSERT INTO "games" VALUES(2,'mtt','Final',1798775505735,0,2,'{"buy_in":2000,"currency":"EUR","starting_chips":1500,"min_players":2,"max_players":54,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0},{"kind":"level","minutes":8,"small_blind":8,"big_blind":16,"ante":0},{"kind":"level","minutes":8,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":6,"small_blind":15,"big_blind":30,"ante":0},{"kind":"level","minutes":6,"small_blind":20,"big_blind":40,"ante":0},{"kind":"level","minutes":6,"small_blind":30,"big_blind":60,"ante":0},{"kind":"level","minutes":6,"small_blind":50,"big_blind":100,"ante":0},{"kind":"level","minutes":5,"small_blind":75,"big_blind":150,"ante":0},{"kind":"level","minutes":5,"small_blind":100,"big_blind":200,"ante":0},{"kind":"level","minutes":5,"small_blind":150,"big_blind":300,"ante":0},{"kind":"level","minutes":5,"small_blind":200,"big_blind":400,"ante":0},{"kind":"level","minutes":5,"small_blind":300,"big_blind":600,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"table","rows":[{"from_entries":2,"shares":[7500,2500]}]},"rounding_unit":1,"rounding":"nearest","prize_rules":"format2","fee":200,"guarantee":null,"bounty":{"amount":500,"progressive":false},"rebuy":{"price":2000,"fee":0,"chips":1500,"limit":null,"after_level":0,"through_level":3,"through_break":false,"bounty":true},"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":null,"max_tables":null,"chip_set":null,"clock_only":false,"count_knockouts":false,"deductions":[{"name":"Pot","basis":{"kind":"percent","share":1000},"season":1},{"name":"Staff","basis":{"kind":"per_entry","amount":100},"season":null},{"name":"Trophy","basis":{"kind":"sum","amount":500},"season":null}],"added_money":{"amount":1000,"season":null},"entry_kinds":[{"name":"Half","price":1000,"fee":0,"chips":750}],"add_on_kinds":[{"name":"Dealer","price":300,"fee":0,"chips":200,"limit":null,"after_level":0,"through_level":3,"through_break":false,"bounty":false,"for_staff":true}],"fixed_prizes":[{"place":3,"amount":700}],"side_prizes":[{"name":"High hand","amount":500}]}',NULL);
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
INSERT INTO "imported" VALUES(1,1);
INSERT INTO "imported" VALUES(2,1);
CREATE TABLE imported_games (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The same in every copy of the night, so that it is imported once.
    key       TEXT    NOT NULL UNIQUE,
    -- NULL once the import has been taken back, and the night was kept.
    import    INTEGER REFERENCES imports,
    -- The last that the import wrote. Any later one is the director's.
    revision  INTEGER NOT NULL
) STRICT;
INSERT INTO "imported_games" VALUES(1,'tdt:t1:1704477600000',1,12);
CREATE TABLE imported_seasons (
    season  INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports
) STRICT;
INSERT INTO "imported_seasons" VALUES(1,1);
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
INSERT INTO "imports" VALUES(1,1798775505431,'friday.tdt',3,0,NULL,NULL,'{"1":12}',0);
CREATE TABLE listings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    listing   TEXT    NOT NULL
) STRICT;
INSERT INTO "listings" VALUES(1,12,'{"kind":"poker","status":"completed","starts_at":1704477600000,"currency":"EUR","buy_in":13500,"starting_chips":5000,"people":3,"max_players":90,"entries":3,"remaining":1,"prize_pool":35000,"registration_open":false,"winners":[1],"sit_and_go":null,"clock_only":false,"awards":0,"pots":[]}');
INSERT INTO "listings" VALUES(2,11,'{"kind":"poker","status":"completed","starts_at":1798775505897,"currency":"EUR","buy_in":2700,"starting_chips":1500,"people":4,"max_players":54,"entries":4,"remaining":1,"prize_pool":8200,"registration_open":false,"winners":[4],"sit_and_go":null,"clock_only":false,"awards":0,"pots":[{"season":1,"amount":900}]}');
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
INSERT INTO "outside_keys" VALUES('tdt:a',1);
INSERT INTO "outside_keys" VALUES('tdt:b',2);
INSERT INTO "outside_keys" VALUES('tdt:c',3);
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
INSERT INTO "placings" VALUES(1,1,1,13500,33750,0,0,13500,0,0,3);
INSERT INTO "placings" VALUES(1,2,2,27000,11250,0,0,27000,1,0,1);
INSERT INTO "placings" VALUES(1,3,3,8500,2000,0,0,8500,0,0,0);
INSERT INTO "placings" VALUES(2,1,4,5500,500,0,0,5500,1,1,0);
INSERT INTO "placings" VALUES(2,2,2,3000,2250,0,0,3000,0,1,1);
INSERT INTO "placings" VALUES(2,3,3,3000,700,0,0,3000,0,1,0);
INSERT INTO "placings" VALUES(2,4,1,1800,7250,0,0,1800,0,1,3);
CREATE TABLE player_keys (
    player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    key     INTEGER NOT NULL
) STRICT;
INSERT INTO "player_keys" VALUES(1,6140356250892178038);
INSERT INTO "player_keys" VALUES(2,-4816118085415481038);
INSERT INTO "player_keys" VALUES(3,5550443481847541162);
INSERT INTO "player_keys" VALUES(4,6510398844330929704);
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
INSERT INTO "players" VALUES(1,'Zoë','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(2,'Bo','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(3,'Cy','','','',NULL,'[]',NULL,'active',NULL,0);
INSERT INTO "players" VALUES(4,'Di','','','',NULL,'[]',NULL,'active',NULL,0);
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
INSERT INTO "record" VALUES(1,1,1704477000000,2,'{"entry":"noted","events":[{"event":"imported"}]}');
INSERT INTO "record" VALUES(1,2,1704477000000,2,'{"entry":"noted","events":[{"event":"registered","player":1,"paid":13500}]}');
INSERT INTO "record" VALUES(1,3,1704477100000,2,'{"entry":"noted","events":[{"event":"registered","player":2,"paid":13500}]}');
INSERT INTO "record" VALUES(1,4,1704477600000,2,'{"entry":"noted","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[1,{"table":1,"seat":1}],[2,{"table":1,"seat":2}]]}]}');
INSERT INTO "record" VALUES(1,5,1704478000000,2,'{"entry":"noted","events":[{"event":"registered","player":3,"paid":8500,"terms":{"as_sold":{"price":{"pool":5000,"fee":1000,"bounty":2500},"chips":2500}}},{"event":"seated","player":3,"seat":{"table":1,"seat":3}}]}');
INSERT INTO "record" VALUES(1,6,1704479000000,2,'{"entry":"noted","events":[{"event":"eliminated","players":[2],"place":3},{"event":"knockout_set","player":2,"by":[1]},{"event":"unseated","player":2}]}');
INSERT INTO "record" VALUES(1,7,1704479000500,2,'{"entry":"noted","events":[{"event":"bought","players":[2],"item":"rebuy","paid":13500,"terms":"with_bounty","is_comeback":true},{"event":"seated","player":2,"seat":{"table":1,"seat":2}}]}');
INSERT INTO "record" VALUES(1,8,1704484000000,2,'{"entry":"noted","events":[{"event":"eliminated","players":[3],"place":3},{"event":"knockout_set","player":3,"by":[1,2]},{"event":"unseated","player":3}]}');
INSERT INTO "record" VALUES(1,9,1704488400000,2,'{"entry":"noted","events":[{"event":"eliminated","players":[2],"place":2},{"event":"knockout_set","player":2,"by":[1]},{"event":"unseated","player":2}]}');
INSERT INTO "record" VALUES(1,10,1704488400000,2,'{"entry":"noted","events":[{"event":"side_prize_given","prize":1,"players":[3]}]}');
INSERT INTO "record" VALUES(1,11,1704488400000,2,'{"entry":"noted","events":[{"event":"finished","outcome":{"payouts":[25000,10000],"finishes":[{"player":1,"place":1,"tied":false,"prize":25000},{"player":2,"place":2,"tied":false,"prize":10000},{"player":3,"place":3,"tied":false,"prize":2000}],"bounties":[{"player":1,"amount":8750},{"player":2,"amount":1250}]}}]}');
INSERT INTO "record" VALUES(1,12,1704488400000,2,'{"entry":"noted","events":[{"event":"prize_handed_over","player":1,"amount":33750},{"event":"prize_handed_over","player":2,"amount":11250},{"event":"prize_handed_over","player":3,"amount":2000}]}');
INSERT INTO "record" VALUES(2,1,1798775505889,2,'{"entry":"did","events":[{"event":"registered","player":1,"paid":2700},{"event":"registered","player":2,"paid":2700},{"event":"registered","player":3,"paid":2700}]}');
INSERT INTO "record" VALUES(2,2,1798775505892,2,'{"entry":"did","events":[{"event":"registered","player":4,"paid":1500,"terms":{"kind":1}}]}');
INSERT INTO "record" VALUES(2,3,1798775505895,2,'{"entry":"did","events":[{"event":"bonus_given","players":[1],"chips":250}]}');
INSERT INTO "record" VALUES(2,4,1798775505897,2,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[3,{"table":1,"seat":1}],[1,{"table":1,"seat":2}],[2,{"table":1,"seat":4}],[4,{"table":1,"seat":6}]]}]}');
INSERT INTO "record" VALUES(2,5,1798775505900,2,'{"entry":"did","events":[{"event":"bought","players":[1,2,3,4],"item":"add_on","paid":300,"terms":{"kind":1}}]}');
INSERT INTO "record" VALUES(2,6,1798775505901,2,'{"entry":"did","events":[{"event":"eliminated","players":[1],"place":4},{"event":"knockout_set","player":1,"by":[4]},{"event":"unseated","player":1}]}');
INSERT INTO "record" VALUES(2,7,1798775505903,2,'{"entry":"did","events":[{"event":"bought","players":[1],"item":"rebuy","paid":2500,"terms":"with_bounty","is_comeback":true},{"event":"seated","player":1,"seat":{"table":1,"seat":2}}]}');
INSERT INTO "record" VALUES(2,8,1798775505906,2,'{"entry":"did","events":[{"event":"side_prize_given","prize":1,"players":[1]}]}');
INSERT INTO "record" VALUES(2,9,1798775505909,2,'{"entry":"did","events":[{"event":"eliminated","players":[1],"place":4},{"event":"knockout_set","player":1,"by":[2]},{"event":"unseated","player":1}]}');
INSERT INTO "record" VALUES(2,10,1798775505912,2,'{"entry":"did","events":[{"event":"eliminated","players":[3],"place":3},{"event":"knockout_set","player":3,"by":[4]},{"event":"unseated","player":3}]}');
INSERT INTO "record" VALUES(2,11,1798775505916,2,'{"entry":"did","events":[{"event":"eliminated","players":[2],"place":2},{"event":"knockout_set","player":2,"by":[4]},{"event":"unseated","player":2},{"event":"finished","outcome":{"payouts":[5250,1750,700],"finishes":[{"player":4,"place":1,"tied":false,"prize":5250},{"player":2,"place":2,"tied":false,"prize":1750},{"player":3,"place":3,"tied":false,"prize":700},{"player":1,"place":4,"tied":false,"prize":500}],"bounties":[{"player":2,"amount":500},{"player":4,"amount":2000}],"pool":8200}}]}');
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
INSERT INTO "season_games" VALUES(1,1,100);
INSERT INTO "season_games" VALUES(1,2,200);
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
INSERT INTO "seasons" VALUES(1,'Harbour League 2024',2,'{"formula":"custom","table":[2500,1800,1500,1200,1000,800,600,400,200,100],"expression":"beaten = players - place; 2 * beaten + knockouts / 2","taking_part":0,"best":null}',1,0,0);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
INSERT INTO "sqlite_sequence" VALUES('imports',1);
INSERT INTO "sqlite_sequence" VALUES('seasons',1);
INSERT INTO "sqlite_sequence" VALUES('adjustments',1);
COMMIT;
PRAGMA user_version=15;
