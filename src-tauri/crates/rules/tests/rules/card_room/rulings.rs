//! Antes, races, penalties, the called clock and the message.

use crate::night::*;

#[test]
fn stacks_are_counted_after_a_big_blind_ante() {
    for (ante_payer, places) in [(AntePayer::BigBlind, [6, 5]), (AntePayer::Everyone, [5, 6])] {
        let level = Period::level(9, Blinds::new(Chips(50), Chips(100), Chips(100)));
        let mut night = running(6, Settings { structure: Structure(vec![level]), ante_payer, ..usual() });
        let out = |(player, stack)| Bust { player, stack: Some(Chips(stack)), by: Vec::new() };
        night.play(Eliminate(Hand {
            players: [(A, 550), (B, 500)].map(out).into(),
            big_blind: Some(A),
            ..Hand::default()
        }));
        assert_eq!(night.places([A, B]), places);
    }
}

#[test]
fn a_race_a_penalty_and_a_disqualification_change_the_total_and_the_average() {
    let mut night = running(6, with_reentries(1));
    let steps = [
        (RaceChips { by: Chips(60) }, 9_060, 1_510),
        (Penalize { player: A, chips: Some(Chips(120)), rounds: Some(0) }, 8_940, 1_490),
        (Disqualify { player: B, stack: Some(Chips(940)) }, 8_000, 1_600),
    ];
    for (action, total, average) in steps {
        night.play(action);
        assert_eq!((night.room().chips_in_play, night.room().average_stack), (Chips(total), Chips(average)));
    }
    assert_eq!(night.refusal(register(B)), MttRefusal::Disqualified { player: B });
    let max = Chips(7_999);
    assert_eq!(night.refusal(RaceChips { by: Chips(-8_000) }), MttRefusal::RaceOutOfRange { max });
    let too_long = Penalize { player: A, chips: Some(Chips(0)), rounds: Some(100) };
    assert_eq!(night.refusal(too_long), MttRefusal::PenaltyOutOfRange { max, max_rounds: 99 });
}

#[test]
fn the_desk_remembers_a_penalty_until_it_is_served() {
    let mut night = running(6, usual());
    night.play(Penalize { player: A, chips: Some(Chips(0)), rounds: Some(2) });
    assert_eq!(night.needs(), [Need::ServingPenalty { player: person(A), count: 2 }]);
    night.play(EndPenalty { player: A });
    assert_eq!(night.needs(), []);
}

#[test]
fn a_called_clock_is_25_seconds_and_a_count_of_5() {
    let mut night = running(6, usual());
    night.play(CallClock { table: Some(1) });
    let call = night.room().floor.called_clock.unwrap();
    assert_eq!((call.count_from - night.now, call.until - night.now), (seconds(25), seconds(30)));
    night.wait(call.shown_until - night.now);
    assert_eq!(night.room().floor.called_clock, None);
}

#[test]
fn a_message_stays_up_until_it_is_taken_down() {
    let mut night = registered(2, usual());
    let before = night.room().floor;
    night.play(SetMessage { text: Some("Dinner\nis served".into()) });
    assert_eq!(night.room().floor.message.as_deref(), Some("Dinner is served"));
    night.play(SetMessage { text: Some(" ".into()) });
    assert_eq!(night.room().floor, before);
}

fn two_breaks() -> Structure {
    let rest = Period::rest(5);
    Structure(vec![level(10, 25), level(10, 75), rest.clone(), level(10, 100), level(10, 300), rest, level(10, 1_000)])
}

#[test]
fn a_colour_goes_at_the_first_break_after_which_no_blind_needs_it() {
    let gone = |period, chips: &[i64]| ColourUp { period, chips: chips.iter().copied().map(Chips).collect() };
    let expected = [gone(2, &[25]), gone(5, &[100, 500])];
    assert_eq!(chip_set(&[5_000, 25, 100, 500, 1_000]).colour_ups(&two_breaks()), expected);
}

#[test]
fn the_room_hears_of_a_race_a_level_ahead_and_the_desk_until_it_is_run() {
    let mut night = running(6, Settings { structure: two_breaks(), chip_set: Some(chip_set(&[25, 100])), ..usual() });
    assert_eq!(night.room().floor.race_off, []);
    night.wait(minutes(10));
    assert_eq!((night.room().floor.race_off, night.needs()), (vec![Chips(25)], vec![]));
    night.wait(minutes(10));
    assert_eq!(night.needs(), [Need::ChipsToRace]);
    night.play(RaceChips { by: Chips(0) });
    assert_eq!(night.needs(), []);
}
