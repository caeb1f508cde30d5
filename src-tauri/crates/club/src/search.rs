//! The live screen's one search box.

use gyoji_rules::mtt::Account;
use gyoji_rules::poker::{PlayerAction, Poker, Standing};
use gyoji_rules::{Names, Person, PlayerId, Refusal};
use gyoji_store::{GameId, PlayerDetails, Presence};
use serde::Serialize;
use specta::Type;

use crate::games::Look;
use crate::roster::{Listed, Roster};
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
    /// Once play has begun, a name and Enter is the habit for a bust, and must not also register someone.
    pub confirms_entry: bool,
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

    /// The names of records that were merged into theirs find them too.
    pub(crate) fn fit(&self, listed: &Listed, roster: &Roster) -> Option<Fit> {
        let own = self.fit_of_record(listed);
        if roster.merged_ids(listed.player.id).is_empty() {
            return own;
        }
        roster.merged_into(listed.player.id).filter_map(|record| self.fit_of_record(record)).chain(own).min()
    }

    pub(crate) fn fits_a_label(&self, listed: &Listed) -> bool {
        listed.labels.contains(self.0.as_str())
    }

    fn fit_of_record(&self, record: &Listed) -> Option<Fit> {
        match (self.fit_in(&record.name), self.fit_in(&record.reading)) {
            (Some(name), Some(reading)) => Some(name.min(reading)),
            (name, reading) => name.or(reading),
        }
    }

    /// `contains` is quick on short texts, where `find` spends longer preparing than searching.
    fn fit_in(&self, Searchable { text, word_starts }: &Searchable) -> Option<Fit> {
        let typed = self.0.as_str();
        if text.starts_with(typed) {
            Some(if text.len() == typed.len() && !text.is_empty() { Fit::Whole } else { Fit::Beginning })
        } else if !text.contains(typed) {
            None
        } else if word_starts.iter().any(|&start| text[start..].starts_with(typed)) {
            Some(Fit::LaterWord)
        } else {
            Some(Fit::Inside)
        }
    }
}

/// Puts in place only the `count` items from `first` on, in time that is linear in the rest.
pub(crate) fn sort_only<T: Ord>(items: &mut [T], first: usize, count: usize) {
    if first >= items.len() {
        return;
    }
    if first > 0 {
        items.select_nth_unstable(first);
    }
    let rest = &mut items[first..];
    let page = if count < rest.len() { rest.select_nth_unstable(count).0 } else { rest };
    page.sort_unstable();
}

impl Club {
    /// With `entered_only`, it looks among this game's players instead of the whole club. Someone archived is found
    /// only by their whole name, so that typing it makes no second record of them.
    pub fn find(&mut self, id: GameId, typed: &str, entered_only: bool) -> Result<Found> {
        let look = self.look(id)?;
        let (query, state, started) = (Query::new(typed), look.state, look.state.started_at().is_some());
        // Before the start the director is registering people, and after it mostly busting them.
        let unlikelihood = |entered: Option<PlayerId>| match (started, entered) {
            (false, entered) => u8::from(entered.is_some()),
            (true, Some(player)) => u8::from(!state.is_playing(player)),
            (true, None) => 2,
        };
        let players = look.roster.with_the_erased(look.game.circle);
        // A capital begins a word: whoever types "Ian" does not mean Brian.
        let begins_word = typed.trim_start().starts_with(char::is_uppercase);
        let mut matches: Vec<_> = players
            .filter_map(|listed| {
                let (fit, own) = (query.fit(listed, look.roster)?, listed.player.id);
                let entered = std::iter::once(&own)
                    .chain(look.roster.merged_ids(own))
                    .find(|&&id| state.has_entered(id))
                    .copied();
                let presence = listed.profile.presence;
                let is_offered = presence == Presence::Active || (presence == Presence::Archived && fit == Fit::Whole);
                if entered.is_none() && (entered_only || !is_offered) {
                    return None;
                }
                let is_chance = begins_word && fit == Fit::Inside;
                // A whole name comes first, but in play not before someone still in whose name begins the same.
                let is_passed_over = started && (unlikelihood(entered) > 0 || fit == Fit::Inside);
                let likeness =
                    (is_passed_over, fit != Fit::Whole, unlikelihood(entered), fit, presence != Presence::Active);
                Some((is_chance, likeness, listed.sort_key(), entered.unwrap_or(own)))
            })
            .collect();
        sort_only(&mut matches, 0, CANDIDATES_SHOWN);
        let standings = look.standings();
        let shown = matches.iter().take(CANDIDATES_SHOWN).map(|&(.., id)| id);
        let mut accounts = look.accounts_of(shown.clone());
        let candidates = shown.map(|id| look.candidate(id, &standings, accounts.remove(&id)));
        let is_stranger = matches.first().is_none_or(|&(is_chance, ..)| is_chance);
        Ok(Found {
            candidates: candidates.collect(),
            more: matches.len() > CANDIDATES_SHOWN,
            is_stranger,
            confirms_entry: started,
        })
    }

    pub fn candidate(&mut self, id: GameId, player: PlayerId) -> Result<Candidate> {
        let look = self.look(id)?;
        look.check_knows(player)?;
        let player = look.entered_as(player).unwrap_or(player);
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
