-- A card room's nights in stored format 1. It is frozen: never regenerate it. A new format gets a new sample.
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
INSERT INTO games VALUES(1,'mtt','Dealt',1799521200000,0,1,'{"buy_in":1000,"currency":"POINTS","starting_chips":1500,"min_players":2,"max_players":25000,"table_size":4,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":1,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"curve","curve":{"paid_share":3000,"min_cash":2000,"first_share":5000}},"rounding_unit":1,"fee":100,"guarantee":12000,"bounty":{"amount":400,"progressive":true},"rebuy":{"price":500,"fee":50,"chips":1000,"limit":2,"after_level":0,"through_level":2,"through_break":true},"add_on":{"price":500,"fee":50,"chips":1000,"limit":null,"after_level":0,"through_level":2,"through_break":true},"reentry_price":{"price":800,"chips":1200},"collect_later":false,"awards":null,"satellite":null,"max_tables":2,"chip_set":[{"value":1,"count":100},{"value":25,"count":400}],"clock_only":false}',NULL);
INSERT INTO games VALUES(2,'mtt','Satellite',1799521200000,0,1,'{"buy_in":1000,"currency":"POINTS","starting_chips":1500,"min_players":2,"max_players":25000,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":1,"fee":null,"guarantee":null,"bounty":null,"rebuy":null,"add_on":null,"reentry_price":null,"collect_later":true,"awards":[{"kind":"text","text":"Main event seat"},{"kind":"tickets","tickets":2},{"kind":"points","points":50}],"satellite":{"kind":"value","amount":2500},"max_tables":null,"chip_set":null,"clock_only":false}',NULL);
INSERT INTO games VALUES(3,'mtt','Heads',1799521200000,0,1,'{"buy_in":1000,"currency":"POINTS","starting_chips":1500,"min_players":2,"max_players":25000,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":0,"reentry_level":4,"start":{"kind":"at_count","players":12},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":1,"fee":null,"guarantee":null,"bounty":null,"rebuy":{"price":500,"fee":50,"chips":1000,"limit":2,"after_level":0,"through_level":2,"through_break":true},"add_on":null,"reentry_price":null,"collect_later":false,"awards":null,"satellite":{"kind":"seats","seats":2},"max_tables":null,"chip_set":null,"clock_only":true}',NULL);
CREATE TABLE record (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    format    INTEGER NOT NULL, -- of `entry`
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO record VALUES(1,1,1799521200000,1,'{"entry":"did","events":[{"event":"registered","player":1,"paid":1500},{"event":"registered","player":2,"paid":1500},{"event":"registered","player":3,"paid":1500},{"event":"registered","player":4,"paid":1500},{"event":"registered","player":5,"paid":1500},{"event":"registered","player":6,"paid":1500}]}');
INSERT INTO record VALUES(1,2,1799521200000,1,'{"entry":"did","events":[{"event":"registered","player":7,"paid":0,"tender":"ticket"}]}');
INSERT INTO record VALUES(1,3,1799521200000,1,'{"entry":"did","events":[{"event":"registered","player":8,"paid":0,"tender":"free"}]}');
INSERT INTO record VALUES(1,4,1799521200000,1,'{"entry":"did","events":[{"event":"registered","player":9,"paid":0}]}');
INSERT INTO record VALUES(1,5,1799521200000,1,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[4,{"table":1,"seat":1}],[3,{"table":1,"seat":2}],[2,{"table":1,"seat":3}],[8,{"table":1,"seat":4}],[6,{"table":2,"seat":1}],[7,{"table":2,"seat":2}],[5,{"table":2,"seat":3}],[1,{"table":2,"seat":4}]]},{"event":"waiting","players":[9]},{"event":"drawn_from_seed"}]}');
INSERT INTO record VALUES(1,6,1799521200000,1,'{"entry":"did","events":[{"event":"paying_set","player":6,"paying":"owing","amount":-1500}]}');
INSERT INTO record VALUES(1,7,1799521200000,1,'{"entry":"did","events":[{"event":"bought","players":[1,2,3,4,5,6,7,8],"item":"add_on","paid":550}]}');
INSERT INTO record VALUES(1,8,1799521200000,1,'{"entry":"did","events":[{"event":"purchase_voided","player":2,"item":"add_on","refund":550}]}');
INSERT INTO record VALUES(1,9,1799521200000,1,'{"entry":"did","events":[{"event":"plan","change":{"kind":"lock_set","player":1,"locked":true}}]}');
INSERT INTO record VALUES(1,10,1799521200000,1,'{"entry":"did","events":[{"event":"plan","change":{"kind":"break_order_set","tables":[2,1]}}]}');
INSERT INTO record VALUES(1,11,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"table_named","table":1,"name":"配信卓"}}]}');
INSERT INTO record VALUES(1,12,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[8],"place":9},{"event":"knockout_set","player":8,"by":[1,2]},{"event":"unseated","player":8},{"event":"seated","player":9,"seat":{"table":1,"seat":4}}]}');
INSERT INTO record VALUES(1,13,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[7],"place":8},{"event":"knockout_set","player":7,"by":[3]},{"event":"unseated","player":7}]}');
INSERT INTO record VALUES(1,14,1799521200000,1,'{"entry":"did","events":[{"event":"bought","players":[7],"item":"rebuy","paid":0},{"event":"corrected","correction":{"kind":"remove","player":7}},{"event":"seated","player":7,"seat":{"table":2,"seat":2}}]}');
INSERT INTO record VALUES(1,15,1799521200000,1,'{"entry":"did","events":[{"event":"plan","change":{"kind":"table_added","reopened":null,"held":3}},{"event":"settings_changed","settings":{"buy_in":1000,"currency":"POINTS","starting_chips":1500,"min_players":2,"max_players":25000,"table_size":4,"final_table_size":null,"first_table":1,"late_registration_level":4,"max_reentries":1,"reentry_level":4,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":8,"small_blind":1,"big_blind":2,"ante":0},{"kind":"level","minutes":8,"small_blind":2,"big_blind":4,"ante":0},{"kind":"level","minutes":8,"small_blind":3,"big_blind":6,"ante":0},{"kind":"level","minutes":8,"small_blind":5,"big_blind":10,"ante":0}],"ante_payer":"everyone","payouts":{"kind":"curve","curve":{"paid_share":3000,"min_cash":2000,"first_share":5000}},"rounding_unit":1,"fee":100,"guarantee":12000,"bounty":{"amount":400,"progressive":true},"rebuy":{"price":500,"fee":50,"chips":1000,"limit":2,"after_level":0,"through_level":2,"through_break":true},"add_on":{"price":500,"fee":50,"chips":1000,"limit":null,"after_level":0,"through_level":2,"through_break":true},"reentry_price":{"price":800,"chips":1200},"collect_later":false,"awards":null,"satellite":null,"max_tables":3,"chip_set":[{"value":1,"count":100},{"value":25,"count":400}],"clock_only":false},"changed":["max_tables"]},{"event":"moves_planned","withdrawn":[],"announced":[{"player":3,"from":{"table":1,"seat":2},"to":{"table":3,"seat":4},"reason":"balance"},{"player":6,"from":{"table":2,"seat":1},"to":{"table":3,"seat":1},"reason":"balance"}]}]}');
INSERT INTO record VALUES(1,16,1799521200000,1,'{"entry":"did","events":[{"event":"moved","moves":[{"player":3,"from":{"table":1,"seat":2},"to":{"table":3,"seat":4},"reason":"balance"},{"player":6,"from":{"table":2,"seat":1},"to":{"table":3,"seat":1},"reason":"balance"}]}]}');
INSERT INTO record VALUES(1,17,1799521200000,1,'{"entry":"did","events":[{"event":"plan","change":{"kind":"tables_released"}},{"event":"moves_planned","withdrawn":[],"announced":[{"player":4,"from":{"table":1,"seat":1},"to":{"table":3,"seat":2},"reason":"table_break"},{"player":2,"from":{"table":1,"seat":3},"to":{"table":2,"seat":1},"reason":"table_break"},{"player":9,"from":{"table":1,"seat":4},"to":{"table":3,"seat":3},"reason":"table_break"}]}]}');
INSERT INTO record VALUES(1,18,1799521200000,1,'{"entry":"did","events":[{"event":"plan","change":{"kind":"table_closed","table":3,"held":0}},{"event":"moves_planned","withdrawn":[4,2,9],"announced":[{"player":3,"from":{"table":3,"seat":4},"to":{"table":1,"seat":2},"reason":"table_break"},{"player":6,"from":{"table":3,"seat":1},"to":{"table":2,"seat":1},"reason":"table_break"}]}]}');
INSERT INTO record VALUES(1,19,1799521200000,1,'{"entry":"did","events":[{"event":"moved","moves":[{"player":3,"from":{"table":3,"seat":4},"to":{"table":1,"seat":2},"reason":"table_break"},{"player":6,"from":{"table":3,"seat":1},"to":{"table":2,"seat":1},"reason":"table_break"}]}]}');
INSERT INTO record VALUES(1,20,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"chips_raced","by":-25,"period":0}}]}');
INSERT INTO record VALUES(1,21,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"penalized","player":4,"chips":100,"rounds":1}}]}');
INSERT INTO record VALUES(1,22,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"penalty_served","player":4}}]}');
INSERT INTO record VALUES(1,23,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"clock_called","table":1}}]}');
INSERT INTO record VALUES(1,24,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"call_ended"}}]}');
INSERT INTO record VALUES(1,25,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"message_set","text":"Last orders"}}]}');
INSERT INTO record VALUES(1,26,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[9],"place":8},{"event":"knockout_set","player":9,"by":[3]},{"event":"unseated","player":9}]}');
INSERT INTO record VALUES(1,27,1799521200000,1,'{"entry":"did","events":[{"event":"re_entered","player":9,"paid":0,"tender":"ticket"},{"event":"seated","player":9,"seat":{"table":1,"seat":4}}]}');
INSERT INTO record VALUES(1,28,1799521200000,1,'{"entry":"did","events":[{"event":"forfeited","player":9,"place":8,"chips":700,"disqualified":true},{"event":"unseated","player":9}]}');
INSERT INTO record VALUES(1,29,1799521200000,1,'{"entry":"did","events":[{"event":"plan","change":{"kind":"seat_set","seat":{"table":1,"seat":4},"closed":true}}]}');
INSERT INTO record VALUES(1,30,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[7],"place":7},{"event":"knockout_set","player":7,"by":[1]},{"event":"unseated","player":7}]}');
INSERT INTO record VALUES(1,31,1799521200000,1,'{"entry":"did","events":[{"event":"moved","moves":[]}]}');
INSERT INTO record VALUES(1,32,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"hand_begun","number":1}},{"event":"paused"}]}');
INSERT INTO record VALUES(1,33,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[6],"place":6},{"event":"floor","change":{"kind":"out_this_hand","busts":[{"player":6,"table":2,"stack":null}]}},{"event":"knockout_set","player":6,"by":[2]},{"event":"unseated","player":6}]}');
INSERT INTO record VALUES(1,34,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[5],"place":5},{"event":"regrouped","groups":[[6,5]],"by_hand":false},{"event":"floor","change":{"kind":"out_this_hand","busts":[{"player":6,"table":2,"stack":null},{"player":5,"table":2,"stack":null}]}},{"event":"knockout_set","player":5,"by":[1]},{"event":"unseated","player":5},{"event":"moves_planned","withdrawn":[],"announced":[{"player":4,"from":{"table":1,"seat":1},"to":{"table":2,"seat":1},"reason":"final_table"},{"player":3,"from":{"table":1,"seat":2},"to":{"table":2,"seat":2},"reason":"final_table"},{"player":2,"from":{"table":1,"seat":3},"to":{"table":2,"seat":3},"reason":"final_table"}]}]}');
INSERT INTO record VALUES(1,35,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"hand_begun","number":2}},{"event":"clock_set","to":{"period":0,"length":480000,"elapsed":120000,"repeated":false},"cause":{"kind":"hand_played"}}]}');
INSERT INTO record VALUES(1,36,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[4],"place":4},{"event":"floor","change":{"kind":"out_this_hand","busts":[{"player":4,"table":1,"stack":null}]}},{"event":"knockout_set","player":4,"by":[3]},{"event":"unseated","player":4}]}');
INSERT INTO record VALUES(1,37,1799521200000,1,'{"entry":"did","events":[{"event":"floor","change":{"kind":"hand_for_hand_ended"}},{"event":"clock_set","to":{"period":0,"length":480000,"elapsed":240000,"repeated":false},"cause":{"kind":"hand_played"}},{"event":"resumed"}]}');
INSERT INTO record VALUES(1,38,1799521200000,1,'{"entry":"did","events":[{"event":"moved","moves":[{"player":3,"from":{"table":1,"seat":2},"to":{"table":2,"seat":2},"reason":"final_table"},{"player":2,"from":{"table":1,"seat":3},"to":{"table":2,"seat":3},"reason":"final_table"}]}]}');
INSERT INTO record VALUES(1,39,1799521200000,1,'{"entry":"did","events":[{"event":"deal_made","deal":{"method":"chip_chop","shares":[{"player":1,"stack":9500,"amount":4850},{"player":2,"stack":7000,"amount":4100},{"player":3,"stack":4500,"amount":3350}],"left_to_play":500,"ends_play":false}},{"event":"chips_counted","counts":[{"player":1,"stack":9500},{"player":2,"stack":7000},{"player":3,"stack":4500}]}]}');
INSERT INTO record VALUES(1,40,1799521200000,1,'{"entry":"did","events":[{"event":"deal_withdrawn"}]}');
INSERT INTO record VALUES(1,41,1799521200000,1,'{"entry":"did","events":[{"event":"deal_made","deal":{"method":"icm","shares":[{"player":1,"stack":9500,"amount":4829},{"player":2,"stack":7000,"amount":4346},{"player":3,"stack":4500,"amount":3625}],"left_to_play":0,"ends_play":true}},{"event":"chips_counted","counts":[{"player":1,"stack":9500},{"player":2,"stack":7000},{"player":3,"stack":4500}]},{"event":"finished","outcome":{"payouts":[4829,4346,3625],"finishes":[{"player":1,"place":1,"tied":false,"prize":4829},{"player":2,"place":2,"tied":false,"prize":4346},{"player":3,"place":3,"tied":false,"prize":3625},{"player":4,"place":4,"tied":false,"prize":0},{"player":5,"place":5,"tied":true,"prize":0},{"player":6,"place":5,"tied":true,"prize":0},{"player":7,"place":7,"tied":false,"prize":0},{"player":9,"place":8,"tied":false,"prize":0},{"player":8,"place":9,"tied":false,"prize":0}],"bounties":[{"player":1,"amount":1800},{"player":2,"amount":1000},{"player":3,"amount":1200}]}}]}');
INSERT INTO record VALUES(2,1,1799521200000,1,'{"entry":"did","events":[{"event":"registered","player":1,"paid":0},{"event":"registered","player":2,"paid":0},{"event":"registered","player":3,"paid":0},{"event":"registered","player":4,"paid":0},{"event":"registered","player":5,"paid":0}]}');
INSERT INTO record VALUES(2,2,1799521200000,1,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[5,{"table":1,"seat":1}],[1,{"table":1,"seat":2}],[2,{"table":1,"seat":3}],[3,{"table":1,"seat":4}],[4,{"table":1,"seat":6}]]},{"event":"drawn_from_seed"}]}');
INSERT INTO record VALUES(2,3,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[5],"place":5},{"event":"unseated","player":5}]}');
INSERT INTO record VALUES(2,4,1799521200000,1,'{"entry":"did","events":[{"event":"eliminated","players":[3,4],"place":3},{"event":"unseated","player":3},{"event":"unseated","player":4},{"event":"finished","outcome":{"payouts":[],"finishes":[{"player":1,"place":1,"tied":true,"prize":0},{"player":2,"place":1,"tied":true,"prize":0},{"player":3,"place":3,"tied":true,"prize":0},{"player":4,"place":3,"tied":true,"prize":0},{"player":5,"place":5,"tied":false,"prize":0}]}}]}');
INSERT INTO record VALUES(2,5,1799521200000,1,'{"entry":"did","events":[{"event":"regrouped","groups":[[3],[4]],"by_hand":true},{"event":"finished","outcome":{"payouts":[],"finishes":[{"player":1,"place":1,"tied":true,"prize":0},{"player":2,"place":1,"tied":true,"prize":0},{"player":4,"place":3,"tied":false,"prize":0},{"player":3,"place":4,"tied":false,"prize":0},{"player":5,"place":5,"tied":false,"prize":0}]}}]}');
INSERT INTO record VALUES(2,6,1799521200000,1,'{"entry":"did","events":[{"event":"award_handed_over","player":4}]}');
INSERT INTO record VALUES(3,1,1799521200000,1,'{"entry":"did","events":[{"event":"heads_counted","change":{"entries":12,"out":0,"rebuys":0,"add_ons":0}},{"event":"started","automatically":true},{"event":"seats_drawn","seats":[]},{"event":"drawn_from_seed"}]}');
INSERT INTO record VALUES(3,2,1799521200000,1,'{"entry":"did","events":[{"event":"heads_counted","change":{"entries":1,"out":4,"rebuys":2,"add_ons":0}}]}');
INSERT INTO record VALUES(3,3,1799521200000,1,'{"entry":"did","events":[{"event":"paused"}]}');
CREATE TABLE listings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    listing   TEXT    NOT NULL
) STRICT;
INSERT INTO listings VALUES(1,41,'{"kind":"poker","status":"completed","starts_at":1799521200000,"currency":"POINTS","buy_in":1500,"starting_chips":1500,"people":9,"max_players":25000,"entries":10,"remaining":3,"prize_pool":12800,"registration_open":false,"winner":1,"sit_and_go":null}');
INSERT INTO listings VALUES(2,6,'{"kind":"poker","status":"completed","starts_at":1799521200000,"currency":"POINTS","buy_in":1000,"starting_chips":1500,"people":5,"max_players":25000,"entries":5,"remaining":2,"prize_pool":0,"registration_open":false,"winner":1,"sit_and_go":null}');
CREATE TABLE players (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    reading      TEXT NOT NULL,
    affiliation  TEXT NOT NULL,
    note         TEXT NOT NULL,
    -- A demo night's players are seen only in it, and go with it.
    demo_game    INTEGER REFERENCES games ON DELETE CASCADE
, tags TEXT NOT NULL DEFAULT '[]') STRICT;
INSERT INTO players VALUES(1,'Aoi','','','',NULL,'[]');
INSERT INTO players VALUES(2,'Ben','','','',NULL,'[]');
INSERT INTO players VALUES(3,'Carmen','','','',NULL,'[]');
INSERT INTO players VALUES(4,'Dmitri','','','',NULL,'[]');
INSERT INTO players VALUES(5,'Elena','','','',NULL,'[]');
INSERT INTO players VALUES(6,'Farid','','','',NULL,'[]');
INSERT INTO players VALUES(7,'Grace','','','',NULL,'[]');
INSERT INTO players VALUES(8,'Hana','','','',NULL,'[]');
INSERT INTO players VALUES(9,'Ivan','','','',NULL,'[]');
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
CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT    NOT NULL
) STRICT;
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
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('games',3);
COMMIT;
PRAGMA user_version=3;
