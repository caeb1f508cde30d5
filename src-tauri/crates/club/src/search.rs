//! The live screen's one search box.

use gyoji_rules::mtt::Account;
use gyoji_rules::poker::{PlayerAction, Poker, Standing};
use gyoji_rules::{Names, Person, PlayerId, Refusal};
use gyoji_store::{GameId, PlayerDetails};
use serde::Serialize;
use specta::Type;

use crate::games::Look;
use crate::roster::Listed;
use crate::text::{Searchable, folded};
use crate::{Club, Result};

const CANDIDATES_SHOWN: usize = 7;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Found {
    /// The likeliest first.
    pub candidates: Vec<Candidate>,
    pub more: bool,
    /// What was typed is likelier a new name than any of the candidates.
    pub is_stranger: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Candidate {
    pub person: Person,
    pub details: PlayerDetails,
    pub has_entered: bool,
    /// In a poker game that they have entered.
    pub standing: Option<Standing>,
    /// In a multi-table tournament that they have entered.
    pub account: Option<Account>,
    pub actions: Vec<PlayerAction>,
    pub cannot_enter: Option<Refusal>,
}

/// The closest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Whole,
    Beginning,
    LaterWord,
    Inside,
}

pub(crate) struct Query(String);

impl Query {
    pub(crate) fn new(typed: &str) -> Self {
        Self(folded(typed))
    }

    pub(crate) fn fit(&self, listed: &Listed) -> Option<Fit> {
        let fit = |Searchable { text, word_starts }: &Searchable| match text.find(&self.0)? {
            0 if text.len() == self.0.len() && !text.is_empty() => Some(Fit::Whole),
            0 => Some(Fit::Beginning),
            _ if word_starts.iter().any(|&start| text[start..].starts_with(&self.0)) => Some(Fit::LaterWord),
            _ => Some(Fit::Inside),
        };
        [&listed.name, &listed.reading].into_iter().filter_map(fit).min()
    }
}

impl Club {
    /// With `entered_only`, it looks among this game's players instead of the whole club.
    pub fn find(&mut self, id: GameId, typed: &str, entered_only: bool) -> Result<Found> {
        let look = self.look(id)?;
        let (query, state, started) = (Query::new(typed), look.state, look.state.started_at().is_some());
        // Before the start the director is registering people, and after it mostly busting them.
        let unlikelihood = |player| match (started, state.has_entered(player)) {
            (false, entered) => u8::from(entered),
            (true, true) => u8::from(!state.is_playing(player)),
            (true, false) => 2,
        };
        let players = look.roster.of(look.game.circle).filter(|it| !entered_only || state.has_entered(it.player.id));
        // A capital begins a word: whoever types "Ian" does not mean Brian.
        let begins_word = typed.trim_start().starts_with(char::is_uppercase);
        let mut matches: Vec<_> = players
            .filter_map(|listed| {
                let fit = query.fit(listed)?;
                let is_chance = begins_word && fit == Fit::Inside;
                Some((is_chance, fit != Fit::Whole, unlikelihood(listed.player.id), fit, listed.sort_key()))
            })
            .collect();
        matches.sort_unstable();
        let standings = look.standings();
        let shown = matches.iter().take(CANDIDATES_SHOWN).map(|&(.., (_, id))| id);
        let mut accounts = look.accounts_of(shown.clone());
        let candidates = shown.map(|id| look.candidate(id, &standings, accounts.remove(&id)));
        let is_stranger = matches.first().is_none_or(|&(is_chance, ..)| is_chance);
        Ok(Found { candidates: candidates.collect(), more: matches.len() > CANDIDATES_SHOWN, is_stranger })
    }

    pub fn candidate(&mut self, id: GameId, player: PlayerId) -> Result<Candidate> {
        let look = self.look(id)?;
        look.check_knows(player)?;
        Ok(look.candidate(player, &look.standings(), look.accounts_of([player].into_iter()).remove(&player)))
    }
}

impl Look<'_> {
    fn standings(&self) -> Vec<Standing> {
        self.state.poker().map(Poker::standings).unwrap_or_default()
    }

    fn candidate(&self, player: PlayerId, standings: &[Standing], account: Option<Account>) -> Candidate {
        Candidate {
            person: self.person(player),
            details: self.roster.details(player),
            has_entered: self.state.has_entered(player),
            standing: standings.iter().find(|standing| standing.player == player).copied(),
            account,
            actions: self.state.poker().map(|poker| poker.actions(player, self.now)).unwrap_or_default(),
            cannot_enter: self.state.check_entry(Some(player), self.now).err(),
        }
    }
}
