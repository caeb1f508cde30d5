//! Registering people by their names, in a game of any kind.

use std::collections::HashSet;

use gyoji_import::{PastedName, RosterError, read_names};
use gyoji_rules::mtt::{CashAction, Paying};
use gyoji_rules::{Names, PlayerId, poker, quiz};
use gyoji_store::{Alongside, GameId, Player, PlayerDetails, Presence};

use crate::games::Look;
use crate::{Club, GameState, Problem, Result, Terms, text};

const MAX_LIST_NAMES: u32 = 25_000;

impl Club {
    /// Adds someone to the club and registers them, even if a player of that name exists.
    pub fn register_stranger(&mut self, id: GameId, name: &str, terms: Terms) -> Result<u32> {
        let stranger = self.stranger(id, name)?;
        self.register(id, stranger.iter().map(|player| player.id).collect(), terms, stranger)
    }

    /// For a tournament's entry that is not taken in the usual way.
    pub fn register_stranger_paying(&mut self, id: GameId, name: &str, paying: Paying, terms: Terms) -> Result<u32> {
        let stranger = self.stranger(id, name)?;
        let action = CashAction::Register { player: stranger[0].id, paying };
        self.play_with_newcomers(id, &poker::Command::Cash { action }, terms, stranger)
    }

    /// A list of one, who joins the club only if the command is accepted.
    fn stranger(&mut self, id: GameId, name: &str) -> Result<Vec<Player>> {
        let circle = self.look(id)?.game.circle;
        Ok(self.roster.number(circle, vec![PlayerDetails { name: text::name(name)?, ..Default::default() }]))
    }

    /// Registers one name a line, as one command. Those who have entered are passed over, so pasting twice adds nobody.
    pub fn register_list(&mut self, id: GameId, list: &str, terms: Terms) -> Result<u32> {
        let (pasted, look) = (pasted_names(list)?, self.look(id)?);
        let names = pasted.iter().map(|it| look.name_in(it)).collect::<Result<Vec<_>>>()?;
        // Names are resolved one by one, so a failure is about the last that was taken.
        let mut line = 0;
        let resolved = look.resolve(pasted.iter().zip(names).inspect(|(it, _)| line = it.line).map(|(_, name)| name));
        let (named, strangers) = resolved.map_err(|failure| failure.on_line(line))?;
        let is_in = |people: &&Vec<PlayerId>| people.iter().any(|&player| look.state.has_entered(player));
        let players: Vec<PlayerId> = named.iter().filter(|people| !is_in(people)).flatten().copied().collect();
        if players.is_empty() && !named.is_empty() {
            return Err(Problem::EveryoneEntered.into());
        }
        self.register(id, players.clone(), terms, strangers).inspect(|_| self.welcome_back(&players))
    }

    /// How many names `register_list` finds in it.
    pub fn count_names(list: &str) -> Result<u32> {
        Ok(pasted_names(list)?.len() as u32)
    }

    pub(crate) fn register(
        &mut self,
        id: GameId,
        players: Vec<PlayerId>,
        terms: Terms,
        newcomers: impl Into<Alongside>,
    ) -> Result<u32> {
        match self.look(id)?.state {
            GameState::Poker(_) => {
                self.play_with_newcomers(id, &poker::Command::Register { players }, terms, newcomers)
            }
            GameState::Quiz(_) => {
                self.score_with_newcomers(id, &quiz::Command::Register { players }, terms.at, newcomers)
            }
        }
    }
}

fn pasted_names(list: &str) -> Result<Vec<PastedName>> {
    if list.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).nth(MAX_LIST_NAMES as usize).is_some() {
        return Err(Problem::ListTooLong { max: MAX_LIST_NAMES }.into());
    }
    let names = read_names(list);
    match names.iter().find_map(|it| Some((it.line, it.name.split_once('\t')?.0))) {
        Some((line, first)) => {
            let failure =
                text::name(first).map_or_else(|failure| failure, |text| Problem::ListHasColumns { text }.into());
            Err(failure.on_line(line))
        }
        None => Ok(names),
    }
}

impl Look<'_> {
    /// A member's name is taken as it stands, even if it is "1. FC Köln" or "Total".
    fn name_in<'t>(&self, PastedName { line, name, whole_line, is_odd }: &'t PastedName) -> Result<&'t str> {
        let is_known = |name| !self.roster.named(self.game.circle, name).is_empty();
        if whole_line != name && is_known(whole_line) {
            Ok(whole_line)
        } else if *is_odd && !is_known(name) {
            Err(RosterError::RosterMaybeNoPlayer { line: *line, text: text::name(name)? }.into())
        } else {
            Ok(name)
        }
    }

    /// For each name, those of that name in the game, or else the club's one player of that name, or else a stranger.
    /// Someone archived is taken only if nobody else has the name. The strangers are numbered, but not yet in the club.
    pub(crate) fn resolve<'t>(
        &self,
        names: impl Iterator<Item = &'t str>,
    ) -> Result<(Vec<Vec<PlayerId>>, Vec<Player>)> {
        let (mut seen, mut known, mut strangers) = (HashSet::new(), Vec::new(), Vec::new());
        let mut regulars = HashSet::new();
        for name in names {
            let name = text::name(name)?;
            if !seen.insert(text::identity(&name)) {
                return Err(Problem::NameListedTwice { text: name }.into());
            }
            let mut namesakes = self.roster.named(self.game.circle, &name);
            let everyone = namesakes.iter().copied().chain(self.shown_as(&name));
            let mut entered: Vec<PlayerId> = everyone.filter_map(|player| self.entered_as(player)).collect();
            entered.dedup();
            let is_active = |&player: &PlayerId| self.roster.presence(player) == Presence::Active;
            if namesakes.iter().any(is_active) {
                namesakes.retain(is_active);
            }
            known.push(match &namesakes[..] {
                _ if !entered.is_empty() => Some(entered),
                &[regular] if regulars.insert(regular) => Some(vec![regular]),
                // Two spellings that were merged are one person.
                [_] => return Err(Problem::NameListedTwice { text: name }.into()),
                [] => {
                    strangers.push(PlayerDetails { name, ..Default::default() });
                    None
                }
                _ => return Err(Problem::NameAmbiguous { text: name }.into()),
            });
        }
        let strangers = self.roster.number(self.game.circle, strangers);
        let mut new_ids = strangers.iter().map(|player| vec![player.id]);
        Ok((known.into_iter().filter_map(|known| known.or_else(|| new_ids.next())).collect(), strangers))
    }

    /// Who goes by this name in a quiz: one chosen for it, or a namesake's with its affiliation.
    fn shown_as(&self, name: &str) -> Option<PlayerId> {
        let identity = text::identity(name);
        let is_chosen = |player: &PlayerId| self.game.shown_names.contains_key(player);
        let mut players =
            self.state.quiz().ok()?.players().filter(|player| is_chosen(player) || self.roster.has_namesake(*player));
        players.find(|&player| text::identity(&self.person(player).name) == identity)
    }
}
