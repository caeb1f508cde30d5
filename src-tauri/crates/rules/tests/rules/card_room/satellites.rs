//! Equal seats for the last few.

use crate::night::*;

fn satellite(people: u32, satellite: Satellite) -> Night {
    running(people, Settings { satellite: Some(satellite), ..usual() })
}

#[test]
fn it_ends_when_as_many_are_left_as_there_are_seats() {
    let mut night = satellite(9, Satellite::Seats { seats: 3 });
    night.bust_down_to(4);
    assert!(night.room().floor.is_bubble);
    night.bust(D);
    assert_eq!(night.status(), Status::Completed);
    assert_eq!((night.places([A, B, C, D]), night.prizes([A, B, C, D])), ([1, 1, 1, 4], [3_000, 3_000, 3_000, 0]));
}

#[test]
fn seats_of_a_value_follow_the_pool_and_the_rest_goes_to_the_next_place() {
    let mut night = satellite(11, Satellite::Value { amount: Money(4_000) });
    assert_eq!(night.payouts(), [4_000, 4_000, 3_000]);
    night.enter(1);
    assert_eq!((night.payouts(), night.room().floor.satellite_seats), (vec![4_000; 3], Some(3)));
}

#[test]
fn the_last_seat_has_a_bubble_of_its_own_when_the_next_place_is_paid() {
    let satellite = Some(Satellite::Value { amount: Money(1_500) });
    let mut night = running(11, Settings { satellite, ..usual() });
    let bubbles = |night: &Night| {
        let floor = night.room().floor;
        (floor.is_bubble, floor.is_seat_bubble, night.needs().contains(&Need::Bubble))
    };
    // Seven seats, and 500 for 8th.
    night.bust_down_to(9);
    assert_eq!(bubbles(&night), (true, false, true));
    night.bust_down_to(8);
    assert_eq!(bubbles(&night), (false, true, true));
    night.bust_down_to(7);
    assert_eq!(bubbles(&night), (false, false, false));
}

#[test]
fn those_out_in_the_last_hand_for_hand_share_the_last_seat() {
    let mut night = satellite(11, Satellite::Seats { seats: 10 });
    night.play(StartHandForHand);
    let out = [1, 2].map(|table| night.staying_at(table));
    out.into_iter().for_each(|player| night.bust(player));
    night.play(EndHandForHand);
    assert_eq!((night.status(), night.places(out), night.prizes(out)), (Status::Completed, [10, 10], [550, 550]));
    assert!(!night.clock().is_running());
}

#[test]
fn the_first_award_is_the_seat() {
    let [seat, cap] = ["Seat", "Cap"].map(|text| Award::Text { text: text.into() });
    let mut night = satellite(6, Satellite::Seats { seats: 2 });
    night.change(|it| it.awards = Some(vec![seat.clone(), cap.clone()]));
    night.bust_down_to(2);
    assert_eq!([A, B, C, D].map(|it| night.account(it).award), [Some(seat.clone()), Some(seat), Some(cap), None]);
}
