//! The way of one command: decide, store, and only then apply.

use std::collections::{BTreeSet, HashSet};

use gyoji_rules::mtt::{Command, Context, Event, PlaceChange};
use gyoji_rules::{Entry, Instant, Page, PlayerId, Slice};
use gyoji_store::{GameId, Player, PlayerDetails};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::games::Look;
use crate::{Club, Problem, Result, text};

const MAX_LIST_NAMES: u32 = 25_000;

/// How a command is given.
#[derive(Debug, Default, Clone, Copy)]
pub struct Terms {
    /// Stands in for the present, as when a night kept on paper is entered afterwards.
    pub at: Option<Instant>,
    /// Seat people even if they are still playing in another tournament.
    pub despite_other_games: bool,
}

impl Club {
    /// Returns the new revision, as do the other commands here.
    pub fn play(&mut self, id: GameId, command: &Command, terms: Terms) -> Result<u32> {
        if let Command::Register { players } = command {
            let look = self.look(id)?;
            players.iter().try_for_each(|&player| look.check_knows(player))?;
        }
        self.play_with_newcomers(id, command, terms, Vec::new())
    }

    /// Adds someone to the club and registers them, even if a player of that name exists.
    pub fn register_stranger(&mut self, id: GameId, name: &str, terms: Terms) -> Result<u32> {
        let circle = self.look(id)?.game.circle;
        let stranger =
            self.roster.number(circle, vec![PlayerDetails { name: text::name(name)?, ..Default::default() }]);
        let players = stranger.iter().map(|player| player.id).collect();
        self.play_with_newcomers(id, &Command::Register { players }, terms, stranger)
    }

    /// Registers one name a line, as one command. Those who have entered are passed over, so pasting twice adds nobody.
    pub fn register_list(&mut self, id: GameId, list: &str, terms: Terms) -> Result<u32> {
        let lines = || list.split(['\n', '\r']).filter(|line| !text::identity(line).is_empty());
        if lines().nth(MAX_LIST_NAMES as usize).is_some() {
            return Err(Problem::ListTooLong { max: MAX_LIST_NAMES }.into());
        }
        let Look { game, mtt, roster, .. } = self.look(id)?;
        let (mut seen, mut listed, mut strangers) = (HashSet::new(), Vec::new(), Vec::new());
        for line in lines() {
            if let Some((first, _)) = line.trim().split_once('\t') {
                return Err(Problem::ListHasColumns { text: text::name(first)? }.into());
            }
            let name = text::name(line)?;
            if !seen.insert(text::identity(&name)) {
                return Err(Problem::NameListedTwice { text: name }.into());
            }
            match roster.named(game.circle, &name) {
                [] => {
                    listed.push(None);
                    strangers.push(PlayerDetails { name, ..Default::default() });
                }
                namesakes if namesakes.iter().any(|&player| mtt.has_entered(player)) => {}
                &[regular] => listed.push(Some(regular)),
                _ => return Err(Problem::NameAmbiguous { text: name }.into()),
            }
        }
        if listed.is_empty() && !seen.is_empty() {
            return Err(Problem::EveryoneEntered.into());
        }
        let strangers = roster.number(game.circle, strangers);
        let mut new_ids = strangers.iter().map(|player| player.id);
        let players = listed.into_iter().filter_map(|regular| regular.or_else(|| new_ids.next())).collect();
        self.play_with_newcomers(id, &Command::Register { players }, terms, strangers)
    }

    pub fn undo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        let look = self.look(id)?;
        let (at, entry) = (look.moment(at)?, look.game.record.undo()?);
        self.commit(id, at, entry, Vec::new())
    }

    pub fn redo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        let look = self.look(id)?;
        let (at, entry) = (look.moment(at)?, look.game.record.redo()?);
        self.commit(id, at, entry, Vec::new())
    }

    /// Whose place or prize a command would change. It changes nothing.
    pub fn preview(&mut self, id: GameId, command: &Command, slice: Slice) -> Result<Page<PlaceChange>> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let events = self.decide(&look, command, look.now)?;
        Ok(look.mtt.place_changes(&events, look.roster, look.now, slice))
    }

    pub(crate) fn play_with_newcomers(
        &mut self,
        id: GameId,
        command: &Command,
        terms: Terms,
        newcomers: Vec<Player>,
    ) -> Result<u32> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let at = look.moment(terms.at)?;
        let events = self.decide(&look, command, at)?;
        if !terms.despite_other_games {
            self.check_not_playing_elsewhere(&look, &events)?;
        }
        self.commit(id, at, Entry::Did { events }, newcomers)
    }

    fn decide(&self, look: &Look, command: &Command, now: Instant) -> Result<Vec<Event>> {
        let tables_elsewhere: BTreeSet<u32> = self.beside(look).flat_map(|other| other.mtt.tables_in_use()).collect();
        let mut rng = match self.seed {
            Some(seed) => seeded_rng(seed, look.game.record.revision()),
            None => StdRng::from_rng(&mut rand::rng()),
        };
        let context = Context { now, rng: &mut rng, seeded: self.seed.is_some(), tables_elsewhere: &tables_elsewhere };
        Ok(look.mtt.decide(command, context)?)
    }

    fn check_not_playing_elsewhere(&self, look: &Look, events: &[Event]) -> Result<()> {
        let seated: Vec<PlayerId> = events.iter().flat_map(Event::newly_seated).collect();
        for other in self.beside(look) {
            let mut both = seated.iter().filter(|&&player| other.mtt.is_playing(player));
            if let Some(&player) = both.next() {
                let count = both.fold(1, |count, _| count + 1);
                return Err(Problem::PlayingElsewhere { player, tournament: other.row.name.clone(), count }.into());
            }
        }
        Ok(())
    }

    fn commit(&mut self, id: GameId, at: Instant, entry: Entry<Event>, newcomers: Vec<Player>) -> Result<u32> {
        let now = self.now();
        let game = self.open.get_mut(&id).ok_or(Problem::UnknownGame { game: id })?;
        let revision = game.record.revision() + 1;
        self.store.append(id, revision, at, &entry, &newcomers)?;

        game.record.commit(at, entry);
        game.catch_up_to(at, now);
        newcomers.into_iter().for_each(|player| self.roster.put(player));
        self.list_if_over(id);
        self.note_change();
        Ok(revision)
    }
}

impl Look<'_> {
    /// The time of a command: the one given, unless it lies before the last command's, or else the present.
    pub(crate) fn moment(&self, given: Option<Instant>) -> Result<Instant> {
        match (given, self.game.record.last_at()) {
            (Some(given), Some(at)) if given < at => Err(Problem::BeforeLastCommand { at }.into()),
            _ => Ok(given.unwrap_or(self.now)),
        }
    }
}

/// A stream for each command, so that a script draws the same however it is split into runs.
fn seeded_rng(seed: u64, revision: u32) -> StdRng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..12].copy_from_slice(&revision.to_le_bytes());
    StdRng::from_seed(key)
}
