//! A test for each refusal of a command, named after it. Those of settings are in `settings`.

use MttRefusal::*;
use Refusal::*;

use crate::night::*;

/// One table of five, with F out.
fn in_play() -> Night {
    let mut night = running(6, usual());
    night.bust(F);
    night
}

/// Tables of 2, 6 and 6, with two moves pending to the first.
fn uneven() -> Night {
    let mut night = running(18, usual());
    night.bust_at(1, 4);
    night
}

fn final_table_pending() -> Night {
    let mut night = running(7, usual());
    night.bust(G);
    night
}

#[track_caller]
fn assert_refused<const N: usize>(mut night: Night, commands: [Command; N], refusal: MttRefusal) {
    for command in commands {
        assert_eq!(night.decide(&command), Err(refusal.clone()), "{command:?}");
    }
}

#[test]
fn nothing_to_undo() {
    assert_eq!(Night::seeded(0, usual()).record.undo(), Err(NothingToUndo));
}

#[test]
fn nothing_to_redo() {
    assert_eq!(in_play().record.redo(), Err(NothingToRedo));
}

#[test]
fn nothing_to_change() {
    let night = in_play();
    let commands = [
        night.edit(|_| ()),
        move_by_hand(A, night.seat(A)),
        OpenRegistration,
        Back { player: A },
        AdjustTime { by: Span::ZERO },
        GiveBack { gap: Span(-1) },
        BreakNow,
    ];
    assert_refused(night, commands, NothingToChange.into());
}

#[test]
fn already_started() {
    assert_refused(in_play(), [Start, StartOnSchedule, DrawSeats], AlreadyStarted.into());
}

#[test]
fn not_started() {
    let commands = [
        Pause,
        Resume,
        AdjustTime { by: minutes(1) },
        GoToPeriod { period: 1 },
        GiveBack { gap: minutes(1) },
        eliminate(&[A]),
        Forfeit { player: A, stack: None },
        correct(Correction::Remove { player: A }),
    ];
    assert_refused(registered(6, usual()), commands, NotStarted.into());
}

#[test]
fn already_finished() {
    let night = finished(6, usual());
    let commands = [register(STRANGER), eliminate(&[A]), Resume, Cancel, night.edit(|it| it.table_size = 9)];
    assert_refused(night, commands, AlreadyFinished.into());
}

#[test]
fn already_cancelled() {
    let mut night = in_play();
    night.play(Cancel);
    let commands = [register(STRANGER), Cancel, VoidEntry { player: A }, correct(Correction::Remove { player: F })];
    assert_refused(night, commands, AlreadyCancelled.into());
}

#[test]
fn seats_already_drawn() {
    let mut night = registered(6, usual());
    night.play(DrawSeats);
    assert_refused(night, [DrawSeats], SeatsAlreadyDrawn);
}

#[test]
fn seats_not_drawn() {
    let commands = [Away { player: A }, count_chips(&[(A, 5)]), move_by_hand(A, Seat { table: 1, seat: 1 })];
    assert_refused(registered(6, usual()), commands, SeatsNotDrawn);
}

#[test]
fn too_few_players() {
    assert_refused(registered(5, Settings::default()), [DrawSeats, Start], TooFewPlayers { players: 5, min: 6 });
}

#[test]
fn no_players_given() {
    assert_refused(
        in_play(),
        [RegisterList { players: vec![] }, eliminate(&[]), count_chips(&[])],
        NoPlayersGiven.into(),
    );
}

#[test]
fn player_listed_twice() {
    let commands = [
        eliminate(&[F, F]),
        count_chips(&[(F, 1), (F, 2)]),
        correct(Correction::GiveTo { player: F, other: F }),
        correct(Correction::Reorder { player: F, slot: RelativePlace::Tied, other: F }),
    ];
    assert_refused(in_play(), commands, PlayerListedTwice { player: F }.into());
}

#[test]
fn not_registered() {
    let player = STRANGER;
    let commands = [
        eliminate(&[A, player]),
        Unregister { player },
        VoidEntry { player },
        Settle { player },
        correct(Correction::GiveTo { player: F, other: player }),
    ];
    assert_refused(in_play(), commands, NotRegistered { player }.into());
}

#[test]
fn already_registered() {
    assert_refused(registered(6, usual()), [register(A)], AlreadyRegistered { player: A }.into());
    assert_refused(running(6, with_reentries(1)), [register(A)], AlreadyRegistered { player: A }.into());
}

#[test]
fn already_out() {
    let commands = [eliminate(&[F]), Forfeit { player: F, stack: None }, count_chips(&[(F, 5)])];
    assert_refused(in_play(), commands, AlreadyOut { player: F }.into());
}

#[test]
fn still_playing() {
    let corrections = [
        Correction::Remove { player: A },
        Correction::GiveTo { player: A, other: F },
        Correction::Reorder { player: F, slot: RelativePlace::Above, other: A },
        Correction::Insert { player: B, slot: RelativePlace::Above, other: A },
    ];
    assert_refused(in_play(), corrections.map(correct), StillPlaying { player: A }.into());
}

#[test]
fn registration_closed() {
    let mut night = in_play();
    night.wait(minutes(32));
    assert_refused(night, [register(STRANGER)], RegistrationClosed);
}

#[test]
fn tournament_full() {
    let mut night = running(53, Settings::default());
    assert_eq!(night.refusal(RegisterList { players: vec![STRANGER, PlayerId(99)] }), TournamentFull { max: 54 });
    night.enter(1);
    night.bust(A);
    assert_refused(night, [register(STRANGER)], TournamentFull { max: 54 });
}

#[test]
fn too_many_entries() {
    let mut night = running(6, with_reentries(1));
    night.bust(F);
    // Playing this many entries would take minutes, so they are written straight into the record.
    let events =
        vec![
            Event::Registered { player: A, paid: Money(1_000), tender: Default::default(), terms: Default::default() };
            90_000 - 6
        ];
    night.record.commit(night.now, Entry::Did { events });
    assert_eq!(night.desk().cannot_register, Some(TooManyEntries { max: 90_000 }));
    assert_refused(night, [register(F), register(STRANGER)], TooManyEntries { max: 90_000 });
}

#[test]
fn reentry_off() {
    assert_refused(in_play(), [register(F)], ReentryOff { player: F });
}

#[test]
fn reentry_limit() {
    let mut night = running(6, with_reentries(2));
    for _ in 0..2 {
        night.bust(F);
        night.play(register(F));
    }
    night.bust(F);
    assert_refused(night, [register(F)], ReentryLimit { player: F, max: 2 });
}

#[test]
fn reentry_closed() {
    let mut night = running(6, with_reentries(1));
    night.bust(F);
    night.play(CloseRegistration);
    assert_refused(night, [register(F)], ReentryClosed { player: F });
}

#[test]
fn unregister_after_start() {
    assert_refused(in_play(), [Unregister { player: A }], UnregisterAfterStart { player: A });
}

#[test]
fn nothing_owed() {
    assert_refused(in_play(), [Settle { player: F }, HandOverPrize { player: F }], NothingOwed { player: F }.into());
}

#[test]
fn nobody_would_be_left() {
    assert_refused(in_play(), [eliminate(&[A, B, C, D, E])], NobodyWouldBeLeft.into());
    let insert = correct(Correction::Insert { player: A, slot: RelativePlace::Below, other: B });
    assert_refused(finished(6, usual()), [insert], NobodyWouldBeLeft.into());
}

#[test]
fn stack_out_of_range() {
    let commands = [eliminate_with(&[(A, 0)]), count_chips(&[(A, -1)]), count_chips(&[(A, i64::MAX)])];
    assert_refused(in_play(), commands, StackOutOfRange { player: A, max: Chips(100_000_000_000_000) }.into());
    let forfeit = Forfeit { player: A, stack: Some(Chips(9_001)) };
    assert_refused(in_play(), [forfeit], StackOutOfRange { player: A, max: Chips(9_000) }.into());
}

#[test]
fn already_paused() {
    let mut night = in_play();
    night.play(Pause);
    assert_refused(night, [Pause], AlreadyPaused.into());
}

#[test]
fn not_paused() {
    assert_refused(in_play(), [Resume], NotPaused.into());
}

#[test]
fn no_such_period() {
    assert_refused(in_play(), [15, u32::MAX].map(|period| GoToPeriod { period }), NoSuchPeriod.into());
}

#[test]
fn time_out_of_range() {
    let commands = [minutes(48 * 60), Span(i64::MAX), Span(i64::MIN)].map(|by| AdjustTime { by });
    assert_refused(in_play(), commands, TimeOutOfRange { max_hours: 48 }.into());
}

#[test]
fn no_pending_move() {
    let overrule = overrule_move(A, B, Seat { table: 1, seat: 1 });
    assert_refused(in_play(), [ConfirmMove { player: A }, overrule], NoPendingMove);
}

#[test]
fn no_such_seat() {
    for (table, seat) in [(1, 0), (1, 7), (1, u8::MAX), (0, 1), (2, 1)] {
        assert_refused(in_play(), [move_by_hand(A, Seat { table, seat })], NoSuchSeat { table, seat });
    }
}

#[test]
fn seat_taken() {
    let night = uneven();
    let player = night.moves()[0].player;
    for to in [night.seat(night.staying_at(1)), night.moves()[1].to] {
        assert_refused(uneven(), [overrule_move(player, player, to)], SeatTaken { table: 1, seat: to.seat });
    }
}

#[test]
fn already_moving() {
    let night = uneven();
    let (first, mover) = (night.moves()[0], night.moves()[1].player);
    assert_refused(night, [overrule_move(first.player, mover, first.to)], AlreadyMoving { player: mover });
}

#[test]
fn move_does_not_help() {
    let night = uneven();
    let (Move { player, to, .. }, mover) = (night.moves()[0], night.staying_at(1));
    assert_refused(night, [overrule_move(player, mover, to)], MoveDoesNotHelp);
}

#[test]
fn final_table_is_drawn() {
    let overrule = overrule_move(A, A, Seat { table: 1, seat: 1 });
    assert_refused(final_table_pending(), [overrule], FinalTableIsDrawn);
}

#[test]
fn no_break_to_put_off() {
    assert_refused(uneven(), [PutOffBreak], NoBreakToPutOff);
}

#[test]
fn entries_closed() {
    let mut night = final_table_pending();
    night.wait(minutes(32));
    assert_refused(night, [PutOffBreak], EntriesClosed);
}

#[test]
fn table_in_use() {
    let mut night = uneven();
    night.tables_elsewhere = [7].into();
    let renumber = night.edit(|it| it.first_table = 5);
    assert_refused(night, [renumber], TableInUse { table: 7 });
}
