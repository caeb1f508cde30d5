//! A Sit & Go with a time and a seed of its own, and short words for running it.

use std::collections::BTreeSet;

pub(super) use gyoji_rules::poker::*;
pub(super) use gyoji_rules::rating::*;
pub(super) use gyoji_rules::sng::SngCommand::{self as Command, *};
pub(super) use gyoji_rules::sng::*;
pub(super) use gyoji_rules::*;
pub(super) use rand::SeedableRng;
pub(super) use rand::rngs::StdRng;

pub(super) use crate::night::{A, ALL, B, C, D, E, EVENING, MILLISECOND, Numbers};
pub(super) use crate::night::{hand_with, minutes, person, seconds};

pub(super) const FOUR: [PlayerId; 4] = [A, B, C, D];

/// The defaults, except that only this multiplier can come up.
pub(super) fn always(multiplier: u32) -> Settings {
    let mut settings = Settings::default();
    settings.multipliers.0.iter_mut().for_each(|row| row.weight = (row.multiplier == multiplier).into());
    settings
}

pub(super) fn register(player: PlayerId) -> Command {
    Register { player, paying: None }
}

pub(super) fn correct(correction: Correction) -> Command {
    match correction {
        Correction::GiveTo { player, other } => ReassignElimination { player, other },
        Correction::Reorder { player, slot, other } => ReorderElimination { player, position: slot, other },
        Correction::Insert { player, slot, other } => InsertElimination { player, position: slot, other },
        Correction::Remove { player } => RemoveElimination { player },
    }
}

/// One hand, with no stacks given.
pub(super) fn eliminate(players: &[PlayerId]) -> Command {
    Eliminate(Hand::of(players.iter().copied()))
}

pub(super) fn eliminate_with(stacks: &[(PlayerId, i64)]) -> Command {
    Eliminate(hand_with(stacks))
}

pub(super) fn turn(seat: u8) -> Command {
    GiveTurn { seat: Some(seat) }
}

pub(super) fn units(amounts: &[Money]) -> Vec<i64> {
    amounts.iter().map(|amount| amount.0).collect()
}

pub(super) struct Table {
    pub(super) record: Record<Sng>,
    pub(super) now: Instant,
    setup: Settings,
    rng: StdRng,
}

pub(super) fn lobby(players: &[PlayerId]) -> Table {
    let mut table = Table::seeded(0, Settings::default());
    table.play(RegisterList { players: players.into() });
    table
}

pub(super) fn full(seed: u64, settings: Settings) -> Table {
    let mut table = Table::seeded(seed, settings);
    table.play(RegisterList { players: FOUR.into() });
    table
}

/// Without the reel.
pub(super) fn running(settings: Settings) -> Table {
    let mut table = full(0, settings);
    table.play(Start);
    table
}

pub(super) fn spinning(settings: Settings) -> Table {
    let mut table = full(0, settings);
    table.play(Spin);
    table
}

/// A won, B was 2nd, and so on.
pub(super) fn finished(settings: Settings) -> Table {
    let mut table = running(settings);
    table.bust(&[D, C, B]);
    table
}

/// Giving commands.
impl Table {
    pub(super) fn seeded(seed: u64, setup: Settings) -> Self {
        assert_eq!(setup.validate(), Ok(()));
        Self { record: Record::new(setup.clone()), now: EVENING, setup, rng: StdRng::seed_from_u64(seed) }
    }

    pub(super) fn decide(&mut self, command: &Command) -> Result<Vec<Event>, SngRefusal> {
        let context = Context { now: self.now, rng: &mut self.rng, seeded: false, tables_elsewhere: &BTreeSet::new() };
        self.record.state().decide(command, context)
    }

    pub(super) fn commit(&mut self, events: Vec<Event>) {
        self.record.commit(self.now, self.record.entry_for(events));
    }

    #[track_caller]
    pub(super) fn play(&mut self, command: Command) {
        let events = self.decide(&command).unwrap();
        self.commit(events);
    }

    #[track_caller]
    pub(super) fn refusal(&mut self, command: Command) -> SngRefusal {
        self.decide(&command).unwrap_err()
    }

    pub(super) fn undo(&mut self) {
        self.record.commit(self.now, self.record.undo().unwrap());
    }

    pub(super) fn redo(&mut self) {
        self.record.commit(self.now, self.record.redo().unwrap());
    }

    /// The record, read back from JSON.
    pub(super) fn reopened(&self) -> Record<Sng> {
        let stored = serde_json::to_string(&(&self.setup, self.record.entries())).unwrap();
        let (setup, entries) = serde_json::from_str(&stored).unwrap();
        Record::open(setup, entries).unwrap()
    }

    pub(super) fn wait(&mut self, span: Span) {
        self.now = self.now + span;
    }

    /// Looks after each step of time, and returns the sounds.
    pub(super) fn listen(&mut self, steps: u32, step: Span) -> Vec<Cue> {
        (0..steps).filter_map(|_| self.cue_of(|table| table.wait(step))).collect()
    }

    pub(super) fn cue_of(&mut self, change: impl FnOnce(&mut Self)) -> Option<Cue> {
        let (then, earlier) = (self.now, self.room());
        change(self);
        self.room().cue(self.now, &earlier, then)
    }

    /// One a hand.
    #[track_caller]
    pub(super) fn bust(&mut self, players: &[PlayerId]) {
        for &player in players {
            self.play(eliminate(&[player]));
        }
    }

    pub(super) fn edit(&self, edit: impl FnOnce(&mut Settings)) -> Command {
        let mut settings = Box::new(self.sng().settings().clone());
        edit(&mut settings);
        ChangeSettings { settings }
    }

    #[track_caller]
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        self.play(self.edit(edit));
    }
}

/// Looking.
impl Table {
    pub(super) fn sng(&self) -> &Sng {
        self.record.state()
    }

    pub(super) fn room(&self) -> RoomView {
        self.sng().room_view(&Numbers, self.now)
    }

    pub(super) fn view(&self) -> SngView {
        self.room().sit_and_go.unwrap()
    }

    pub(super) fn needs(&self) -> Vec<Need> {
        self.sng().desk_view(&Numbers, self.now).needs
    }

    pub(super) fn listing(&self) -> SngListing {
        self.sng().listing(self.now).sit_and_go.unwrap()
    }

    pub(super) fn seated(&self) -> [PlayerId; 4] {
        let players = self.view().players;
        std::array::from_fn(|seat| players[seat].player.id)
    }

    /// Of A to D, with 0 for someone who is still in.
    pub(super) fn places(&self) -> Vec<u32> {
        self.sng().standings().iter().map(|it| it.finish.map_or(0, |finish| finish.place)).collect()
    }

    /// `None` is the house.
    pub(super) fn ledger_of(&self, player: impl Into<Option<PlayerId>>) -> Vec<(LedgerKind, i64)> {
        let player = player.into();
        self.sng().ledger().iter().filter(|line| line.player == player).map(|line| (line.kind, line.amount.0)).collect()
    }

    /// All that came in, less all that went out.
    pub(super) fn till(&self) -> i64 {
        self.sng().ledger().iter().map(|line| line.amount.0).sum()
    }
}
