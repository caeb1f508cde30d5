//! Registering people by their names, in a game of any kind.

use std::collections::{HashMap, HashSet};

use gyoji_import::{PastedName, RosterError, read_names};
use gyoji_rules::mtt::MttCommand;
use gyoji_rules::poker::{Paying, Seat};
use gyoji_rules::{AnyCommand, Names, PlayerId};
use gyoji_store::{GameId, Player, PlayerDetails, Presence, RosterChange};

use super::command_options::CommandOptions;
use super::snapshot::GameSnapshot;
use super::{Games, GamesMut};
use crate::{Problem, Result, text};

const MAX_LIST_NAMES: u32 = 25_000;

impl Games<'_> {
    /// One new player, who joins the club only if the command is accepted.
    fn stranger(&self, id: GameId, name: &str) -> Result<Vec<Player>> {
        let (snapshot, scope) = (self.snapshot(id)?, self.snapshot(id)?.scope());
        if let Some((Seat { table, seat }, None)) = snapshot.seat_typed(name) {
            return Err(Problem::SeatEmpty { table, seat }.into());
        }
        Ok(self.roster.assign_ids(scope, vec![PlayerDetails { name: text::name(name)?, ..Default::default() }]))
    }
}

impl GamesMut<'_> {
    /// Adds someone to the club and registers them, even if a player of that name exists.
    pub fn register_stranger(&mut self, id: GameId, name: &str, options: CommandOptions) -> Result<u32> {
        let stranger = self.read().stranger(id, name)?;
        self.register(id, stranger.iter().map(|player| player.id).collect(), options, stranger)
    }

    /// For a tournament's entry that is not taken in the usual way.
    pub fn register_stranger_paying(
        &mut self,
        id: GameId,
        name: &str,
        paying: Option<Paying>,
        kind: Option<u8>,
        options: CommandOptions,
    ) -> Result<u32> {
        let stranger = self.read().stranger(id, name)?;
        let command = MttCommand::Register { player: stranger[0].id, paying, kind };
        self.play_with_newcomers(id, command, options, stranger)
    }

    /// Registers one name a line, as one command. Those who have entered are passed over, so pasting twice adds nobody.
    pub fn register_list(&mut self, id: GameId, list: &str, options: CommandOptions) -> Result<u32> {
        let (pasted, snapshot) = (pasted_names(list)?, self.read().snapshot(id)?);
        let names = pasted.iter().map(|it| snapshot.name_in(it)).collect::<Result<Vec<_>>>()?;
        // Names are resolved one by one, so a failure is about the last that was taken.
        let mut line = 0;
        let resolved =
            snapshot.resolve(pasted.iter().zip(names).inspect(|(it, _)| line = it.line).map(|(_, name)| name));
        let (named, strangers) = resolved.map_err(|failure| failure.on_line(line))?;
        let is_in = |people: &&Vec<PlayerId>| people.iter().any(|&player| snapshot.state.has_entered(player));
        let players: Vec<PlayerId> = named.iter().filter(|people| !is_in(people)).flatten().copied().collect();
        if players.is_empty() && !named.is_empty() {
            return Err(Problem::EveryoneEntered.into());
        }
        self.register(id, players.clone(), options, strangers).inspect(|_| self.roster.unarchive(self.shared, &players))
    }

    pub(crate) fn register(
        &mut self,
        id: GameId,
        players: Vec<PlayerId>,
        options: CommandOptions,
        newcomers: impl Into<RosterChange>,
    ) -> Result<u32> {
        let command = AnyCommand::register_list(self.read().snapshot(id)?.state, players);
        self.play_with_newcomers(id, command, options, newcomers)
    }
}

/// How many names [`GamesMut::register_list`] finds in it.
pub fn count_names(list: &str) -> Result<u32> {
    Ok(pasted_names(list)?.len() as u32)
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

impl GameSnapshot<'_> {
    /// Checks those who are to be entered, and gives each person one id: the one that the game has, or else the first
    /// given. The rules know only ids, and can then tell that someone is entering twice.
    pub(super) fn admit<'p>(&self, players: impl IntoIterator<Item = &'p mut PlayerId>) -> Result<Vec<PlayerId>> {
        let mut ids = HashMap::new();
        for player in players {
            self.check_knows(*player)?;
            let entered = self.entered_as(*player);
            if entered.is_none() {
                self.roster.check_not_erased(*player)?;
            }
            *player = *ids.entry(self.roster.survivor(*player)).or_insert(entered.unwrap_or(*player));
        }
        Ok(ids.into_keys().collect())
    }

    /// A member's name is taken as it stands, even if it is "1. FC Köln" or "Total".
    fn name_in<'t>(&self, PastedName { line, name, whole_line, is_odd }: &'t PastedName) -> Result<&'t str> {
        let is_known = |name| !self.roster.named(self.scope(), name).is_empty();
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
    pub(super) fn resolve<'t>(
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
            let mut namesakes = self.roster.named(self.scope(), &name);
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
        let strangers = self.roster.assign_ids(self.scope(), strangers);
        let mut new_ids = strangers.iter().map(|player| vec![player.id]);
        Ok((known.into_iter().filter_map(|known| known.or_else(|| new_ids.next())).collect(), strangers))
    }

    /// Who goes by this name in a quiz: one chosen for it, or a namesake's with its affiliation.
    fn shown_as(&self, name: &str) -> Option<PlayerId> {
        let identity = text::identity(name);
        let is_chosen = |player: &PlayerId| self.shown_names().contains_key(player);
        let mut players =
            self.state.quiz().ok()?.players().filter(|player| is_chosen(player) || self.roster.has_namesake(*player));
        players.find(|&player| text::identity(&self.person(player).name) == identity)
    }
}
