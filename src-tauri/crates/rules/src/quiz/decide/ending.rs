//! Ending a round, and settling who qualifies.

use super::Decided;
use crate::people::check_list;
use crate::quiz::event::Fact;
use crate::quiz::{Ending, Quiz, Status, TieBreaker};
use crate::refusal::ensure;
use crate::{Instant, PlayerId, Refusal, count};

impl Quiz {
    pub(super) fn end(&self, now: Instant) -> Decided {
        self.check_under_way(now)?;
        Ok(vec![Fact::Ended { ending: Ending::ByHand }])
    }

    pub(super) fn reopen(&self, now: Instant) -> Decided {
        ensure(self.round.ending(now) == Some(Ending::ByHand), Refusal::NotEndedByHand)?;
        Ok(vec![Fact::Reopened])
    }

    pub(super) fn break_tie(&self, by: &TieBreaker, now: Instant) -> Decided {
        let open = self.round.tie_while(self.status(now)).ok_or(Refusal::NoTie)?;
        let tie = self.round.tie_by_scores().ok_or(Refusal::NoTie)?;
        let by = match by {
            TieBreaker::EarlierRank => {
                ensure(self.round.earlier_ranks_settle(&tie), Refusal::EarlierRanksTied)?;
                TieBreaker::EarlierRank
            }
            TieBreaker::SuddenDeath => {
                self.check_buzzer()?;
                ensure(!open.is_sudden_death, Refusal::NothingToChange)?;
                TieBreaker::SuddenDeath
            }
            TieBreaker::Hand { players } => {
                check_list(players.iter().copied())?;
                players
                    .iter()
                    .try_for_each(|&player| ensure(open.players.contains(&player), Refusal::NotInTie { player }))?;
                ensure(count(players.len()) == open.places, Refusal::ChooseExactly { count: open.places })?;
                // Places that sudden death has already given stay given.
                let placed = self.round.ranking().0.into_iter().map(|placed| placed.player);
                let ahead =
                    placed.filter(|player| tie.players.contains(player)).take((tie.places - open.places) as usize);
                TieBreaker::Hand { players: ahead.chain(players.iter().copied()).collect() }
            }
        };
        Ok(vec![Fact::TieBroken { tie, by }])
    }

    pub(super) fn change_qualifiers(&self, add: Option<PlayerId>, remove: Option<PlayerId>, now: Instant) -> Decided {
        match self.status(now) {
            Status::Completed => {}
            Status::Tied | Status::SuddenDeath => return Err(Refusal::TieNeedsBreaking),
            _ => return Err(Refusal::RoundNotFinished),
        }
        check_list(add.into_iter().chain(remove))?;
        let ranking = self.round.ranking();
        let qualifies = |player| {
            let placed = ranking.0.iter().find(|placed| placed.player == player);
            placed.map(|placed| placed.qualifies).ok_or(Refusal::NotRegistered { player })
        };
        add.map_or(Ok(()), |player| ensure(!qualifies(player)?, Refusal::AlreadyQualified { player }))?;
        remove.map_or(Ok(()), |player| ensure(qualifies(player)?, Refusal::NotQualified { player }))?;
        Ok(vec![Fact::QualifiersChanged { add, remove }])
    }
}
