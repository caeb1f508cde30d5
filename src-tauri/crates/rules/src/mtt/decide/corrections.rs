//! Corrections to who went out, when, and who knocked them out.

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, Mtt, MttRefusal};
use crate::people::check_list;
use crate::poker::{Correction, Seat};
use crate::{PlayerId, Refusal, count};

impl Mtt {
    fn check_out(&self, player: PlayerId) -> Decision {
        self.entrant(player).and(ensure(self.is_out(player), Refusal::StillPlaying { player }))?;
        self.check_not_out_in_flight(player)
    }
}

impl PendingEvents<'_, '_> {
    /// Seating is never replayed, since people have really moved: it changes from now.
    pub(super) fn correct(&mut self, correction: Correction) -> Decision {
        let (returning, leaving) = self.check_correction(correction)?;
        self.emit(Event::Corrected { correction });
        // Looked up first, because the table may close with the one who leaves.
        let old_seat = returning.and_then(|player| self.seating.old_seat_if_free(player));
        // In a shootout the seat from an earlier round would be at someone else's table.
        let round = returning.and_then(|player| self.mtt.exits.of(player)?.round);
        let is_earlier_round = round.is_some_and(|round| round < count(self.mtt.rounds.0.len()));
        let old_seat =
            if is_earlier_round { leaving.and_then(|player| self.seating.seat_of(player)) } else { old_seat };
        if let Some(player) = leaving {
            self.reseat(Event::Unseated { player });
        }
        if let Some(player) = returning {
            self.seat_again(player, old_seat);
        }
        self.check_deal_holds()?;
        self.clear_impossible_knockouts();
        self.settle_field();
        Ok(())
    }

    /// They have chips, so they are seated even if that takes a table more than the limit.
    pub(super) fn seat_again(&mut self, player: PlayerId, old_seat: Option<Seat>) {
        match old_seat {
            Some(seat) => self.reseat(Event::Seated { player, seat }),
            None => self.seat_newcomer(player),
        }
    }

    pub(super) fn break_tie(&mut self, best_first: &[PlayerId]) -> Decision {
        check_list(best_first.iter().copied())?;
        for &player in best_first {
            self.mtt.entrant(player).and(ensure(self.mtt.is_out(player), Refusal::StillPlaying { player }))?;
        }
        let is_the_tie =
            |tie: Vec<PlayerId>| tie.len() == best_first.len() && best_first.iter().all(|it| tie.contains(it));
        ensure(best_first.len() > 1 && self.mtt.exits.best_first().any(is_the_tie), MttRefusal::NotOneTie)?;
        self.emit(Event::Regrouped {
            groups: best_first.iter().rev().map(|&player| vec![player]).collect(),
            by_hand: true,
        });
        self.clear_impossible_knockouts();
        self.settle_field();
        Ok(())
    }

    pub(super) fn set_knockout(&mut self, player: PlayerId, entry: Option<u32>, by: &[PlayerId]) -> Decision {
        let mtt = self.mtt;
        mtt.entrant(player)?;
        let index = match entry {
            Some(entry) => mtt.exits.index_of_entry(player, entry).ok_or(MttRefusal::NoSuchExit { player }),
            None => mtt.exits.latest_index(player).ok_or(Refusal::StillPlaying { player }.into()),
        }?;
        ensure(!mtt.exits.all()[index].is_in_flight, MttRefusal::CorrectInFlight { player })?;
        check_list(by.iter().copied().chain([player]))?;
        by.iter().try_for_each(|&winner| mtt.entrant(winner).map(drop))?;
        ensure(mtt.exits.all()[index].by != by, Refusal::NothingToChange)?;

        let mut exits = mtt.exits.clone();
        exits.set_knockout(index, by);
        if let Some((_, player)) = exits.impossible_knockouts(&mtt.field).into_iter().find(|&(at, _)| at == index) {
            return Err(MttRefusal::WasAlreadyOut { player });
        }
        self.emit(Event::KnockoutSet { player, by: by.to_vec(), exit: Some(count(index)) });
        self.settle_field();
        Ok(())
    }

    /// Follows a change to the order of exits. Nobody is then named for those knockouts, so the desk asks again.
    pub(super) fn clear_impossible_knockouts(&mut self) {
        if self.mtt.exits.all().iter().all(|exit| exit.by.is_empty()) {
            return;
        }
        let Mtt { exits, field, .. } = self.so_far();
        for (index, _) in exits.impossible_knockouts(&field) {
            let (player, exit) = (exits.all()[index].player, Some(count(index)));
            self.emit(Event::KnockoutSet { player, by: Vec::new(), exit });
        }
    }

    /// Who comes back to a table, and who leaves one.
    fn check_correction(&self, correction: Correction) -> Result<(Option<PlayerId>, Option<PlayerId>), MttRefusal> {
        let mtt = self.mtt;
        mtt.check_started()?;
        match correction {
            Correction::GiveTo { player, other } => {
                mtt.check_out(player)?;
                check_list([player, other])?;
                mtt.entrant(other).and(mtt.check_not_out_in_flight(other))?;
                if mtt.is_out(other) {
                    Ok((None, None))
                } else {
                    mtt.seat_of(other).and(Ok((Some(player), Some(other))))
                }
            }
            Correction::Reorder { player, other, .. } => {
                mtt.check_out(player)?;
                check_list([player, other])?;
                mtt.check_out(other)?;
                Ok((None, None))
            }
            Correction::Insert { player, other, .. } => {
                mtt.seat_of(player).and(mtt.check_out(other))?;
                ensure(self.seating.len() > 1, Refusal::NobodyWouldBeLeft)?;
                Ok((None, Some(player)))
            }
            Correction::Remove { player } => mtt.check_out(player).and(Ok((Some(player), None))),
        }
    }
}
