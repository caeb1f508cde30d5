//! A paper's ranks follow its players through the contest, also after the paper has been corrected.

use std::collections::{BTreeSet, HashMap};

use gyoji_rules::quiz::{Context, Event, Quiz, Status, Take};
use gyoji_rules::{Game, Inspect, Instant, PlayerId};
use gyoji_store::{GameId, RosterChange};

use crate::Result;
use crate::games::{Games, GamesMut};

impl GamesMut<'_> {
    /// For after a step in this game. It is made again after the next one, so a failure here loses nothing.
    pub(crate) fn renew_paper_ranks(&mut self, id: GameId) {
        for (round, now, events) in self.read().stale_paper_ranks(id).unwrap_or_default() {
            self.commit_alone::<Quiz>(round, now, events, RosterChange::default()).ok();
        }
    }
}

impl Games<'_> {
    /// Only a step in a paper, or in a round that has not started, calls for a look.
    fn stale_paper_ranks(&self, id: GameId) -> Result<Vec<(GameId, Instant, Vec<Event>)>> {
        let (snapshot, mut steps) = (self.snapshot(id)?, Vec::new());
        let matters = |quiz: &Quiz| quiz.settings().is_paper() || quiz.started_at().is_none();
        if snapshot.row.contest.is_none() || !snapshot.state.quiz().is_ok_and(matters) {
            return Ok(steps);
        }
        // The papers whose ranks each round hands on, and the ranks of those that are completed.
        let mut papers_of: HashMap<u32, BTreeSet<u32>> = HashMap::new();
        let mut ranks_in: HashMap<u32, HashMap<PlayerId, u32>> = HashMap::new();
        for (round, quiz) in self.rounds_with(snapshot.row) {
            let (id, now) = (round.row.id, round.now);
            let sources = quiz.origin().into_iter().flat_map(|origin| &origin.sources);
            let papers: BTreeSet<u32> = sources.filter_map(|it| papers_of.get(it)).flatten().copied().collect();
            let ranks: Option<Vec<_>> = papers.iter().map(|paper| ranks_in.get(paper)).collect();
            if let Some(ranks) = ranks.filter(|ranks| !ranks.is_empty()) {
                let rank_of =
                    |player| ranks.iter().filter_map(|it| it.get(&self.roster.survivor(player))).min().copied();
                let context = Context { now, others: &self.other_rounds(&round)? };
                steps.extend(quiz.renew_paper_ranks(rank_of, context).map(|events| (id, now, events)));
            }
            papers_of.insert(id.0, if quiz.settings().is_paper() { [id.0].into() } else { papers });
            if quiz.settings().is_paper() && quiz.status(now) == Status::Completed {
                let ranked = quiz.give(Take::Everyone).into_iter();
                let ranks = ranked.filter_map(|seed| Some((self.roster.survivor(seed.player), seed.paper_rank?)));
                ranks_in.insert(id.0, ranks.collect());
            }
        }
        Ok(steps)
    }
}
