//! Awards, satellites and the payout curve.

use serde_json::json;

use crate::harness::{Club, column, rows};

#[test]
fn the_director_breaks_a_tie_for_an_award_that_cannot_be_split() {
    let awards = json!([{"text": "Trophy"}, {"tickets": 1}, {"points": 50}]);
    let club = Club::with_tournament(3, json!({"buy_in": 1000, "min_players": 3, "awards": awards}));
    let mut run = club.run();
    run.start_with(3);
    run.accept(json!({"op": "eliminate", "players": [{"player": 2}, {"player": 3}]}));
    let view = run.view();
    assert_eq!(json!([view["awards"], view["prize_pool"], view["ties_to_break"]]), json!([awards, 0, [[2, 3]]]));
    run.accept(json!({"op": "break_tie", "players": [3, 2]}));
    let sheet = run.cash_sheet();
    assert_eq!(column(&sheet["accounts"], "award"), json!([awards[0], awards[2], awards[1]]));
    assert_eq!(sheet["fees"], 3000);
}

#[test]
fn a_satellite_ends_when_its_seats_are_left() {
    let club = Club::with_tournament(6, json!({"buy_in": 1000, "satellite": {"seat_value": 2500}}));
    let mut run = club.run();
    run.start_with(6);
    assert_eq!(run.view()["satellite_seats"], 2);
    run.eliminate([6, 5, 4, 3]);
    assert_eq!(run.view()["status"], "completed");
    assert_eq!(run.each_players("prize"), json!([2500, 2500, 1000, 0, 0, 0]));
}

#[test]
fn a_curve_pays_its_share_of_the_field_and_adds_up() {
    let curve = json!({"curve": {"paid_share": 12.5, "min_cash": 2000, "first_share": 20}});
    let club =
        Club::with_tournament(1, json!({"buy_in": 1000, "clock_only": true, "max_players": 400, "payouts": curve}));
    let mut run = club.run();
    run.accept(json!({"op": "count_heads", "entries": 400}));
    let prizes: Vec<_> = rows(&run.view()["payouts"]).iter().map(|row| row["amount"].as_i64().unwrap()).collect();
    assert_eq!((prizes.len(), prizes.iter().sum::<i64>()), (50, 400_000));
    assert!(prizes.is_sorted_by(|above, below| above >= below) && prizes[49] >= 2000, "{prizes:?}");
}
