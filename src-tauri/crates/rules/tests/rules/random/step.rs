//! What one command may change.

use std::collections::BTreeMap;

use crate::night::*;

pub(super) struct Snapshot {
    pub(super) settings: Settings,
    pub(super) desk: DeskView<MttRefusal>,
    pub(super) standings: Vec<Standing>,
    pub(super) seats: BTreeMap<PlayerId, Seat>,
    pub(super) moves: Vec<Move>,
    pub(super) waiting: Vec<PlayerId>,
    pub(super) tables: Vec<TableView>,
    pub(super) can_redo: bool,
    pub(super) pool: Money,
    pub(super) side_prizes: Vec<SidePrizeView>,
    /// The cash that the desk says to hand each player, unless it has an award for them first.
    pub(super) due: BTreeMap<PlayerId, i64>,
    ledger: Vec<LedgerLine>,
}

impl Snapshot {
    pub(super) fn of(night: &Night) -> Self {
        let standings = night.mtt().standings();
        // A satellite can end with an alternate still in.
        let is_waiting = |it: &&Standing| night.mtt().is_waiting(it.player);
        Self {
            settings: night.mtt().settings().clone(),
            desk: night.desk(),
            seats: standings.iter().filter_map(|standing| Some((standing.player, standing.seat?))).collect(),
            waiting: standings.iter().filter(is_waiting).map(|it| it.player).collect(),
            tables: night.mtt().tables(&Numbers, ALL).rows,
            standings,
            moves: night.moves(),
            can_redo: night.record.redoable().is_some(),
            pool: night.mtt().prize_pool(),
            side_prizes: night.mtt().side_prize_views(&Numbers),
            due: (night.mtt().accounts(&Numbers).iter().filter(|it| !it.is_award_due))
                .map(|it| (it.person.id, it.due.0))
                .collect(),
            ledger: night.mtt().ledger().to_vec(),
        }
    }

    pub(super) fn seat_views(&self) -> impl Iterator<Item = &SeatView> {
        self.tables.iter().flat_map(|table| &table.seats)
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
    let plays_a_hand = matches!(command, StartHandForHand | NextHand | EndHandForHand);
    let starts = matches!(was.status, Status::Registering | Status::Starting)
        || (was.status == Status::Completed
            && matches!(
                command,
                Register { .. }
                    | RegisterList { .. }
                    | Rebuy { .. }
                    | VoidRebuy { .. }
                    | VoidAddOn { .. }
                    | SetPaying { .. }
                    | SetKnockout { .. }
                    | WithdrawDeal
                    | GiveSidePrize { .. }
            ));
    if !sets_clock
        && !plays_a_hand
        && !starts
        && !is.status.is_over()
        && before.settings.structure == after.settings.structure
    {
        assert_eq!(was.clock, is.clock, "the clock is left alone");
    }

    assert!(is.floor.hand_for_hand.is_none() || !is.clock.is_running(), "the clock stands during hand-for-hand");

    if matches!(command, SetBreakOrder { .. }) && before.moves == after.moves {
        assert_eq!(was, is, "the room never sees the break order");
    }
    let place_in_line = |it: &Standing| Some((it.floor.waiting?, it.player));
    let line: BTreeMap<u32, PlayerId> = before.standings.iter().filter_map(place_in_line).collect();
    let still_in = line.values().filter(|&it| after.seats.contains_key(it) || after.waiting.contains(it));
    assert!(still_in.map(|it| after.waiting.contains(it)).is_sorted(), "alternates sit down in order");
}
