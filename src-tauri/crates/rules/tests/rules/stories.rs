//! The record in words.

use crate::night::*;

#[test]
fn a_story_begins_with_what_was_asked_for() {
    let mut night = running(6, Settings { max_reentries: 1, ..with_a_break() });
    let (a, b) = (|| person(A), || person(B));
    let script = [
        (Pause, Happening::Paused.into()),
        (Resume, Happening::Resumed.into()),
        (AdjustTime { by: minutes(1) }, Happening::TimeAdded { span: minutes(1) }.into()),
        (AdjustTime { by: Span(-500) }, Happening::TimeTakenOff { span: Span(500) }.into()),
        (GoToPeriod { period: 2 }, Happening::SteppedToBreak.into()),
        (GoToPeriod { period: 3 }, Happening::SteppedToLevel { level: 3 }.into()),
        (GiveBack { gap: minutes(2) }, Happening::GapReturned { span: minutes(2) }.into()),
        (CloseRegistration, MttHappening::RegistrationClosed),
        (OpenRegistration, MttHappening::RegistrationOpened),
        (Away { player: A }, Happening::Away { player: a() }.into()),
        (Back { player: A }, Happening::Back { player: a() }.into()),
        (count_chips(&[(A, 5), (B, 6)]), MttHappening::ChipsCounted { count: 2 }),
        (eliminate(&[A]), Happening::Out { player: a(), place: 6 }.into()),
        (register(A), MttHappening::ReEntered { player: a() }),
        (eliminate(&[A, B]), MttHappening::OutTied { player: a(), place: 5 }),
        (
            correct(Correction::Reorder { player: A, slot: RelativePlace::Above, other: B }),
            Happening::FinishPutAbove { player: a(), other: b() }.into(),
        ),
        (correct(Correction::Remove { player: B }), Happening::FinishRemoved { player: b() }.into()),
        (
            correct(Correction::GiveTo { player: A, other: B }),
            Happening::FinishGivenTo { player: a(), other: b() }.into(),
        ),
        (Forfeit { player: A, stack: None }, MttHappening::Forfeited { player: a(), place: 5 }),
        (VoidEntry { player: B }, MttHappening::EntryVoided { player: b() }),
        (
            night.edit(|settings| settings.table_size = 7),
            Happening::SettingsChanged { settings: vec![Setting::TableSize] }.into(),
        ),
        (Cancel, Happening::Cancelled.into()),
    ];
    for (command, expected) in script {
        night.play(command);
        assert_eq!(night.story()[0], expected);
    }
}

#[test]
fn a_story_goes_on_with_what_followed() {
    let mut night = running(12, usual());
    night.bust_at(1, 2);
    let Move { player, to: seat, reason, .. } = night.only_move();
    assert_eq!(night.story()[1..], [MttHappening::MoveAnnounced { player: person(player), seat, reason }]);
    assert_eq!(finished(2, usual()).story()[1..], [Happening::Won { player: person(A) }.into()]);
}

#[test]
fn a_refund_is_told_only_if_money_goes_back() {
    let told = |collect_later, command| {
        let mut night = registered(3, Settings { collect_later, ..usual() });
        night.play(command);
        night.story()
    };
    let left = || Happening::Unregistered { player: person(A) }.into();
    assert_eq!(told(false, Unregister { player: A }), [left(), Happening::Refunded { amount: Money(1_000) }.into()]);
    assert_eq!(told(true, Unregister { player: A }), [left()]);
    assert_eq!(told(false, Cancel), [Happening::Cancelled.into(), Happening::Refunded { amount: Money(3_000) }.into()]);
    assert_eq!(told(true, Cancel), [Happening::Cancelled.into()]);
}

#[test]
fn a_chip_race_is_told_by_which_way_it_went() {
    let mut night = running(6, usual());
    let chips = Chips(25);
    for (by, expected) in [
        (25, MttHappening::RaceAdded { chips }),
        (-25, MttHappening::RaceTook { chips }),
        (0, MttHappening::RaceChangedNothing),
    ] {
        night.play(RaceChips { by: Chips(by) });
        assert_eq!(night.story(), [expected]);
    }
}

#[test]
fn a_long_list_is_counted_and_cut_short() {
    let night = registered(500, usual());
    let story = Story::of(night.mtt(), night.record.events(1), &Numbers, night.now);
    assert_eq!(
        (&story.happenings[0], story.cut_short),
        (&ByGame::Mtt(Happening::ListRegistered { count: 500 }.into()), true)
    );
    assert!(story.happenings.len() < 20);
}

#[test]
fn a_start_that_draws_the_seats_is_told_as_a_start() {
    assert_eq!(running(6, usual()).story(), [Happening::Started.into(), MttHappening::SeatsDrawn { count: 6 }]);
}

#[test]
fn calling_a_break_that_was_put_off_is_told_before_its_moves() {
    let mut night = running(7, usual());
    night.bust(G);
    night.play(PutOffBreak);
    assert_eq!(night.story()[0], MttHappening::BreakPutOff);
    night.play(BreakNow);
    assert_eq!(night.story()[0], MttHappening::PutOffEnded);
}
