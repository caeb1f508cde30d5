//! The live screen's one search box.

use gyoji_rules::mtt::{PlayerAction, Standing};
use gyoji_rules::{Names, Person, PlayerId, Refusal};
use gyoji_store::{GameId, PlayerDetails};
use serde::Serialize;
use specta::Type;

use crate::games::Look;
use crate::roster::Listed;
use crate::text::folded;
use crate::{Club, Result};

const CANDIDATES_SHOWN: usize = 7;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Found {
    /// The likeliest first.
    pub candidates: Vec<Candidate>,
    pub more: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Candidate {
    pub person: Person,
    pub details: PlayerDetails,
    /// `None` if they have not entered.
    pub standing: Option<Standing>,
    pub actions: Vec<PlayerAction>,
    pub cannot_enter: Option<Refusal>,
}

/// The closest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Whole,
    Beginning,
    Inside,
}

pub(crate) struct Query(String);

impl Query {
    pub(crate) fn new(typed: &str) -> Self {
        Self(folded(typed))
    }

    pub(crate) fn fit(&self, listed: &Listed) -> Option<Fit> {
        let fit = |text: &String| match text.find(&self.0)? {
            0 if text.len() == self.0.len() && !text.is_empty() => Some(Fit::Whole),
            0 => Some(Fit::Beginning),
            _ => Some(Fit::Inside),
        };
        [&listed.folded_name, &listed.folded_reading].into_iter().filter_map(fit).min()
    }
}

impl Club {
    /// With `entered_only`, it looks among this game's players instead of the whole club.
    pub fn find(&mut self, id: GameId, typed: &str, entered_only: bool) -> Result<Found> {
        let look = self.look(id)?;
        let (query, mtt, started) = (Query::new(typed), look.mtt, look.mtt.started_at().is_some());
        // Before the start the director is registering people, and after it mostly busting them.
        let unlikelihood = |player| match (started, mtt.has_entered(player)) {
            (false, entered) => u8::from(entered),
            (true, true) => u8::from(!mtt.is_playing(player)),
            (true, false) => 2,
        };
        let players = look.roster.of(look.game.circle).filter(|it| !entered_only || mtt.has_entered(it.player.id));
        let mut matches: Vec<_> = players
            .filter_map(|listed| {
                let fit = query.fit(listed)?;
                Some((fit != Fit::Whole, unlikelihood(listed.player.id), fit, listed.sort_key()))
            })
            .collect();
        matches.sort_unstable();
        let standings = mtt.standings();
        let candidates = matches.iter().take(CANDIDATES_SHOWN).map(|&(.., (_, id))| look.candidate(id, &standings));
        Ok(Found { candidates: candidates.collect(), more: matches.len() > CANDIDATES_SHOWN })
    }

    pub fn candidate(&mut self, id: GameId, player: PlayerId) -> Result<Candidate> {
        let look = self.look(id)?;
        look.check_knows(player)?;
        Ok(look.candidate(player, &look.mtt.standings()))
    }
}

impl Look<'_> {
    fn candidate(&self, player: PlayerId, standings: &[Standing]) -> Candidate {
        Candidate {
            person: self.roster.person(player),
            details: self.roster.details(player),
            standing: standings.iter().find(|standing| standing.player == player).copied(),
            actions: self.mtt.actions(player, self.now),
            cannot_enter: self.mtt.check_entry(Some(player), self.now).err(),
        }
    }
}
