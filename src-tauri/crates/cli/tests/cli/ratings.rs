//! Ratings, over one game and several.

use serde_json::json;

use crate::harness::{Club, column, fixed};

#[test]
fn equal_ratings_move_as_in_the_worked_examples() {
    for (multiplier, changes) in [(2.5, [36, 12, -12, -36]), (4.0, [40, 13, -13, -40]), (20.0, [51, 17, -17, -51])] {
        let view = Club::with_players(4).play_sit_and_go(fixed(100_000, multiplier), [1, 2, 3, 4]);
        assert_eq!(view["rated"], true);
        assert_eq!(column(&view["players"], "rating"), json!([2500, 2500, 2500, 2500]));
        assert_eq!(column(&view["players"], "rating_change"), json!(changes));
    }
}

#[test]
fn a_game_has_its_own_constants() {
    let settings = json!({"buy_in": 100, "rated": true, "rating_exponent": 1, "multipliers": [{"multiplier": 20}]});
    let view = Club::with_players(4).play_sit_and_go(settings, [1, 2, 3, 4]);
    assert_eq!(column(&view["players"], "rating_change"), json!([64, 21, -21, -64]));
}

#[test]
fn correcting_an_old_game_changes_a_later_ones_ratings() {
    let club = Club::with_players(4);
    club.play_sit_and_go(fixed(100_000, 4.0), [1, 2, 3, 4]);
    let later = club.play_sit_and_go(fixed(100_000, 4.0), [1, 2, 3, 4]);
    assert_eq!(column(&later["players"], "rating"), json!([2540, 2513, 2487, 2460]));

    let mut old = club.run();
    old.accept(json!({"op": "reassign_elimination", "player": 4, "other": 1}));
    old.finish();
    let mut later = club.run_with(&["run", "2"]);
    assert_eq!(later.each_players("rating"), json!([2460, 2513, 2487, 2540]));
    later.finish();
    assert_eq!(
        club.json(&["ratings"])[0],
        json!({"rank": 1, "player": 2, "name": "Player 2", "rating": 2526, "shown_rating": 2526, "games": 2, "wins": 0})
    );
}
