//! Places, the ledger and corrections.

use LedgerKind::{BuyIn, House, Prize, PrizeCorrection};

use super::table::*;

fn one_hand(stacks: &[(PlayerId, i64)], button: u8) -> Command {
    Eliminate(Hand { button: std::num::NonZero::new(button), ..hand_with(stacks) })
}

#[test]
fn in_one_hand_the_smaller_stack_finishes_lower() {
    let mut table = running(always(400));
    table.play(eliminate_with(&[(B, 10), (C, 30), (D, 20)]));
    assert_eq!((table.places(), table.room().status), (vec![1, 4, 2, 3], Status::Completed));
}

#[test]
fn of_equal_stacks_the_one_nearer_the_buttons_left_finishes_higher() {
    for (button, seats) in [(1, [2, 3, 1]), (2, [3, 1, 2]), (3, [1, 2, 3]), (4, [1, 2, 3])] {
        let mut table = running(always(400));
        let seated = table.seated();
        table.play(one_hand(&[(seated[0], 10), (seated[1], 10), (seated[2], 10)], button));
        assert_eq!(table.listing().result.unwrap().players[1..], seats.map(|seat| seated[seat - 1]));
    }
}

#[test]
fn the_button_decides_only_between_equal_stacks() {
    let mut table = running(always(400));
    let [one, two, three, four] = table.seated();
    table.play(one_hand(&[(one, 9), (two, 10), (three, 10)], 4));
    assert_eq!(table.listing().result.unwrap().players, [four, two, three, one]);
}

#[test]
fn a_hand_with_several_out_asks_for_what_decides_it() {
    let mut table = running(always(400));
    assert_eq!(table.refusal(eliminate(&[A, B])), SngRefusal::StacksNeeded);
    assert_eq!(table.refusal(eliminate_with(&[(A, 10), (B, 20), (C, 10)])), SngRefusal::ButtonNeeded);
    assert_eq!(table.refusal(one_hand(&[(A, 10), (B, 10)], 5)), SngRefusal::SeatOutOfRange { max: 4 });
    assert_eq!(table.refusal(eliminate(&FOUR)), Refusal::NobodyWouldBeLeft.into());
    assert!(matches!(
        table.refusal(eliminate_with(&[(A, 0), (B, 1)])),
        SngRefusal::Common(Refusal::StackOutOfRange { player: A, .. })
    ));
}

#[test]
fn only_the_final_result_is_announced() {
    let mut table = running(always(1_000));
    for player in [D, C] {
        assert_eq!(table.cue_of(|table| table.bust(&[player])), None);
        assert_eq!((table.room().announcements, table.room().placings), (vec![], vec![]));
    }
    assert_eq!(table.cue_of(|table| table.bust(&[B])), Some(Cue::Winner));
    let placings: Vec<_> = table.room().placings.iter().map(|it| (it.player.id, it.place, it.prize.0)).collect();
    assert_eq!(placings, [(A, 1, 600), (B, 2, 300), (C, 3, 100), (D, 4, 0)]);
    assert_eq!(table.listen(10, minutes(1)), []);
}

#[test]
fn the_houses_gain_or_loss_is_a_line_that_brings_the_ledger_to_zero() {
    for (multiplier, gain, lines) in
        [(250, 150, vec![(House, -150)]), (400, 0, vec![]), (2_000, -1_600, vec![(House, 1_600)])]
    {
        let table = finished(always(multiplier));
        assert_eq!((table.listing().house_gain, table.ledger_of(None), table.till()), (Some(Money(gain)), lines, 0));
    }
}

#[test]
fn a_corrected_winner_moves_the_prizes_and_what_is_due() {
    let mut table = finished(always(250));
    table.play(HandOverPrize { player: A });
    assert_eq!(table.refusal(HandOverPrize { player: A }), Refusal::NothingOwed { player: A }.into());
    let correction = correct(Correction::GiveTo { player: B, other: A });
    let events = table.decide(&correction).unwrap();
    assert_eq!(table.sng().preview_events(&events, &Numbers, table.now, ALL).changes.total, 2);
    table.play(correction);
    assert_eq!((table.places(), table.till(), table.ledger_of(None)), (vec![2, 1, 3, 4], 0, vec![(House, -150)]));
    assert_eq!(table.ledger_of(A), [(BuyIn, 100), (Prize, -175), (PrizeCorrection, 100)]);
    let due = |player, amount| Need::PrizeDue { player: person(player), amount: Money(amount) };
    assert_eq!(table.needs(), [due(B, 175), due(A, -100)]);
}

#[test]
fn a_finish_can_be_reordered_inserted_and_removed_but_never_tied() {
    let mut table = running(always(250));
    table.bust(&[D, C]);
    let reorder = |slot| correct(Correction::Reorder { player: D, slot, other: C });
    let insert = |slot| correct(Correction::Insert { player: B, slot, other: C });
    assert_eq!(
        [reorder(RelativePlace::Tied), insert(RelativePlace::Tied)].map(|it| table.refusal(it)),
        [const { SngRefusal::PlacesAreDistinct }; 2]
    );
    table.play(reorder(RelativePlace::Above));
    assert_eq!(table.places(), [0, 0, 4, 3]);
    table.play(insert(RelativePlace::Below));
    assert_eq!(table.places(), [1, 4, 3, 2]);
    table.play(correct(Correction::Remove { player: C }));
    assert_eq!((table.places(), table.room().status), (vec![0, 4, 0, 3], Status::HeadsUp));
    assert_eq!((table.till(), table.listing().house_gain), (400, None));
}

#[test]
fn someone_whom_a_correction_puts_out_is_no_longer_absent() {
    let mut table = running(always(250));
    table.play(Away { player: A });
    table.bust(&[D]);
    table.play(correct(Correction::GiveTo { player: D, other: A }));
    assert!(!table.sng().standings()[0].away);
}

#[test]
fn a_game_keeps_the_time_of_its_first_finish() {
    for take_back in [Table::undo, |table: &mut Table| table.play(correct(Correction::Remove { player: B }))] {
        let mut table = finished(always(400));
        for _ in 0..2 {
            table.wait(minutes(5));
            take_back(&mut table);
            table.bust(&[B]);
            assert_eq!(table.listing().result.unwrap().first_finished_at, EVENING);
        }
    }
}

#[test]
fn a_finished_games_listing_does_not_depend_on_when_it_is_read() {
    let mut table = spinning(always(1_000));
    table.wait(minutes(20));
    table.bust(&[D, C, B]);
    assert_eq!(table.sng().listing(EVENING), table.sng().listing(table.now));
}
