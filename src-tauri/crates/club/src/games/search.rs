//! The live screen's one search box.

use gyoji_rules::mtt::{Account, MttRefusal};
use gyoji_rules::poker::{PlayerAction, PokerGame, Seat, Standing};
use gyoji_rules::{AnyRefusal, ByGame, Names, Person, PlayerId};
use gyoji_store::{GameId, PlayerDetails, Presence};
use serde::Serialize;
use specta::Type;

use super::Games;
use super::snapshot::GameSnapshot;
use crate::roster::{Fit, Query, sort_page};
use crate::{Result, text};

const CANDIDATES_SHOWN: usize = 7;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Found {
    /// The likeliest first.
    pub candidates: Vec<Candidate>,
    pub more: bool,
    /// What was typed is likelier a new name than any of the candidates.
    pub is_stranger: bool,
    /// Once play has begun, the director types a name and Enter to bust someone, so registering someone needs a
    /// confirmation.
    pub confirms_entry: bool,
    /// What was typed is a table and a seat, such as `4-5`, and nobody sits there.
    pub empty_seat: Option<Seat>,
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
    /// The numbers of the further kinds of add-on that they could have now.
    pub add_on_kinds: Vec<u8>,
    pub cannot_enter: Option<AnyRefusal>,
}

impl Games<'_> {
    /// With `entered_only`, it looks among this game's players instead of the whole club. Someone archived is found
    /// only by their whole name, so that typing it makes no second record of them.
    pub fn find(&self, id: GameId, typed: &str, entered_only: bool) -> Result<Found> {
        let snapshot = self.snapshot(id)?;
        let (query, state, started) = (Query::new(typed), snapshot.state, snapshot.state.started_at().is_some());
        if let Some((seat, player)) = snapshot.seat_typed(typed) {
            let candidates = Vec::from_iter(player.map(|player| self.candidate(id, player)).transpose()?);
            let empty_seat = player.is_none().then_some(seat);
            return Ok(Found {
                candidates,
                more: false,
                is_stranger: player.is_none(),
                confirms_entry: false,
                empty_seat,
            });
        }
        // Before the start the director is registering people, and after it mostly busting them.
        let unlikelihood = |entered: Option<PlayerId>| match (started, entered) {
            (false, entered) => u8::from(entered.is_some()),
            (true, Some(player)) => u8::from(!state.is_playing(player)),
            (true, None) => 2,
        };
        let players = snapshot.roster.all_with_erased(snapshot.scope());
        // A capital begins a word: whoever types "Ian" does not mean Brian.
        let begins_word = typed.trim_start().starts_with(char::is_uppercase);
        let mut matches: Vec<_> = players
            .filter_map(|listed| {
                let (fit, own) = (query.fit(listed, snapshot.roster)?, listed.player.id);
                let entered = std::iter::once(&own)
                    .chain(snapshot.roster.merged_ids(own))
                    .find(|&&id| state.has_entered(id))
                    .copied();
                let presence = listed.profile.presence;
                let is_offered = presence == Presence::Active || (presence == Presence::Archived && fit == Fit::Whole);
                if entered.is_none() && (entered_only || !is_offered) {
                    return None;
                }
                let is_coincidence = begins_word && fit == Fit::Inside;
                // A whole name comes first, but in play not before someone still in whose name begins the same.
                let is_passed_over = started && (unlikelihood(entered) > 0 || fit == Fit::Inside);
                let likeness =
                    (is_passed_over, fit != Fit::Whole, unlikelihood(entered), fit, presence != Presence::Active);
                Some((is_coincidence, likeness, listed.sort_key(), entered.unwrap_or(own)))
            })
            .collect();
        sort_page(&mut matches, 0, CANDIDATES_SHOWN);
        let standings = snapshot.standings();
        let shown = matches.iter().take(CANDIDATES_SHOWN).map(|&(.., id)| id);
        let mut accounts = snapshot.accounts_of(shown.clone());
        let candidates = shown.map(|id| snapshot.candidate(id, &standings, accounts.remove(&id)));
        let is_stranger = matches.first().is_none_or(|&(is_coincidence, ..)| is_coincidence);
        Ok(Found {
            candidates: candidates.map(|candidate| self.with_other_flights(&snapshot, candidate)).collect(),
            more: matches.len() > CANDIDATES_SHOWN,
            is_stranger,
            confirms_entry: started,
            empty_seat: None,
        })
    }

    pub fn candidate(&self, id: GameId, player: PlayerId) -> Result<Candidate> {
        let snapshot = self.snapshot(id)?;
        snapshot.check_knows(player)?;
        let player = snapshot.entered_as(player).unwrap_or(player);
        let account = snapshot.accounts_of([player].into_iter()).remove(&player);
        Ok(self.with_other_flights(&snapshot, snapshot.candidate(player, &snapshot.standings(), account)))
    }

    /// Does not offer an entry that the event or another flight rules out.
    fn with_other_flights(&self, snapshot: &GameSnapshot, mut candidate: Candidate) -> Candidate {
        let refusal = match self.festival(snapshot) {
            Ok(Some(festival)) if snapshot.row.flight_of.is_some() => {
                festival.check_entries(snapshot.row.id.0, &[candidate.person.id].into()).err()
            }
            _ => self.awaits_flights(snapshot).then_some(MttRefusal::EnterAFlight),
        };
        let refusal = refusal.map(ByGame::Mtt);
        if refusal.is_some() && candidate.cannot_enter.is_none() {
            candidate.actions.retain(|action| !matches!(action, PlayerAction::Register | PlayerAction::ReEnter));
            candidate.cannot_enter = refusal;
        }
        candidate
    }
}

impl GameSnapshot<'_> {
    /// Once a tournament has tables, `4-5` is table 4, seat 5. Gives the seat, and who is in it.
    pub(super) fn seat_typed(&self, typed: &str) -> Option<(Seat, Option<PlayerId>)> {
        // A Japanese keyboard types the long vowel mark, or a minus, on the hyphen's key.
        let plain = text::identity(typed);
        let (table, seat) = plain.split_once(['-', '‐', '–', '−', 'ー'])?;
        let seat = Seat { table: table.parse().ok()?, seat: seat.parse().ok()? };
        let mtt = self.state.mtt().ok().filter(|mtt| !mtt.tables_in_use().is_empty())?;
        Some((seat, mtt.player_at(seat)))
    }
    fn standings(&self) -> Vec<Standing> {
        self.state.poker().map(PokerGame::standings).unwrap_or_default()
    }

    fn candidate(&self, player: PlayerId, standings: &[Standing], account: Option<Account>) -> Candidate {
        Candidate {
            person: self.person(player),
            details: self.roster.details(player),
            has_entered: self.state.has_entered(player),
            standing: standings.iter().find(|standing| standing.player == player).copied(),
            account,
            actions: self.state.poker().map(|poker| poker.actions(player, self.now)).unwrap_or_default(),
            add_on_kinds: self.state.mtt().map(|mtt| mtt.add_on_kinds_for(player, self.now)).unwrap_or_default(),
            cannot_enter: self.state.entry_refusal(Some(player), self.now),
        }
    }
}
