//! The bubble.

use crate::night::*;

/// 52 are left, and 50th is paid 900.
fn near_the_money() -> Night {
    let prizes: Vec<i64> = [3_100].into_iter().chain([1_000; 48]).chain([900]).collect();
    let mut night = running(52, Settings { payouts: amounts(&prizes), ..usual() });
    night.play(StartHandForHand);
    night
}

#[test]
fn three_out_on_different_tables_share_fiftieth_prize_however_they_are_entered() {
    for at_once in [1, 2, 3] {
        let mut night = near_the_money();
        let out = [1, 2, 3].map(|table| night.staying_at(table));
        for players in [(out[0], 100), (out[1], 200), (out[2], 300)].chunks(at_once) {
            night.play(eliminate_with(players));
        }
        assert_eq!((night.places(out), night.prizes(out)), ([50; 3], [300; 3]));
        assert!(night.needs().contains(&Need::BubbleBurst));
    }
}

#[test]
fn stacks_rank_those_at_one_table_and_the_next_hand_starts_afresh() {
    let mut night = near_the_money();
    let [large, small, later, ..] = night.at_table(1)[..] else { panic!("a short table") };
    night.play(eliminate_with(&[(large, 900)]));
    night.play(eliminate_with(&[(small, 200)]));
    night.play(NextHand);
    night.play(eliminate_with(&[(later, 100)]));
    assert_eq!(night.places([later, large, small]), [50, 51, 52]);
}

#[test]
fn a_bust_that_is_given_to_another_stays_in_its_hand() {
    let mut night = near_the_money();
    let (named, meant, elsewhere) = (night.at_table(1)[0], night.at_table(1)[1], night.staying_at(2));
    night.bust(named);
    night.play(correct(Correction::GiveTo { player: named, other: meant }));
    night.bust(elsewhere);
    assert_eq!(night.places([meant, elsewhere]), [51, 51]);
}

#[test]
fn the_clock_stands_and_each_hand_takes_two_minutes() {
    let mut night = running(12, usual());
    assert_eq!(night.refusal(NextHand), MttRefusal::HandForHandIsOff);
    night.wait(minutes(5));
    night.play(StartHandForHand);
    night.wait(minutes(9));
    assert_eq!(night.refusal(Resume), MttRefusal::HandForHandIsOn);
    night.play(NextHand);
    assert_eq!((night.time(), night.room().floor.hand_for_hand), ((Some(1), minutes(1)), Some(2)));
    night.play(EndHandForHand);
    assert_eq!((night.time(), night.clock().is_running()), ((Some(2), minutes(7)), true));
}

#[test]
fn the_room_is_told_of_the_bubble_and_that_it_burst() {
    let mut night = running(8, Settings { table_size: 3, ..usual() });
    night.bust_down_to(5);
    assert!(!night.room().floor.is_bubble);
    night.bust_down_to(4);
    assert_eq!((night.room().floor.is_bubble, night.needs()), (true, vec![Need::Bubble]));
    night.bust_down_to(3);
    assert!(night.headlines().contains(&Headline::InTheMoney));
}
