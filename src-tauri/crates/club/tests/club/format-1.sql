-- Stored format 1, as a club's file holds it. It is frozen: never regenerate it. A new format gets a new sample.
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
) STRICT;
INSERT INTO games VALUES(1,'mtt','Finished',1799510400000,0,1,'{"buy_in":100,"currency":"JPY","starting_chips":1500,"min_players":2,"max_players":54,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":2,"max_reentries":1,"reentry_level":2,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":20,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":20,"small_blind":20,"big_blind":40,"ante":40},{"kind":"break","minutes":10},{"kind":"level","minutes":20,"small_blind":50,"big_blind":100,"ante":100}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":1}');
INSERT INTO games VALUES(2,'mtt','Running',1799517600000,0,1,'{"buy_in":1000,"currency":"USD","starting_chips":1500,"min_players":2,"max_players":54,"table_size":4,"final_table_size":5,"first_table":1,"late_registration_level":2,"max_reentries":1,"reentry_level":2,"start":{"kind":"at_count","players":13},"structure":[{"kind":"level","minutes":20,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":20,"small_blind":20,"big_blind":40,"ante":40},{"kind":"break","minutes":10},{"kind":"level","minutes":20,"small_blind":50,"big_blind":100,"ante":100}],"ante_payer":"big_blind","payouts":{"kind":"shares","shares":[7000,3000]},"rounding_unit":100}');
INSERT INTO games VALUES(3,'mtt','Cancelled',1799518440000,0,1,'{"buy_in":1500,"currency":"USD","starting_chips":1500,"min_players":2,"max_players":54,"table_size":4,"final_table_size":5,"first_table":3,"late_registration_level":2,"max_reentries":1,"reentry_level":2,"start":{"kind":"at_time","at":1799521200000},"structure":[{"kind":"level","minutes":20,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":20,"small_blind":20,"big_blind":40,"ante":40},{"kind":"break","minutes":10},{"kind":"level","minutes":20,"small_blind":50,"big_blind":100,"ante":100},{"kind":"level","minutes":20,"small_blind":100,"big_blind":200,"ante":200}],"ante_payer":"big_blind","payouts":{"kind":"amounts","amounts":[2000,1000]},"rounding_unit":100}');
CREATE TABLE record (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    format    INTEGER NOT NULL, -- of `entry`
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO record VALUES(1,1,1799510460000,1,'{"entry":"did","events":[{"event":"registered","player":1,"paid":100},{"event":"registered","player":2,"paid":100},{"event":"registered","player":3,"paid":100},{"event":"registered","player":4,"paid":100},{"event":"registered","player":5,"paid":100},{"event":"registered","player":6,"paid":100},{"event":"registered","player":7,"paid":100},{"event":"registered","player":8,"paid":100}]}');
INSERT INTO record VALUES(1,2,1799510520000,1,'{"entry":"did","events":[{"event":"unregistered","player":8,"refund":100}]}');
INSERT INTO record VALUES(1,3,1799510580000,1,'{"entry":"did","events":[{"event":"settings_changed","settings":{"buy_in":1000,"currency":"JPY","starting_chips":1500,"min_players":2,"max_players":54,"table_size":6,"final_table_size":null,"first_table":1,"late_registration_level":2,"max_reentries":1,"reentry_level":2,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":20,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":20,"small_blind":20,"big_blind":40,"ante":40},{"kind":"break","minutes":10},{"kind":"level","minutes":20,"small_blind":50,"big_blind":100,"ante":100}],"ante_payer":"everyone","payouts":{"kind":"tiers"},"rounding_unit":1},"changed":["buy_in"]},{"event":"price_corrected","differences":[{"player":1,"amount":900},{"player":2,"amount":900},{"player":3,"amount":900},{"player":4,"amount":900},{"player":5,"amount":900},{"player":6,"amount":900},{"player":7,"amount":900}]}]}');
INSERT INTO record VALUES(1,4,1799510640000,1,'{"entry":"did","events":[{"event":"seats_drawn","seats":[[6,{"table":1,"seat":1}],[4,{"table":1,"seat":3}],[5,{"table":1,"seat":4}],[7,{"table":1,"seat":6}],[3,{"table":2,"seat":1}],[1,{"table":2,"seat":3}],[2,{"table":2,"seat":6}]]},{"event":"drawn_from_seed"}]}');
INSERT INTO record VALUES(1,5,1799510700000,1,'{"entry":"did","events":[{"event":"started","automatically":false}]}');
INSERT INTO record VALUES(1,6,1799510760000,1,'{"entry":"did","events":[{"event":"paused"}]}');
INSERT INTO record VALUES(1,7,1799510820000,1,'{"entry":"did","events":[{"event":"resumed"}]}');
INSERT INTO record VALUES(1,8,1799510880000,1,'{"entry":"did","events":[{"event":"clock_set","to":{"period":0,"length":1260000,"elapsed":120000,"repeated":false},"cause":{"kind":"adjusted","by":60000}}]}');
INSERT INTO record VALUES(1,9,1799510940000,1,'{"entry":"did","events":[{"event":"clock_set","to":{"period":1,"length":1200000,"elapsed":0,"repeated":false},"cause":{"kind":"stepped","level":2}}]}');
INSERT INTO record VALUES(1,10,1799511000000,1,'{"entry":"did","events":[{"event":"clock_set","to":{"period":1,"length":1200000,"elapsed":30000,"repeated":false},"cause":{"kind":"gap_returned","gap":30000}}]}');
INSERT INTO record VALUES(1,11,1799511060000,1,'{"entry":"did","events":[{"event":"registered","player":9,"paid":1000},{"event":"seated","player":9,"seat":{"table":2,"seat":4}}]}');
INSERT INTO record VALUES(1,12,1799511120000,1,'{"entry":"did","events":[{"event":"entry_voided","player":9,"refund":1000},{"event":"unseated","player":9}]}');
INSERT INTO record VALUES(1,13,1799511180000,1,'{"entry":"did","events":[{"event":"eliminated","players":[7],"place":7},{"event":"unseated","player":7},{"event":"moves_planned","withdrawn":[],"announced":[{"player":6,"from":{"table":1,"seat":1},"to":{"table":1,"seat":3},"reason":"final_table"},{"player":4,"from":{"table":1,"seat":3},"to":{"table":1,"seat":1},"reason":"final_table"},{"player":5,"from":{"table":1,"seat":4},"to":{"table":1,"seat":5},"reason":"final_table"},{"player":3,"from":{"table":2,"seat":1},"to":{"table":1,"seat":4},"reason":"final_table"},{"player":1,"from":{"table":2,"seat":3},"to":{"table":1,"seat":6},"reason":"final_table"},{"player":2,"from":{"table":2,"seat":6},"to":{"table":1,"seat":2},"reason":"final_table"}]}]}');
INSERT INTO record VALUES(1,14,1799511240000,1,'{"entry":"did","events":[{"event":"break_put_off"},{"event":"moves_planned","withdrawn":[6,4,5,3,1,2],"announced":[]}]}');
INSERT INTO record VALUES(1,15,1799511300000,1,'{"entry":"did","events":[{"event":"re_entered","player":7,"paid":1000},{"event":"seated","player":7,"seat":{"table":1,"seat":5}},{"event":"put_off_ended"}]}');
INSERT INTO record VALUES(1,16,1799511360000,1,'{"entry":"did","events":[{"event":"registration_set","gate":"closed"}]}');
INSERT INTO record VALUES(1,17,1799511420000,1,'{"entry":"did","events":[{"event":"chips_counted","counts":[{"player":6,"stack":900}]}]}');
INSERT INTO record VALUES(1,18,1799511480000,1,'{"entry":"did","events":[{"event":"away_set","player":6,"away":true}]}');
INSERT INTO record VALUES(1,19,1799511540000,1,'{"entry":"did","events":[{"event":"forfeited","player":6,"place":7,"chips":900},{"event":"unseated","player":6},{"event":"moves_planned","withdrawn":[],"announced":[{"player":4,"from":{"table":1,"seat":3},"to":{"table":1,"seat":5},"reason":"final_table"},{"player":5,"from":{"table":1,"seat":4},"to":{"table":1,"seat":6},"reason":"final_table"},{"player":7,"from":{"table":1,"seat":5},"to":{"table":1,"seat":3},"reason":"final_table"},{"player":3,"from":{"table":2,"seat":1},"to":{"table":1,"seat":4},"reason":"final_table"},{"player":1,"from":{"table":2,"seat":3},"to":{"table":1,"seat":2},"reason":"final_table"},{"player":2,"from":{"table":2,"seat":6},"to":{"table":1,"seat":1},"reason":"final_table"}]}]}');
INSERT INTO record VALUES(1,20,1799511600000,1,'{"entry":"did","events":[{"event":"moved","moves":[{"player":4,"from":{"table":1,"seat":3},"to":{"table":1,"seat":5},"reason":"final_table"},{"player":5,"from":{"table":1,"seat":4},"to":{"table":1,"seat":6},"reason":"final_table"},{"player":7,"from":{"table":1,"seat":5},"to":{"table":1,"seat":3},"reason":"final_table"},{"player":3,"from":{"table":2,"seat":1},"to":{"table":1,"seat":4},"reason":"final_table"},{"player":1,"from":{"table":2,"seat":3},"to":{"table":1,"seat":2},"reason":"final_table"},{"player":2,"from":{"table":2,"seat":6},"to":{"table":1,"seat":1},"reason":"final_table"}]}]}');
INSERT INTO record VALUES(1,21,1799511660000,1,'{"entry":"did","events":[{"event":"eliminated","players":[7],"place":6},{"event":"unseated","player":7}]}');
INSERT INTO record VALUES(1,22,1799511720000,1,'{"entry":"did","events":[{"event":"eliminated","players":[5],"place":5},{"event":"unseated","player":5}]}');
INSERT INTO record VALUES(1,23,1799511780000,1,'{"entry":"did","events":[{"event":"eliminated","players":[3,4],"place":3},{"event":"unseated","player":3},{"event":"unseated","player":4}]}');
INSERT INTO record VALUES(1,24,1799511840000,1,'{"entry":"did","events":[{"event":"prize_handed_over","player":3,"amount":800}]}');
INSERT INTO record VALUES(1,25,1799511900000,1,'{"entry":"did","events":[{"event":"eliminated","players":[1],"place":2},{"event":"unseated","player":1},{"event":"finished","outcome":{"payouts":[4000,2400,1600],"finishes":[{"player":2,"place":1,"tied":false,"prize":4000},{"player":1,"place":2,"tied":false,"prize":2400},{"player":3,"place":3,"tied":true,"prize":800},{"player":4,"place":3,"tied":true,"prize":800},{"player":5,"place":5,"tied":false,"prize":0},{"player":7,"place":6,"tied":false,"prize":0},{"player":6,"place":7,"tied":false,"prize":0}]}}]}');
INSERT INTO record VALUES(1,26,1799511960000,1,'{"entry":"did","events":[{"event":"corrected","correction":{"kind":"remove","player":1}},{"event":"seated","player":1,"seat":{"table":1,"seat":2}},{"event":"reopened"}]}');
INSERT INTO record VALUES(1,27,1799512020000,1,'{"entry":"did","events":[{"event":"eliminated","players":[2],"place":2},{"event":"unseated","player":2},{"event":"finished","outcome":{"payouts":[4000,2400,1600],"finishes":[{"player":1,"place":1,"tied":false,"prize":4000},{"player":2,"place":2,"tied":false,"prize":2400},{"player":3,"place":3,"tied":true,"prize":800},{"player":4,"place":3,"tied":true,"prize":800},{"player":5,"place":5,"tied":false,"prize":0},{"player":7,"place":6,"tied":false,"prize":0},{"player":6,"place":7,"tied":false,"prize":0}]}}]}');
INSERT INTO record VALUES(1,28,1799512080000,1,'{"entry":"did","events":[{"event":"corrected","correction":{"kind":"give_to","player":5,"other":7}},{"event":"finished","outcome":{"payouts":[4000,2400,1600],"finishes":[{"player":1,"place":1,"tied":false,"prize":4000},{"player":2,"place":2,"tied":false,"prize":2400},{"player":3,"place":3,"tied":true,"prize":800},{"player":4,"place":3,"tied":true,"prize":800},{"player":7,"place":5,"tied":false,"prize":0},{"player":5,"place":6,"tied":false,"prize":0},{"player":6,"place":7,"tied":false,"prize":0}]}}]}');
INSERT INTO record VALUES(1,29,1799512140000,1,'{"entry":"did","events":[{"event":"corrected","correction":{"kind":"give_to","player":3,"other":4}},{"event":"finished","outcome":{"payouts":[4000,2400,1600],"finishes":[{"player":1,"place":1,"tied":false,"prize":4000},{"player":2,"place":2,"tied":false,"prize":2400},{"player":3,"place":3,"tied":true,"prize":800},{"player":4,"place":3,"tied":true,"prize":800},{"player":7,"place":5,"tied":false,"prize":0},{"player":5,"place":6,"tied":false,"prize":0},{"player":6,"place":7,"tied":false,"prize":0}]}}]}');
INSERT INTO record VALUES(1,30,1799512140000,1,'{"entry":"undid","revision":29,"lasting":[]}');
INSERT INTO record VALUES(2,1,1799517600000,1,'{"entry":"did","events":[{"event":"registered","player":1,"paid":1000},{"event":"registered","player":2,"paid":1000},{"event":"registered","player":3,"paid":1000},{"event":"registered","player":4,"paid":1000},{"event":"registered","player":5,"paid":1000},{"event":"registered","player":6,"paid":1000},{"event":"registered","player":7,"paid":1000},{"event":"registered","player":8,"paid":1000},{"event":"registered","player":9,"paid":1000},{"event":"registered","player":10,"paid":1000},{"event":"registered","player":11,"paid":1000},{"event":"registered","player":12,"paid":1000}]}');
INSERT INTO record VALUES(2,2,1799517600000,1,'{"entry":"did","events":[{"event":"registered","player":13,"paid":1000},{"event":"started","automatically":true},{"event":"seats_drawn","seats":[[9,{"table":1,"seat":1}],[10,{"table":1,"seat":2}],[5,{"table":1,"seat":4}],[4,{"table":2,"seat":1}],[3,{"table":2,"seat":2}],[1,{"table":2,"seat":4}],[13,{"table":3,"seat":1}],[6,{"table":3,"seat":3}],[8,{"table":3,"seat":4}],[12,{"table":4,"seat":1}],[2,{"table":4,"seat":2}],[7,{"table":4,"seat":3}],[11,{"table":4,"seat":4}]]},{"event":"drawn_from_seed"}]}');
INSERT INTO record VALUES(2,3,1799517600000,1,'{"entry":"undid","revision":2,"lasting":[{"event":"switched_to_start_by_hand"}]}');
INSERT INTO record VALUES(2,4,1799517600000,1,'{"entry":"did","events":[{"event":"started","automatically":false},{"event":"seats_drawn","seats":[[6,{"table":1,"seat":1}],[1,{"table":1,"seat":2}],[5,{"table":1,"seat":3}],[12,{"table":1,"seat":4}],[9,{"table":2,"seat":1}],[7,{"table":2,"seat":2}],[2,{"table":2,"seat":3}],[11,{"table":2,"seat":4}],[10,{"table":3,"seat":1}],[4,{"table":3,"seat":2}],[8,{"table":3,"seat":3}],[3,{"table":3,"seat":4}]]},{"event":"drawn_from_seed"}]}');
INSERT INTO record VALUES(2,5,1799517600000,1,'{"entry":"did","events":[{"event":"registered","player":13,"paid":1000},{"event":"seated","player":13,"seat":{"table":4,"seat":4}},{"event":"moves_planned","withdrawn":[],"announced":[{"player":12,"from":{"table":1,"seat":4},"to":{"table":4,"seat":3},"reason":"balance"},{"player":7,"from":{"table":2,"seat":2},"to":{"table":4,"seat":1},"reason":"balance"}]}]}');
INSERT INTO record VALUES(2,6,1799517600000,1,'{"entry":"did","events":[{"event":"moved","moves":[{"player":12,"from":{"table":1,"seat":4},"to":{"table":4,"seat":3},"reason":"balance"},{"player":7,"from":{"table":2,"seat":2},"to":{"table":4,"seat":1},"reason":"balance"}]}]}');
INSERT INTO record VALUES(2,7,1799517600000,1,'{"entry":"did","events":[{"event":"settings_changed","settings":{"buy_in":1500,"currency":"USD","starting_chips":1500,"min_players":2,"max_players":54,"table_size":4,"final_table_size":5,"first_table":3,"late_registration_level":2,"max_reentries":1,"reentry_level":2,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":20,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":20,"small_blind":20,"big_blind":40,"ante":40},{"kind":"break","minutes":10},{"kind":"level","minutes":20,"small_blind":50,"big_blind":100,"ante":100},{"kind":"level","minutes":20,"small_blind":100,"big_blind":200,"ante":200}],"ante_payer":"big_blind","payouts":{"kind":"shares","shares":[7000,3000]},"rounding_unit":100},"changed":["buy_in","first_table","structure"]},{"event":"clock_set","to":{"period":0,"length":1200000,"elapsed":0,"repeated":false},"cause":{"kind":"structure_edited"}},{"event":"tables_renumbered","by":2}]}');
INSERT INTO record VALUES(2,8,1799517600000,1,'{"entry":"did","events":[{"event":"settled","player":1,"amount":500}]}');
INSERT INTO record VALUES(2,9,1799517600000,1,'{"entry":"did","events":[{"event":"eliminated","players":[12],"place":13},{"event":"unseated","player":12},{"event":"moves_planned","withdrawn":[],"announced":[{"player":7,"from":{"table":6,"seat":1},"to":{"table":3,"seat":4},"reason":"table_break"},{"player":13,"from":{"table":6,"seat":4},"to":{"table":4,"seat":2},"reason":"table_break"}]}]}');
INSERT INTO record VALUES(2,10,1799517600000,1,'{"entry":"did","events":[{"event":"moved","moves":[{"player":7,"from":{"table":6,"seat":1},"to":{"table":3,"seat":4},"reason":"table_break"},{"player":13,"from":{"table":6,"seat":4},"to":{"table":4,"seat":2},"reason":"table_break"}]}]}');
INSERT INTO record VALUES(2,11,1799517600000,1,'{"entry":"did","events":[{"event":"corrected","correction":{"kind":"insert","player":11,"slot":"tied","other":12}},{"event":"unseated","player":11}]}');
INSERT INTO record VALUES(2,12,1799517600000,1,'{"entry":"did","events":[{"event":"corrected","correction":{"kind":"reorder","player":11,"slot":"below","other":12}}]}');
INSERT INTO record VALUES(2,13,1799517600000,1,'{"entry":"did","events":[{"event":"corrected","correction":{"kind":"insert","player":10,"slot":"above","other":12}},{"event":"unseated","player":10}]}');
INSERT INTO record VALUES(2,14,1799517600000,1,'{"entry":"did","events":[{"event":"registration_set","gate":"closed"}]}');
INSERT INTO record VALUES(2,15,1799517600000,1,'{"entry":"did","events":[{"event":"registration_set","gate":"by_clock"}]}');
INSERT INTO record VALUES(2,16,1799517600000,1,'{"entry":"did","events":[{"event":"clock_set","to":{"period":2,"length":600000,"elapsed":0,"repeated":false},"cause":{"kind":"stepped","level":null}}]}');
INSERT INTO record VALUES(2,17,1799517600000,1,'{"entry":"did","events":[{"event":"registration_set","gate":"held_open"}]}');
INSERT INTO record VALUES(2,18,1799517600000,1,'{"entry":"did","events":[{"event":"moved","moves":[{"player":1,"from":{"table":3,"seat":2},"to":{"table":4,"seat":3},"reason":"by_hand"},{"player":2,"from":{"table":4,"seat":3},"to":{"table":3,"seat":2},"reason":"by_hand"}]}]}');
INSERT INTO record VALUES(2,19,1799517600000,1,'{"entry":"did","events":[{"event":"away_set","player":2,"away":true}]}');
INSERT INTO record VALUES(2,20,1799518440000,1,'{"entry":"did","events":[{"event":"paused"}]}');
INSERT INTO record VALUES(2,21,1799518440000,1,'{"entry":"undid","revision":20,"lasting":[]}');
INSERT INTO record VALUES(2,22,1799518440000,1,'{"entry":"redid","revision":20}');
INSERT INTO record VALUES(2,23,1799518440000,1,'{"entry":"did","events":[{"event":"eliminated","players":[13],"place":10},{"event":"unseated","player":13},{"event":"moves_planned","withdrawn":[],"announced":[{"player":6,"from":{"table":3,"seat":1},"to":{"table":4,"seat":4},"reason":"balance"}]}]}');
INSERT INTO record VALUES(2,24,1799518440000,1,'{"entry":"did","events":[{"event":"eliminated","players":[3],"place":9},{"event":"unseated","player":3},{"event":"moves_planned","withdrawn":[6],"announced":[{"player":4,"from":{"table":5,"seat":2},"to":{"table":4,"seat":2},"reason":"table_break"},{"player":8,"from":{"table":5,"seat":3},"to":{"table":4,"seat":4},"reason":"table_break"}]}]}');
INSERT INTO record VALUES(2,25,1799518440000,1,'{"entry":"undid","revision":24,"lasting":[]}');
INSERT INTO record VALUES(3,1,1799518440000,1,'{"entry":"did","events":[{"event":"registered","player":11,"paid":1500},{"event":"registered","player":12,"paid":1500}]}');
INSERT INTO record VALUES(3,2,1799518440000,1,'{"entry":"did","events":[{"event":"cancelled","refunds":[{"player":11,"amount":1500},{"player":12,"amount":1500}]}]}');
CREATE TABLE listings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL,
    listing   TEXT    NOT NULL
) STRICT;
INSERT INTO listings VALUES(1,30,'{"status":"completed","starts_at":1799510700000,"currency":"JPY","buy_in":1000,"starting_chips":1500,"people":7,"max_players":54,"entries":8,"remaining":1,"prize_pool":8000,"registration_open":false,"winner":1}');
INSERT INTO listings VALUES(3,2,'{"status":"cancelled","starts_at":null,"currency":"USD","buy_in":1500,"starting_chips":1500,"people":2,"max_players":54,"entries":2,"remaining":2,"prize_pool":0,"registration_open":false,"winner":null}');
CREATE TABLE players (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    reading      TEXT NOT NULL,
    affiliation  TEXT NOT NULL,
    note         TEXT NOT NULL,
    -- A demo night's players are seen only in it, and go with it.
    demo_game    INTEGER REFERENCES games ON DELETE CASCADE
) STRICT;
INSERT INTO players VALUES(1,'髙橋 葵','たかはし あおい','','',NULL);
INSERT INTO players VALUES(2,'Ben','','Kyoto','',NULL);
INSERT INTO players VALUES(3,'Carmen','','','',NULL);
INSERT INTO players VALUES(4,'Дмитрий','','','',NULL);
INSERT INTO players VALUES(5,'Elena','','','',NULL);
INSERT INTO players VALUES(6,'Farid','','','',NULL);
INSERT INTO players VALUES(7,'Grace','','','',NULL);
INSERT INTO players VALUES(8,'Hugo','','','',NULL);
INSERT INTO players VALUES(9,'Ingrid','','','',NULL);
INSERT INTO players VALUES(10,'Jamal','','','',NULL);
INSERT INTO players VALUES(11,'Kasia','','','',NULL);
INSERT INTO players VALUES(12,'Liam','','','',NULL);
INSERT INTO players VALUES(13,'Mei','','','',NULL);
CREATE TABLE templates (
    kind      TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    format    INTEGER NOT NULL, -- of `settings`
    settings  TEXT    NOT NULL, -- JSON
    PRIMARY KEY (kind, name)
) STRICT;
INSERT INTO templates VALUES('mtt','Fridays',1,'{"buy_in":1500,"currency":"USD","starting_chips":1500,"min_players":2,"max_players":54,"table_size":4,"final_table_size":5,"first_table":1,"late_registration_level":2,"max_reentries":1,"reentry_level":2,"start":{"kind":"by_hand"},"structure":[{"kind":"level","minutes":20,"small_blind":10,"big_blind":20,"ante":0},{"kind":"level","minutes":20,"small_blind":20,"big_blind":40,"ante":40},{"kind":"break","minutes":10},{"kind":"level","minutes":20,"small_blind":50,"big_blind":100,"ante":100},{"kind":"level","minutes":20,"small_blind":100,"big_blind":200,"ante":200}],"ante_payer":"big_blind","payouts":{"kind":"shares","shares":[7000,3000]},"rounding_unit":100}');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('games',3);
COMMIT;
PRAGMA user_version=1;
