//! What a multi-table tournament adds to the reply to `view`.

use gyoji_club::rules::deal_methods::DealMethod;
use gyoji_club::rules::mtt::{Mtt, TableView};
use gyoji_club::rules::poker::{DeskView, Need, OfferPeriod, OfferView, Standing};
use gyoji_club::rules::{Game, Instant};
use serde::Serialize;

use super::ids::{IdsOnly, ids};
use crate::paging::every_row;
use crate::settings::Award;

#[derive(Serialize)]
pub(super) struct Floor {
    chips_in_play: i64,
    average_stack: i64,
    likely_end_ms: Option<i64>,
    rebuys: Option<Sales>,
    add_ons: Option<Sales>,

    tables: Vec<Table>,
    break_order: Vec<u32>,
    short_tables: Vec<u32>,
    halted_tables: Vec<u32>,
    waiting: Vec<u32>,
    locked: Vec<u32>,
    penalties: Vec<Penalty>,
    disqualified: Vec<u32>,

    bubble: bool,
    hand_for_hand: Option<u32>,
    called_clock: Option<CalledClock>,
    race_off: Vec<i64>,
    message: Option<String>,

    awards: Option<Vec<Award>>,
    satellite_seats: Option<u32>,
    ties_to_break: Vec<Vec<u32>>,
    deal: Option<Deal>,
}

#[derive(Serialize)]
struct Sales {
    sold: u32,
    open: bool,
}

#[derive(Serialize)]
struct Table {
    table: u32,
    name: Option<String>,
    closed_seats: Vec<u8>,
}

#[derive(Serialize)]
struct Penalty {
    player: u32,
    rounds: u32,
}

#[derive(Serialize)]
struct CalledClock {
    table: Option<u32>,
    remaining_ms: i64,
}

#[derive(Serialize)]
struct Deal {
    method: DealMethod,
    left_to_play: i64,
}

impl Floor {
    pub(super) fn of(mtt: &Mtt, standings: &[Standing], now: Instant) -> Self {
        let DeskView { room, needs, floor: desk, .. } = mtt.desk_view(&IdsOnly, now);
        let floor = room.floor;
        let those = |is: fn(&&Standing) -> bool| standings.iter().filter(is).map(|it| it.player.0).collect();
        let mut waiting: Vec<_> = standings.iter().filter_map(|it| Some((it.floor.waiting?, it.player.0))).collect();
        waiting.sort_unstable();
        let penalty = |it: &Standing| Some(Penalty { player: it.player.0, rounds: it.floor.penalty_rounds? });
        let short = |need: &Need| if let Need::TableShouldHalt { table, .. } = *need { Some(table) } else { None };
        let tie = |need: &Need| if let Need::TieToBreak { players, .. } = need { Some(ids(players)) } else { None };
        Self {
            chips_in_play: room.chips_in_play.0,
            average_stack: room.average_stack.0,
            likely_end_ms: desk.likely_end.map(|end| end.left(now).0),
            rebuys: floor.rebuys.map(Sales::of),
            add_ons: floor.add_ons.map(Sales::of),

            tables: every_row(|slice| mtt.tables(&IdsOnly, slice)).into_iter().map(Table::of).collect(),
            break_order: desk.break_order,
            short_tables: needs.iter().filter_map(short).collect(),
            halted_tables: floor.halted_tables,
            waiting: waiting.into_iter().map(|(_, player)| player).collect(),
            locked: those(|it| it.floor.locked),
            penalties: standings.iter().filter_map(penalty).collect(),
            disqualified: those(|it| it.floor.disqualified),

            bubble: floor.is_bubble,
            hand_for_hand: floor.hand_for_hand,
            called_clock: (floor.called_clock)
                .map(|call| CalledClock { table: call.table, remaining_ms: (call.until - now).0.max(0) }),
            race_off: floor.race_off.iter().map(|chip| chip.0).collect(),
            message: floor.message,

            awards: floor.awards.map(|_| mtt.awards().into_iter().map(Into::into).collect()),
            satellite_seats: floor.satellite_seats,
            ties_to_break: needs.iter().filter_map(tie).collect(),
            deal: floor.deal.map(|deal| Deal { method: deal.method, left_to_play: deal.left_to_play.0 }),
        }
    }
}

impl Sales {
    fn of(offer: OfferView) -> Self {
        Self { sold: offer.sold, open: matches!(offer.period, OfferPeriod::Open { .. }) }
    }
}

impl Table {
    fn of(TableView { number, name, seats, .. }: TableView) -> Self {
        let closed_seats = seats.iter().filter(|it| it.is_closed).map(|it| it.seat.seat).collect();
        Self { table: number, name, closed_seats }
    }
}
