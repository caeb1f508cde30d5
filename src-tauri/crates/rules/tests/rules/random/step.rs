//! What one command may change.

use std::collections::BTreeMap;

use crate::night::*;

pub(super) struct Snapshot {
    pub(super) settings: Settings,
    pub(super) desk: DeskView,
    pub(super) standings: Vec<Standing>,
    pub(super) seats: BTreeMap<PlayerId, Seat>,
    pub(super) moves: Vec<Move>,
    pub(super) can_redo: bool,
    ledger: Vec<LedgerLine>,
}

impl Snapshot {
    pub(super) fn of(night: &Night) -> Self {
        let standings = night.mtt().standings();
        Self {
            settings: night.mtt().settings().clone(),
            desk: night.desk(),
            seats: standings.iter().filter_map(|standing| Some((standing.player, standing.seat?))).collect(),
            standings,
            moves: night.moves(),
            can_redo: night.record.redoable().is_some(),
            ledger: night.mtt().ledger().to_vec(),
        }
    }

    /// Once the pending moves are confirmed.
    pub(super) fn planned_seats(&self) -> BTreeMap<PlayerId, Seat> {
        let mut seats = self.seats.clone();
        seats.extend(self.moves.iter().map(|pending| (pending.player, pending.to)));
        seats
    }

    /// The seats at each table while this many are in play.
    pub(super) fn capacity(&self, tables: usize) -> usize {
        self.settings.final_table_size.filter(|_| tables == 1).unwrap_or(self.settings.table_size) as usize
    }

    pub(super) fn fewest_tables(&self) -> usize {
        (1..).find(|&tables| tables * self.capacity(tables) >= self.seats.len()).unwrap()
    }

    pub(super) fn is_put_off(&self) -> bool {
        self.desk.needs.iter().any(|need| matches!(need, Need::BreakPutOff { .. }))
    }
}

pub(super) fn check(command: &Command, before: &Snapshot, after: &Snapshot) {
    assert!(after.ledger.starts_with(&before.ledger), "a ledger line is never rewritten");
    let (was, is) = (&before.desk.room, &after.desk.room);

    let renumbered = before.settings.first_table != after.settings.first_table;
    if !renumbered && !matches!(command, ConfirmMoves | ConfirmMove { .. } | MoveByHand { .. }) {
        let stays = |(player, seat)| after.seats.get(player).is_none_or(|now| now == seat);
        assert!(before.seats.iter().all(stays), "nobody moves until the director says so");
    }

    let sets_clock = matches!(command, Pause | Resume | AdjustTime { .. } | GoToPeriod { .. } | GiveBack { .. });
    let starts = matches!(was.status, Status::Registering | Status::Starting);
    if !sets_clock && !starts && !is.status.is_over() && before.settings.structure == after.settings.structure {
        assert_eq!(was.clock, is.clock, "the clock is left alone");
    }

    let chips_added = match command {
        Register { players } => was.starting_chips.0 * players.len() as i64,
        Unregister { .. } => -was.starting_chips.0,
        Forfeit { stack: Some(stack), .. } => -stack.0,
        Forfeit { .. } | VoidEntry { .. } | Correct { correction: Correction::Remove { .. } } => return,
        _ => 0,
    };
    if was.starting_chips == is.starting_chips && was.chips_in_play > Chips(0) {
        assert_eq!(is.chips_in_play.0, was.chips_in_play.0 + chips_added, "chips come and go only with their owner");
    }
}
