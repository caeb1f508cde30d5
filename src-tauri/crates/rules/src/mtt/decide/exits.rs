//! Players' chips, their going out, and corrections to that.

use super::{Decision, Draft};
use crate::mtt::Event;
use crate::people::check_list;
use crate::poker::{Bust, Correction, MAX_STACK, StackCount, check_stack};
use crate::refusal::ensure;
use crate::{Chips, PlayerId, Refusal, count};

impl Draft<'_, '_> {
    pub(super) fn eliminate(&mut self, busts: &[Bust]) -> Decision {
        self.mtt.check_started()?;
        check_list(busts.iter().map(|bust| bust.player))?;
        let seats = busts.iter().map(|bust| self.mtt.seat_of(bust.player)).collect::<Result<Vec<_>, _>>()?;
        busts.iter().try_for_each(|bust| check_stack(bust.player, bust.stack, MAX_STACK))?;
        ensure(count(busts.len()) < self.seating.len(), Refusal::NobodyWouldBeLeft)?;

        // Stacks rank a hand only if it was played at one table and every stack is known.
        let one_table = seats.windows(2).all(|pair| pair[0].table == pair[1].table);
        let ranked = one_table && busts.iter().all(|bust| bust.stack.is_some());
        let rank = |bust: &Bust| bust.stack.filter(|_| ranked);
        let mut worst_first = busts.to_vec();
        worst_first.sort_by_key(rank);
        let mut ahead = self.seating.len();
        for tied in worst_first.chunk_by(|one, other| rank(one) == rank(other)) {
            ahead -= count(tied.len());
            self.emit(Event::Eliminated { players: tied.iter().map(|bust| bust.player).collect(), place: ahead + 1 });
        }
        busts.iter().for_each(|bust| self.reseat(Event::Unseated { player: bust.player }));
        self.settle_field();
        Ok(())
    }

    pub(super) fn forfeit(&mut self, player: PlayerId, stack: Option<Chips>) -> Decision {
        let mtt = self.mtt;
        mtt.check_started()?;
        mtt.seat_of(player)?;
        let in_play = mtt.chips_in_play();
        check_stack(player, stack, in_play)?;
        let chips = stack.or(mtt.stacks.of(player)).unwrap_or(mtt.average_stack()).min(in_play);
        self.emit(Event::Forfeited { player, place: self.seating.len(), chips });
        self.reseat(Event::Unseated { player });
        self.settle_field();
        Ok(())
    }

    /// Seating is never replayed, since people have really moved: it changes from now.
    pub(super) fn correct(&mut self, correction: Correction) -> Decision {
        let (returning, leaving) = self.check_correction(correction)?;
        self.emit(Event::Corrected { correction });
        // Looked up first, because the table may close with the one who leaves.
        let old_seat = returning.and_then(|player| self.seating.old_seat_if_free(player));
        if let Some(player) = leaving {
            self.reseat(Event::Unseated { player });
        }
        match (returning, old_seat) {
            (Some(player), Some(seat)) => self.reseat(Event::Seated { player, seat }),
            (Some(player), None) => self.seat_newcomer(player),
            (None, _) => {}
        }
        self.settle_field();
        Ok(())
    }

    /// Who comes back to a table, and who leaves one.
    fn check_correction(&self, correction: Correction) -> Result<(Option<PlayerId>, Option<PlayerId>), Refusal> {
        let mtt = self.mtt;
        let check_out = |player| mtt.entrant(player).and(ensure(mtt.is_out(player), Refusal::StillPlaying { player }));
        mtt.check_started()?;
        match correction {
            Correction::GiveTo { player, other } => {
                check_out(player).and(check_list([player, other])).and(mtt.entrant(other))?;
                Ok(if mtt.is_out(other) { (None, None) } else { (Some(player), Some(other)) })
            }
            Correction::Reorder { player, other, .. } => {
                check_out(player).and(check_list([player, other])).and(check_out(other))?;
                Ok((None, None))
            }
            Correction::Insert { player, other, .. } => {
                mtt.seat_of(player).and(check_out(other))?;
                ensure(self.seating.len() > 1, Refusal::NobodyWouldBeLeft)?;
                Ok((None, Some(player)))
            }
            Correction::Remove { player } => check_out(player).and(Ok((Some(player), None))),
        }
    }

    pub(super) fn set_away(&mut self, player: PlayerId, away: bool) -> Decision {
        self.mtt.seat_of(player)?;
        ensure(self.mtt.away_since.contains_key(&player) != away, Refusal::NothingToChange)?;
        self.emit(Event::AwaySet { player, away });
        Ok(())
    }

    pub(super) fn count_chips(&mut self, counts: &[StackCount]) -> Decision {
        check_list(counts.iter().map(|count| count.player))?;
        for &StackCount { player, stack } in counts {
            self.mtt.seat_of(player)?;
            check_stack(player, stack, MAX_STACK)?;
        }
        self.emit(Event::ChipsCounted { counts: counts.to_vec() });
        Ok(())
    }
}
