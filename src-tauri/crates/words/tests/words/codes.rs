use gyoji_rules::{Currency, IsoCurrency};
use gyoji_words::{Figures, Function, Language, StoryFacts, Words};
use serde_json::{Value, json};

use crate::words;

fn player() -> Value {
    json!({"id": 1, "name": "{ $amount }"})
}

fn story(happenings: &[Value], cut_short: bool) -> StoryFacts {
    StoryFacts::of(&json!({"happenings": happenings, "cut_short": cut_short}))
}

#[test]
fn each_kind_of_fact_is_worded_as_on_the_desk() {
    let sentences = [
        (json!({"kind": "paid", "player": player(), "amount": 123_450}), "{ $amount } paid $1,234.50"),
        (json!({"kind": "multiplier_drawn", "multiplier": 250}), "The reel stopped on 2.5×"),
        (json!({"kind": "time_added", "span": 29_600}), "30 s added"),
        (json!({"kind": "time_added", "span": 90_000}), "1 min 30 s added"),
        (json!({"kind": "time_added", "span": 120_000}), "2 min added"),
        (json!({"kind": "time_added", "span": 3_660_000}), "1 h 1 min added"),
        (json!({"kind": "chips_counted", "count": 1}), "One stack counted"),
        (json!({"kind": "chips_counted", "count": 1_200}), "1,200 stacks counted"),
        (json!({"kind": "message_shown", "text": "Pizza"}), "Message: “Pizza”"),
        (json!({"kind": "settings_changed", "settings": ["buy_in", "fee"]}), "Changed: Buy-in, Fee"),
        (
            json!({"kind": "move_announced", "player": player(), "seat": {"table": 1_200, "seat": 3}, "reason": "balance"}),
            "{ $amount } to move to Table 1200, seat 3 (Balancing)",
        ),
    ];
    for (happening, expected) in sentences {
        assert_eq!(words("en").headline(&story(&[happening], false), Currency::Iso(IsoCurrency::USD)), expected);
    }
}

#[test]
fn everyone_out_in_one_hand_is_in_the_headline() {
    let out = json!({"kind": "out_tied", "player": {"name": "Aoi"}, "place": 2});
    let story = story(&[out.clone(), out, json!({"kind": "paused"})], true);
    assert_eq!(words("en").headline(&story, Currency::Iso(IsoCurrency::USD)), "Aoi out, tied 2nd · Aoi out, tied 2nd");
    assert_eq!(words("en").consequences(&story, Currency::Iso(IsoCurrency::USD)), "Clock paused · …");
}

#[test]
fn an_empty_story_says_nothing() {
    let (english, story) = (words("en"), story(&[], false));
    assert_eq!(
        english.headline(&story, Currency::Iso(IsoCurrency::USD))
            + english.consequences(&story, Currency::Iso(IsoCurrency::USD)).as_str(),
        ""
    );
}

#[test]
fn a_failure_names_its_player_and_its_line() {
    let failure = json!({"code": "playing_elsewhere", "player": 7, "tournament": "Friday", "list_line": 1_200});
    assert_eq!(
        words("en").failure(&failure, Some("Aoi"), Currency::Iso(IsoCurrency::JPY)),
        "Line 1200: Aoi is still playing in Friday."
    );
}

#[test]
fn a_reader_can_have_figures_and_functions_of_their_own() {
    let failure = json!({"code": "setting_out_of_range", "setting": "max_players", "min": 2, "max": 25_000});
    assert_eq!(words("en").failure(&failure, None, Currency::Points), "Player limit must be from 2 to 25,000.");

    let by_its_name = Function::new("SETTING", |[name]: [String; 1]| name);
    let own = Words::with(Language::english(), Figures::of_locale("de"), vec![by_its_name]);
    assert_eq!(own.failure(&failure, None, Currency::Points), "max_players must be from 2 to 25.000.");
}
