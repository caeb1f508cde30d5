//! The shot clock.

use super::table::*;

const STOP: Command = GiveTurn { seat: None };

impl Table {
    /// Starts a turn, and returns its base time and bank in seconds.
    #[track_caller]
    fn give(&mut self, seat: u8) -> (i64, i64) {
        self.play(turn(seat));
        let turn = self.turn();
        assert_eq!((turn.seat, turn.left.left(self.now)), (seat, turn.base + turn.bank));
        (turn.base.0 / 1_000, turn.bank.0 / 1_000)
    }

    fn turn(&self) -> TurnView {
        self.view().turn.unwrap()
    }

    /// The first seat's bank and timeouts.
    fn account(&self) -> (Span, u32) {
        let player = self.view().players.remove(0);
        (player.bank, player.timeouts)
    }

    fn time_out(&mut self) {
        self.give(1);
        self.wait(minutes(1));
        self.play(STOP);
    }
}

fn table() -> Table {
    running(always(400))
}

#[test]
fn it_is_idle_until_the_first_key_and_after_the_stop_key() {
    let mut table = table();
    table.wait(minutes(1));
    assert_eq!((table.view().turn, table.account()), (None, (Span::ZERO, 0)));
    assert_eq!(table.refusal(STOP), Refusal::NothingToChange.into());
    table.give(1);
    table.play(STOP);
    table.wait(minutes(1));
    assert_eq!((table.view().turn, table.account()), (None, (seconds(5), 0)));
}

#[test]
fn a_player_who_never_acts_gets_20_15_10_5_5_seconds() {
    let mut table = table();
    for (timeouts, allowed) in (1..).zip([20, 15, 10, 5, 5, 5]) {
        table.give(1);
        table.wait(seconds(allowed) - MILLISECOND);
        assert!(!table.turn().folded);
        table.wait(MILLISECOND);
        assert_eq!((table.turn().folded, table.account()), (true, (Span::ZERO, timeouts)));
        assert_eq!(table.give(2).0, 15);
    }
}

#[test]
fn the_bank_gains_five_seconds_a_turn_and_holds_fifteen() {
    let mut table = table();
    for bank in [5, 10, 15, 15] {
        assert_eq!(table.give(1), (15, bank));
        table.wait(seconds(15));
    }
    assert_eq!(table.give(2), (15, 5));
}

#[test]
fn acting_keeps_what_is_left_of_the_bank_and_clears_the_timeouts() {
    let mut table = table();
    table.time_out();
    assert_eq!(table.give(1), (10, 5));
    table.wait(seconds(13));
    table.give(2);
    assert_eq!((table.account(), table.give(1)), ((seconds(2), 0), (15, 7)));
}

#[test]
fn an_absent_player_is_folded_at_once() {
    let mut table = table();
    let player = table.seated()[0];
    table.play(Away { player });
    assert_eq!((table.give(1), table.turn().folded), ((0, 0), true));
    table.play(Back { player });
    assert_eq!((table.give(1), table.turn().folded), ((15, 5), false));
}

#[test]
fn being_marked_absent_in_a_turn_folds_and_does_not_count_as_acting() {
    let mut table = table();
    table.time_out();
    table.give(1);
    table.play(Away { player: table.seated()[0] });
    assert_eq!((table.turn().folded, table.account()), (true, (seconds(5), 1)));
}

#[test]
fn pausing_the_game_pauses_the_turn() {
    let mut table = table();
    table.give(1);
    table.wait(seconds(8));
    table.play(Pause);
    table.wait(minutes(10));
    assert_eq!((table.turn().left, table.turn().folded), (Countdown::Held { left: seconds(12) }, false));
    table.play(Resume);
    assert_eq!(table.turn().left, Countdown::Running { until: table.now + seconds(12) });
}

#[test]
fn switching_it_off_ends_the_running_turn() {
    let mut table = table();
    table.give(1);
    table.change(|it| it.time_bank.enabled = false);
    assert_eq!((table.view().has_time_bank, table.refusal(turn(1))), (false, SngRefusal::TimeBankOff));
    table.wait(minutes(1));
    table.change(|it| it.time_bank.enabled = true);
    assert_eq!((table.view().turn, table.account()), (None, (seconds(5), 0)));
}

#[test]
fn only_someone_who_is_playing_gets_a_turn() {
    let mut table = table();
    let player = table.seated()[2];
    table.bust(&[player]);
    assert_eq!(table.refusal(turn(3)), Refusal::AlreadyOut { player }.into());
    for seat in [0, 5, u8::MAX] {
        assert_eq!(table.refusal(turn(seat)), SngRefusal::SeatOutOfRange { max: 4 });
    }
}

#[test]
fn an_elimination_ends_the_hand_and_undoing_it_costs_nobody_a_timeout() {
    for later_keys in [vec![], vec![turn(2), STOP]] {
        let mut table = table();
        table.give(1);
        table.wait(seconds(3));
        table.bust(&[table.seated()[3]]);
        assert_eq!(table.view().turn, None);
        table.wait(minutes(1));
        later_keys.into_iter().for_each(|key| table.play(key));
        table.undo();
        assert_eq!((table.room().remaining, table.view().turn, table.account()), (4, None, (seconds(5), 0)));
    }
}

#[test]
fn key_presses_neither_bury_the_last_elimination_nor_clear_redo() {
    let mut table = table();
    table.bust(&[table.seated()[3]]);
    for seat in [1, 2, 3, 1] {
        table.give(seat);
    }
    table.undo();
    assert_eq!((table.room().remaining, table.turn().seat), (4, 1));
    table.give(2);
    table.redo();
    assert_eq!((table.room().remaining, table.turn().seat), (3, 2));
}

#[test]
fn running_out_sounds_once_and_only_on_time() {
    let mut table = table();
    table.give(1);
    assert_eq!(table.room().next_boundary(table.now), Some(table.now + seconds(20)));
    assert_eq!(table.listen(30, seconds(1)), [Cue::Timeout]);
    assert_eq!([Pause, Resume].map(|command| table.cue_of(|table| table.play(command))), [None; 2]);
    table.give(2);
    assert_eq!(table.listen(1, seconds(30)), []);
}
