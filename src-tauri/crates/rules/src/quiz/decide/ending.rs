//! Ending a round, and settling who qualifies.

use super::Decided;
use crate::people::check_list;
use crate::quiz::event::Fact;
use crate::quiz::refusal::ensure;
use crate::quiz::{Ending, Quiz, QuizRefusal, Status, TieBreaker};
use crate::{Instant, PlayerId, Refusal, count};

impl Quiz {
    pub(super) fn end(&self, now: Instant) -> Decided {
        if self.round.awaits_last_question(now) && self.round.settings.sets.is_none() {
            return Ok(vec![Fact::QuestionDropped, Fact::Ended { ending: Ending::TimeLimit }]);
        }
        self.check_under_way(now)?;
        Ok(vec![Fact::Ended { ending: Ending::ByHand }])
    }

    pub(super) fn reopen(&self, now: Instant) -> Decided {
        ensure(self.round.ending(now) == Some(Ending::ByHand), QuizRefusal::NotEndedByHand)?;
        Ok(vec![Fact::Reopened])
    }

    pub(super) fn break_tie(&self, by: &TieBreaker, now: Instant) -> Decided {
        let open = self.round.tie_while(self.status(now)).ok_or(QuizRefusal::NoTie)?;
        let by = &match by {
            TieBreaker::Hand { players } => {
                TieBreaker::Hand { players: players.iter().map(|&player| self.round.competitor_of(player)).collect() }
            }
            other => other.clone(),
        };
        match by {
            TieBreaker::EarlierRank => ensure(self.round.earlier_ranks_settle(&open), QuizRefusal::EarlierRanksTied)?,
            TieBreaker::SuddenDeath => {
                self.check_buzzer()?;
                ensure(open.sudden_death.is_none(), Refusal::NothingToChange)?;
            }
            TieBreaker::Hand { players } => {
                check_list(players.iter().copied())?;
                players
                    .iter()
                    .try_for_each(|&player| ensure(open.players.contains(&player), QuizRefusal::NotInTie { player }))?;
                ensure(count(players.len()) == open.places, QuizRefusal::ChooseExactly { count: open.places })?;
            }
        }
        // The row on the desk may have been read in part, so sudden death gets a new one.
        let needs_new_row = *by == TieBreaker::SuddenDeath && self.round.reading.is_on_desk;
        let drops = needs_new_row || self.round.awaits_last_question(now);
        Ok(after_dropping(drops, Fact::TieBroken { tie: open.as_stored(), by: by.clone() }))
    }

    pub(super) fn change_qualifiers(&self, add: Option<PlayerId>, remove: Option<PlayerId>, now: Instant) -> Decided {
        match self.status(now) {
            Status::Completed => {}
            Status::Tied | Status::SuddenDeath => return Err(QuizRefusal::TieNeedsBreaking),
            _ => return Err(QuizRefusal::RoundNotFinished),
        }
        check_list(add.into_iter().chain(remove))?;
        let ranking = self.round.ranking();
        let qualifies = |player| {
            let placed = ranking.0.iter().find(|placed| placed.player == player);
            placed.map(|placed| placed.qualifies).ok_or(Refusal::NotRegistered { player })
        };
        add.map_or(Ok(()), |player| ensure(!qualifies(player)?, QuizRefusal::AlreadyQualified { player }))?;
        remove.map_or(Ok(()), |player| ensure(qualifies(player)?, QuizRefusal::NotQualified { player }))?;
        Ok(after_dropping(self.round.awaits_last_question(now), Fact::QualifiersChanged { add, remove }))
    }
}

fn after_dropping(drops_question: bool, fact: Fact) -> Vec<Fact> {
    drops_question.then_some(Fact::QuestionDropped).into_iter().chain([fact]).collect()
}
