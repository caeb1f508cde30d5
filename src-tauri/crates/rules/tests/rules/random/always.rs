//! What holds of a tournament at every moment.

use std::collections::BTreeSet;

use super::step::Snapshot;
use crate::night::*;

pub(super) fn check(night: &mut Night, it: &Snapshot, someone: PlayerId) {
    if it.desk.room.status == Status::Cancelled {
        assert_eq!(night.till(), 0, "cancelling refunds everything");
    } else {
        check_seats(night, it);
        check_places(it);
        check_money(night, it);
    }
    check_views(night, it);
    check_offers(night, it, someone);
}

fn check_seats(night: &Night, it: &Snapshot) {
    let planned = it.planned_seats();
    for seats in [&it.seats, &planned] {
        assert_eq!(seats.values().collect::<BTreeSet<_>>().len(), it.seats.len(), "no seat is shared");
        assert!(seats.values().all(|seat| !night.tables_elsewhere.contains(&seat.table)), "no table is shared");
    }
    let sizes = table_sizes(planned.into_values());
    let capacity = it.capacity(sizes.len());
    for pending in &it.moves {
        assert_eq!(it.seats[&pending.player], pending.from);
        assert!((1..=capacity).contains(&usize::from(pending.to.seat)), "{pending:?} is to a seat that exists");
        let is_free = !it.seats.values().any(|&seat| seat == pending.to);
        assert!(is_free || pending.reason == MoveReason::FinalTable, "{pending:?} can be made by itself");
    }
    let Some((&fewest, &most)) = sizes.values().min().zip(sizes.values().max()) else { return };
    assert!(most - fewest <= 1 && most <= capacity, "tables are level: {sizes:?}");
    assert!(sizes.len() == it.fewest_tables() || it.is_put_off(), "tables are the fewest: {sizes:?}");
}

fn check_places(it: &Snapshot) {
    let room = &it.desk.room;
    if room.status == Status::Registering {
        return assert!(it.standings.iter().all(|standing| standing.seat.is_none() && standing.finish.is_none()));
    }
    let mut finishes: Vec<Finish> = it.standings.iter().filter_map(|standing| standing.finish).collect();
    finishes.sort_by_key(|finish| finish.place);
    let mut ahead = if room.status == Status::Completed { 0 } else { it.seats.len() };
    for tied in finishes.chunk_by(|one, other| one.place == other.place) {
        assert_eq!(tied[0].place as usize, ahead + 1, "places have no gaps");
        assert!(tied.iter().all(|finish| finish.tied == (tied.len() > 1)));
        ahead += tied.len();
    }
    assert_eq!(ahead, room.people as usize, "everyone has a seat or a place");
    assert_eq!(room.remaining as usize, it.seats.len());
}

fn check_money(night: &Night, it: &Snapshot) {
    let (room, payouts) = (&it.desk.room, night.payouts());
    let entries: u32 = it.standings.iter().map(|standing| standing.entries).sum();
    let pool = it.settings.buy_in.0 * i64::from(entries);
    assert_eq!((room.entries, room.prize_pool.0, payouts.iter().sum()), (entries, pool, pool), "prizes equal the pool");
    assert!(payouts.is_sorted_by(|above, below| above >= below && *below >= 0));

    let is_finished = room.status == Status::Completed;
    let won: i64 = it.standings.iter().filter_map(|standing| standing.finish).map(|finish| finish.prize.0).sum();
    let to_play_for: i64 = if is_finished { 0 } else { payouts.iter().take(room.remaining as usize).sum() };
    assert_eq!(won + to_play_for, pool, "every prize is won or still to play for");

    let nobody_owes = !it.desk.needs.iter().any(|need| matches!(need, Need::Owes { .. }));
    if nobody_owes {
        assert_eq!(night.till(), if is_finished { 0 } else { pool }, "the ledger balances");
    }
    assert!((0..=it.settings.starting_chips.0 * i64::from(entries)).contains(&room.chips_in_play.0));
}

fn check_views(night: &Night, it: &Snapshot) {
    let (mtt, room) = (night.mtt(), &it.desk.room);
    assert!((MILLISECOND..=room.clock.length).contains(&room.clock.left.left(night.now)));
    assert_eq!(mtt.listing(night.now).status, room.status);
    assert_eq!(it.settings.preview(room.entries, room.people).refusal, None);

    let seats: Vec<_> = mtt.tables(&Numbers, ALL).rows.into_iter().flat_map(|table| table.seats).collect();
    let shown = seats.iter().filter_map(|view| Some((view.occupant.as_ref()?.player.id, view.seat)));
    assert!(room.status.is_over() || it.seats == shown.collect(), "the tables show everyone");
    assert_eq!(seats.iter().filter(|view| view.awaited.is_some()).count(), it.moves.len(), "and every move");

    let record = &night.record;
    let story = Story::of(record.events(record.subject(record.revision())), &Numbers);
    assert!(!story.happenings.is_empty(), "every step has a label");
}

/// The desk offers only what the rules accept.
fn check_offers(night: &mut Night, it: &Snapshot, player: PlayerId) {
    assert_eq!(night.decide(&Start).err(), it.desk.cannot_start);
    assert_eq!(night.decide(&register(PlayerId(0))).err(), it.desk.cannot_register);
    assert_eq!(night.decide(&PutOffBreak).is_ok(), it.desk.can_put_off_break);
    for action in night.mtt().actions(player, night.now) {
        let command = match action {
            PlayerAction::Register | PlayerAction::ReEnter => register(player),
            PlayerAction::Bust => eliminate(&[player]),
            PlayerAction::MarkAway => SetAway { player, away: true },
            PlayerAction::MarkBack => SetAway { player, away: false },
            PlayerAction::Forfeit => Forfeit { player, stack: None },
            PlayerAction::Unregister => Unregister { player },
            PlayerAction::VoidEntry => VoidEntry { player },
            PlayerAction::CorrectFinish => correct(Correction::Remove { player }),
            // The others need more than a player.
            _ => continue,
        };
        assert_eq!(night.decide(&command).err(), None, "{action:?} was offered");
    }
}
