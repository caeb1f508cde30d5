//! What holds of a tournament at every moment.

use super::books::Books;
use super::step::Snapshot;
use super::{audit, tables};
use crate::night::*;

pub(super) fn check(night: &mut Night, it: &Snapshot, books: &Books, someone: PlayerId) {
    tables::check(night, it, books);
    audit::check(night, it, books);
    if it.desk.room.status != Status::Cancelled && !it.settings.clock_only {
        check_places(it);
    }
    check_views(night, it);
    check_what_the_room_sees(it);
    check_offers(night, it, someone);
}

fn check_places(it: &Snapshot) {
    let room = &it.desk.room;
    if room.status == Status::Registering {
        return assert!(it.standings.iter().all(|standing| standing.seat.is_none() && standing.finish.is_none()));
    }
    let mut finishes: Vec<Finish> = it.standings.iter().filter_map(|standing| standing.finish).collect();
    finishes.sort_by_key(|finish| finish.place);
    let mut ahead = if room.status == Status::Completed { 0 } else { it.seats.len() + it.waiting.len() };
    for tied in finishes.chunk_by(|one, other| one.place == other.place) {
        assert_eq!(tied[0].place as usize, ahead + 1, "places have no gaps");
        assert!(tied.iter().all(|finish| finish.tied == (tied.len() > 1)));
        ahead += tied.len();
    }
    assert_eq!(ahead, room.people as usize, "everyone has a seat or a place");
    assert_eq!(room.remaining as usize, it.seats.len() + it.waiting.len());
}

fn check_what_the_room_sees(it: &Snapshot) {
    let room = &it.desk.room;
    if it.settings.awards.is_some() {
        let text = format!("{room:?}");
        assert!(text.split("Money(").skip(1).all(|amount| amount.starts_with("0)")), "the room sees no money: {text}");
    }
}

fn check_views(night: &Night, it: &Snapshot) {
    let (mtt, room) = (night.mtt(), &it.desk.room);
    assert!((MILLISECOND..=room.clock.length).contains(&room.clock.left.left(night.now)));
    assert_eq!(mtt.listing(night.now).status, room.status);
    assert_eq!(mtt.preview_settings(&it.settings).refusal, None);
    if !room.status.is_over() && room.floor.deal.is_none() {
        assert_eq!(mtt.preview_settings(&it.settings).payouts, mtt.payouts(), "the settings preview the real prizes");
    }

    let seats: Vec<_> = it.seat_views().collect();
    let shown = seats.iter().filter_map(|view| Some((view.occupant.as_ref()?.player.id, view.seat)));
    assert!(room.status.is_over() || it.seats == shown.collect(), "the tables show everyone");
    assert_eq!(seats.iter().filter(|view| view.awaited.is_some()).count(), it.moves.len(), "and every move");

    assert!(!night.story().is_empty(), "every step has a label");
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
            PlayerAction::MarkAway => Away { player },
            PlayerAction::MarkBack => Back { player },
            PlayerAction::Forfeit => Forfeit { player, stack: None },
            PlayerAction::Unregister => Unregister { player },
            PlayerAction::VoidEntry => VoidEntry { player },
            PlayerAction::CorrectFinish => correct(Correction::Remove { player }),
            PlayerAction::Rebuy => rebuy(player),
            PlayerAction::AddOn => add_on(player),
            PlayerAction::VoidRebuy => VoidRebuy { player },
            PlayerAction::VoidAddOn => VoidAddOn { player },
            PlayerAction::BonusChips => BonusChips { players: Some(vec![player]), chips: Chips(1) },
            PlayerAction::Lock => lock(player),
            PlayerAction::Unlock => Unlock { player },
            PlayerAction::Penalize => Penalize { player, chips: Some(Chips(0)), rounds: Some(1) },
            PlayerAction::EndPenalty => EndPenalty { player },
            PlayerAction::Disqualify => Disqualify { player, stack: None },
            // The others need more than a player.
            _ => continue,
        };
        // Which corrections a deal allows depends on the correction.
        let refusal = night.decide(&command).err();
        let is_by_deal = action == PlayerAction::CorrectFinish && refusal == Some(MttRefusal::DealStands);
        assert!(refusal.is_none() || is_by_deal, "{action:?} was offered: {refusal:?}");
    }
}
