//! The record in words.

use Happening as H;

use crate::night::*;

/// The story of the latest command.
fn story(night: &Night) -> Story {
    Story::of(night.record.events(night.record.revision()), &Numbers)
}

#[test]
fn a_story_begins_with_what_was_asked_for() {
    let mut night = running(6, Settings { max_reentries: 1, ..with_a_break() });
    let (a, b) = (|| person(A), || person(B));
    let script = [
        (Pause, H::Paused),
        (Resume, H::Resumed),
        (AdjustTime { by: minutes(1) }, H::TimeAdded { span: minutes(1) }),
        (AdjustTime { by: Span(-500) }, H::TimeTakenOff { span: Span(500) }),
        (GoToPeriod { period: 2 }, H::SteppedToBreak),
        (GoToPeriod { period: 3 }, H::SteppedToLevel { level: 3 }),
        (GiveBack { gap: minutes(2) }, H::GapReturned { span: minutes(2) }),
        (SetRegistration { open: false }, H::RegistrationClosed),
        (SetRegistration { open: true }, H::RegistrationOpened),
        (SetAway { player: A, away: true }, H::Away { player: a() }),
        (SetAway { player: A, away: false }, H::Back { player: a() }),
        (count_chips(&[(A, 5), (B, 6)]), H::ChipsCounted { count: 2 }),
        (eliminate(&[A]), H::Out { player: a(), place: 6 }),
        (register(A), H::ReEntered { player: a() }),
        (eliminate(&[A, B]), H::OutTied { player: a(), place: 5 }),
        (
            correct(Correction::Reorder { player: A, slot: Slot::Above, other: B }),
            H::FinishPutAbove { player: a(), other: b() },
        ),
        (correct(Correction::Remove { player: B }), H::FinishRemoved { player: b() }),
        (correct(Correction::GiveTo { player: A, other: B }), H::FinishGivenTo { player: a(), other: b() }),
        (Forfeit { player: A, stack: None }, H::Forfeited { player: a(), place: 5 }),
        (VoidEntry { player: B }, H::EntryVoided { player: b() }),
        (night.edit(|settings| settings.table_size = 7), H::SettingsChanged { settings: vec![Setting::TableSize] }),
        (Cancel, H::Cancelled),
    ];
    for (command, expected) in script {
        night.play(command);
        assert_eq!(story(&night).happenings[0], expected);
    }
}

#[test]
fn a_story_goes_on_with_what_followed() {
    let mut night = running(12, usual());
    night.bust_at(1, 2);
    let Move { player, to: seat, reason, .. } = night.only_move();
    assert_eq!(story(&night).happenings[1..], [H::MoveAnnounced { player: person(player), seat, reason }]);
    assert_eq!(story(&finished(2, usual())).happenings[1..], [H::Won { player: person(A) }]);
}

#[test]
fn a_refund_is_told_only_if_money_goes_back() {
    let told = |collect_later, command| {
        let mut night = registered(3, Settings { collect_later, ..usual() });
        night.play(command);
        story(&night).happenings
    };
    let left = || H::Unregistered { player: person(A) };
    assert_eq!(told(false, Unregister { player: A }), [left(), H::Refunded { amount: Money(1_000) }]);
    assert_eq!(told(true, Unregister { player: A }), [left()]);
    assert_eq!(told(false, Cancel), [H::Cancelled, H::Refunded { amount: Money(3_000) }]);
    assert_eq!(told(true, Cancel), [H::Cancelled]);
}

#[test]
fn a_chip_race_is_told_by_which_way_it_went() {
    let mut night = running(6, usual());
    let chips = Chips(25);
    for (by, expected) in [(25, H::RaceAdded { chips }), (-25, H::RaceTook { chips }), (0, H::RaceChangedNothing)] {
        night.play(floor(FloorAction::RaceChips { by: Chips(by) }));
        assert_eq!(story(&night).happenings, [expected]);
    }
}

#[test]
fn a_long_list_is_counted_and_cut_short() {
    let story = story(&registered(500, usual()));
    assert_eq!((&story.happenings[0], story.cut_short), (&H::ListRegistered { count: 500 }, true));
    assert!(story.happenings.len() < 20);
}

#[test]
fn a_start_that_draws_the_seats_is_told_as_a_start() {
    assert_eq!(story(&running(6, usual())).happenings, [H::Started, H::SeatsDrawn { count: 6 }]);
}

#[test]
fn calling_a_break_that_was_put_off_is_told_before_its_moves() {
    let mut night = running(7, usual());
    night.bust(G);
    night.play(PutOffBreak);
    assert_eq!(story(&night).happenings[0], H::BreakPutOff);
    night.play(BreakNow);
    assert_eq!(story(&night).happenings[0], H::PutOffEnded);
}
