//! Settings and lines for every game, as patterns. `@` and a letter is a value, `<a|b>` a choice, and `3*` a weight.

use rand::prelude::*;

pub(super) const PLAYERS: u32 = 9;

pub(super) struct Grammar {
    pub(super) kind: &'static str,
    /// What every game of the kind is given.
    required: &'static str,
    settings: &'static [&'static str],
    ops: &'static [&'static str],
}

pub(super) const GAMES: [Grammar; 3] = [
    Grammar {
        kind: "mtt",
        required: r#""buy_in":@C,"min_players":2,"table_size":<3|4|9>"#,
        settings: &[POKER_SETTINGS, TOURNAMENT_SETTINGS],
        ops: &[SHARED, POKER, TOURNAMENT],
    },
    Grammar {
        kind: "sng",
        required: r#""buy_in":@C"#,
        settings: &[POKER_SETTINGS, SIT_AND_GO_SETTINGS],
        ops: &[SHARED, POKER, SIT_AND_GO],
    },
    Grammar { kind: "quiz", required: r#""win_point":@L"#, settings: &[QUIZ_SETTINGS], ops: &[SHARED, QUIZ] },
];

const POKER_SETTINGS: &str = r#"
    "buy_in":@C
    "currency":<"JPY"|"EUR"|"POINTS"|@X>
    "ante_payer":<"everyone"|"big_blind">
    "structure":[{"kind":"level","minutes":@L,"small_blind":@N,"big_blind":@C,"ante":@N},{"kind":"break","minutes":@N},{"kind":"level","minutes":@L,"small_blind":@N,"big_blind":@C}]
"#;

const TOURNAMENT_SETTINGS: &str = r#"
    "starting_chips":@C
    "max_players":@L
    "table_size":@L
    "final_table_size":@L
    "first_table":@N
    "late_registration_level":@L
    3*"max_reentries":@N
    "reentry_level":@L
    "start_at_players":@L
    "payouts":<{"percentages":[@P0,10]}|{"amounts":[@C,@N],"as_typed":@B}|{"table":[{"from_entries":@N,"percentages":[@P0,10]}]}|{"curve":{"paid_share":@P0,"min_cash":@C,"first_share":@P0}}>
    "rounding_unit":@L
    "fee":@C
    3*"bounty":{"amount":@C,"progressive":@B}
    "guarantee":@C
    4*"rebuy":{"price":@C,"fee":@N,"chips":@C,"limit":@N,"through_level":@L}
    4*"add_on":{"price":@C,"chips":@C,"through_level":@L,"through_break":@B}
    "reentry_price":{"price":@C,"chips":@C}
    "collect_later":@B
    2*"awards":[{"text":@X},{"tickets":@N},{"points":@C}]
    "satellite":<{"seats":@N}|{"seat_value":@C}>
    "max_tables":@N
    "chip_set":[{"value":@N,"count":@C},{"value":@C,"count":@C}]
    "clock_only":@B
    2*"deductions":[{"name":@X,"percent":@L},{"name":"Staff",<"per_entry":@N|"amount":@C>}]
    "added_money":{"amount":@C}
    "count_knockouts":@B
    2*"entry_kinds":[{"name":@X,"price":@C,"fee":@N,"chips":@C}]
    2*"add_on_kinds":[{"name":@X,"price":@C,"chips":@C,"through_level":@L,"for_staff":@B}]
    "fixed_prizes":[{"place":@L,"amount":@C}]
    2*"side_prizes":[{"name":@X,"amount":@C}]
    2*"day_ends":{<"kind":"after_level","level":@N|"kind":"at_share","share":@C>}
    "best_stack_forward":{"smaller_bag_pays":@C}
    "balancing":@B
    "redraw_at_tables":[@N,@N]
    2*"shootout":@B,"through_each_table":@N,"seeded_bracket":@B
    2*"mystery_bounty":{<"kind":"players_left","players":@L|"kind":"day","day":@N>},"bounty":{"amount":@L}
"#;

const SIT_AND_GO_SETTINGS: &str = r#"
    "min_buy_in":@N
    "multipliers":[{"multiplier":@L,"weight":@C,"stack_big_blinds":@L,"expected_minutes":@L},{"multiplier":@C}]
    "min_multiplier":@N
    "chip_scale":@C
    "call_seconds":@C
    "time_bank":{"enabled":@B,"base_seconds":@L,"timeout_cost_seconds":@N,"gain_seconds":@N,"max_seconds":@L0}
    2*"rated":@B
    "rating_scale":@C
    "rating_k":@L
    "rating_reference_minutes":@L
    "rating_exponent":@N
    "rating_second_minimum":@L
    "rating_protected_up_to":@C
"#;

const QUIZ_SETTINGS: &str = r#"
    6*"format":<"right_wrong"|"streak"|"up_down"|"n_by_n"|"freeze"|"divide"|"paper">
    "win_point":@L
    "lose_point":@L
    3*"qualifiers":@N
    "question_limit":@L
    "time_limit_minutes":@L0
    "miss_leaves_open":@B
    "out_ranks_last":@B
    "double_ends_streak":@B
    "advice_accuracy":@P0
    "paper_tie_break":<"lower"|{"nearest":@C}>
    6*"format":<"counter"|"new_york"|"rest"|"backstream"|"survival"|"square"|"variables"|"z"|"attack25"|"board"|"aql"|"relay">
    2*"rule":{<"correct"|"floor"|"win_at"|"out_at">:@N}
    3*"sets":{"list":[{"correct":@N,"questions":@L,"qualify":@N},{"win_at":@N,"out_at":@N,"leave":@N}],"carry_over":@B,"hidden":@B<|,"to_win":@N>}
    2*"team_size":@N
    "pause_on_win":@B
"#;

const SHARED: &str = r#"
    12*"register","player":@P
    "unregister","player":@P
    3*<"start"|"pause"|"resume">
    "adjust_time","by_ms":<@C|-@C>
    4*"change_settings","settings":{@S}
    6*<"undo"|"undo"|"redo">
    <"cancel"|"view"|"view"|"view">
"#;

const POKER: &str = r#"
    "go_to_level","level":@L
    6*"eliminate","players":[{"player":@P}]
    2*"eliminate","players":[{"player":@P,"stack":@C},{"player":@P,"stack":@C}]<|,"button":@N>
    2*<"away"|"back"|"hand_over_prize"|"remove_elimination">,"player":@P
    "reassign_elimination","player":@P,"other":@P
    2*<"reorder_elimination"|"insert_elimination">,"player":@P,"position":<"above"|"below"|"tied">,"other":@P
"#;

const TOURNAMENT: &str = r#"
    3*<"void"|"settle"|"confirm_move"|"lock"|"unlock"|"end_penalty"|"void_rebuy"|"void_add_on">,"player":@P
    4*<"close_registration"|"open_registration"|"draw_seats"|"confirm_moves"|"put_off_break"|"break_now"|"add_table">
    3*<"start_hand_for_hand"|"next_hand"|"end_hand_for_hand"|"end_call"|"add_on_for_all"|"withdraw_deal">
    "change_settings","settings":{@S},"earlier_payments":<"mistyped"|"made">
    2*<"register"|"set_paying">,"player":@P,"paying":<"paid"|"owing"|"ticket"|"free">
    4*<"rebuy"|"add_on">,"player":@P,"owing":@B
    2*"eliminate","players":[{"player":@P,"stack":@C,"by":[@P<|,@P>]}]<|,"big_blind":@P>
    "set_knockout","player":@P,"by":[@P<|,@P>]
    <"forfeit"|"disqualify">,"player":@P<|,"stack":@C>
    "count_chips","players":[{"player":@P,"stack":@C},{"player":@P,"stack":@C}]
    2*<"move"|"overrule_move">,"player":@P,"to_table":@N,"to_seat":@N
    "move_by_blinds","player":@P,"from_big_blind":@N,"to_big_blind":@N
    2*<"close_seat"|"open_seat">,"table":@N,"seat":@N
    "set_break_order","tables":[@N,@N]
    "name_table","table":@N,"name":@X
    <"close_table"|"call_clock">,"table":@N
    "race_chips","by_chips":<@C|-@C>
    "penalize","player":@P,"chips":@C,"rounds":@N
    "set_message","text":@X
    2*<"register"|"add_on">,"player":@P,"kind":@N
    "rebuy","player":@P,"bounty":@B
    "bonus_chips","chips":<@C|-@C><|,"players":[@P]>
    "give_side_prize","prize":@N,"players":[@P<|,@P>]
    "pay_as_typed","as_typed":@B
    "break_tie","players":[@P,@P]
    "halt_table","table":@N
    2*"bag","players":[@K]
    3*<"draw_last_hands"|"redraw_seats"|"next_round"|"set_envelopes"|"open_envelope">
    "set_envelopes","envelopes":[{"amount":@C,"count":@N}]
    "open_envelope","player":@P,"amount":@C
    "count_heads","entries":@L,"out":@N,"rebuys":@N,"add_ons":@N
    "deal_offers","players":[@D],"left_to_play":@N
    "accept_deal","method":<"icm"|"chip_chop"|"even"|"typed">,"players":[@D],"left_to_play":<0|@N>,"play_on":@B
"#;

const SIT_AND_GO: &str = r#"
    "call_for_players"
    4*"turn","seat":@N
"#;

const QUIZ: &str = r#"
    30*<"correct"|"correct"|"wrong">,"player":@P
    4*<"through"|"skip_question"|"allow_last_question"|"end"|"reopen"|"reopen"|"reset_order">
    <"entries"|"statistics"|"advice">
    "move","player":@P,"to_seat":@L
    "head_start","player":@P,"points":@N
    "review_field","follow":@B
    3*"amend_entry","entry":@L,"verdict":<"through"|"correct","player":@P|"wrong","player":@P>,"preview":@B
    "remove_entry","entry":@L
    "use_questions","set":1,"row":@N
    2*"break_tie","by":<"earlier_rank"|"sudden_death"|"hand","players":[@P]>
    "change_qualifiers","add":@P,"remove":@P
    2*"enter_marks","players":[{"player":@P,"score":@L,"tie_break":@C},{"player":@P,"score":@L}]
    "paste_marks","text":<@X|"Stranger @L\t@L">
    "reorder","player":@P,"rank":@L
    3*"written","buzzer":@P,"correct":[@P<|,@P>]
    3*"panel","panel":<@L|13>
    2*"adjust","player":@P,"points":<@N|-@N>,"crosses":<0|@N>
    "declare","player":@P,"state":<"win"|"lose"|"playing">
    "starting_crosses","player":@P,"crosses":@N
    "choose","player":@P,"number":@N
    2*"join_team","player":@P,"team":@N
    "name_team","team":@N,"name":@X
    3*<"end_set"|"next_set"|"reveal"|"reveal_rest">
"#;

/// At and just past the limits of types and of settings.
const EXTREMES: &str = "0 -1 255 256 1000 1001 25000 65536 1000000000 2147483647 -2147483648 4294967295 4294967296 \
    100000000000 1000000000000000 9007199254740993 9223372036854775807 -9223372036854775808 18446744073709551615 \
    0.005 1e308 -0.0 null true \"\" [] {}";

const TEXTS: [&str; 8] = [
    "Trophy",
    "<script>alert(1)</script>",
    "'); DROP TABLE record;--",
    "../../x",
    "=1+1",
    "𠮷\\u0000\\n",
    " ",
    "{name}",
];

/// Fills patterns in.
pub(super) struct Writer<'a> {
    pub(super) grammar: &'a Grammar,
    pub(super) rng: StdRng,
    /// How often a value is an extreme one.
    pub(super) wildness: f64,
    /// Who a deal would be among, or who would bag.
    pub(super) still_in: Vec<u64>,
}

impl Writer<'_> {
    pub(super) fn settings(&mut self) -> String {
        let mut settings = vec![self.fill(self.grammar.required)];
        for _ in 0..self.rng.random_range(0..6) {
            let setting = self.one_of(self.grammar.settings);
            let name = setting.split(':').next().unwrap();
            if !settings.concat().contains(name) {
                settings.push(setting);
            }
        }
        format!("{{{}}}", settings.join(","))
    }

    /// An op and its fields, without the braces.
    pub(super) fn op(&mut self) -> String {
        format!(r#""op":{}"#, self.one_of(self.grammar.ops))
    }

    fn one_of(&mut self, lists: &[&str]) -> String {
        let lines = lists.iter().flat_map(|list| list.trim().lines()).map(str::trim);
        let weighted = lines.map(|line| line.split_once('*').map_or((1, line), |(by, it)| (by.parse().unwrap(), it)));
        let (_, pattern): (u32, _) = *weighted.collect::<Vec<_>>().choose_weighted(&mut self.rng, |it| it.0).unwrap();
        self.fill(pattern)
    }

    fn fill(&mut self, pattern: &str) -> String {
        let Some(at) = pattern.find(['<', '@']) else { return pattern.into() };
        let (before, rest) = (&pattern[..at], &pattern[at + 1..]);
        let (value, after) = if pattern[at..].starts_with('<') {
            let (choices, after) = rest.split_once('>').unwrap();
            let choice = choices.split('|').choose(&mut self.rng).unwrap();
            (self.fill(choice), after)
        } else {
            (self.value(&rest[..1]), &rest[1..])
        };
        format!("{before}{value}{}", self.fill(after))
    }

    fn row_for_each_still_in(&mut self, fields: &str) -> String {
        let rows = self.still_in.iter().map(|player| format!(r#"{{"player":{player},{fields}}}"#));
        self.fill(&rows.collect::<Vec<_>>().join(","))
    }

    fn value(&mut self, letter: &str) -> String {
        let rng = &mut self.rng;
        match letter {
            "S" => self.one_of(self.grammar.settings),
            "D" => self.row_for_each_still_in(r#""stack":@C,"amount":@C"#),
            "K" => self.row_for_each_still_in(r#""stack":@C"#),
            _ if rng.random_bool(self.wildness) => EXTREMES.split_whitespace().choose(rng).unwrap().into(),
            "P" => rng.random_range(1..=PLAYERS).to_string(),
            "N" => rng.random_range(1..=3).to_string(),
            "L" => rng.random_range(2..=12).to_string(),
            "C" => rng.random_range(100..5_000).to_string(),
            "B" => rng.random::<bool>().to_string(),
            "X" => format!("\"{}\"", TEXTS.choose(rng).unwrap()),
            other => panic!("no value is called @{other}"),
        }
    }
}
