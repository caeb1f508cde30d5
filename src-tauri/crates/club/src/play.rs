//! The way of one command: decide, store, and only then apply.

use std::collections::{BTreeSet, HashSet};

use gyoji_rules::poker::{Command, Context, PlaceChange};
use gyoji_rules::{Instant, Page, PlayerId, Slice};
use gyoji_store::{GameId, Player, PlayerDetails};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::games::{Look, OpenGame};
use crate::played::{Filing, Step};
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
        let Look { game, poker, roster, .. } = self.look(id)?;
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
                namesakes if namesakes.iter().any(|&player| poker.has_entered(player)) => {}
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
        let at = self.look(id)?.moment(at)?;
        self.commit(id, at, Step::Undo, false, Vec::new())
    }

    pub fn redo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        let at = self.look(id)?.moment(at)?;
        self.commit(id, at, Step::Redo, false, Vec::new())
    }

    /// Whose place or prize a command would change. It changes nothing.
    pub fn preview(&mut self, id: GameId, command: &Command, slice: Slice) -> Result<Page<PlaceChange>> {
        let Look { game, roster, now, .. } = self.look(id)?;
        // Seats may be drawn along the way, but no place or prize depends on them.
        let context = Context { now, rng: &mut rng(None, 0), seeded: false, tables_elsewhere: &BTreeSet::new() };
        Ok(game.record.preview(command, context, roster, slice)?)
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
        let now = look.moment(terms.at)?;
        let tables_elsewhere = &self.beside(&look).flat_map(|other| other.poker.tables_in_use()).collect();
        let rng = &mut rng(self.seed, look.game.record.revision());
        let context = Context { now, rng, seeded: self.seed.is_some(), tables_elsewhere };
        self.commit(id, now, Step::Do(command, context), !terms.despite_other_games, newcomers)
    }

    fn commit(
        &mut self,
        id: GameId,
        at: Instant,
        step: Step,
        minds_others: bool,
        newcomers: Vec<Player>,
    ) -> Result<u32> {
        // It leaves the map for a moment, so that the other games can be read while it changes.
        let mut game: OpenGame = self.open.remove(&id).ok_or(Problem::UnknownGame { game: id })?;
        let (circle, catalogue) = (game.circle, &self.catalogue);
        let mut others = self.open.iter().filter(|(_, other)| minds_others && other.circle == circle);
        let admit = |seated: &[PlayerId]| {
            others.try_for_each(|(other_id, other)| {
                let mut both = seated.iter().filter(|&&player| other.poker().is_playing(player));
                let Some(&player) = both.next() else { return Ok(()) };
                let tournament = catalogue.get(other_id).map(|it| it.row.name.clone()).unwrap_or_default();
                Err(Problem::PlayingElsewhere { player, tournament, count: both.fold(1, |count, _| count + 1) }.into())
            })
        };
        let taken =
            game.record.take(step, admit, Filing { store: &mut self.store, game: id, at, newcomers: &newcomers });
        let (revision, now) = (game.record.revision(), self.now());
        let game = self.open.entry(id).or_insert(game);
        taken?;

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

/// A cryptographic generator, keyed by the system. A seed gives a stream for each command instead, so that a script
/// draws the same however it is split into runs.
pub(crate) fn rng(seed: Option<u64>, revision: u32) -> StdRng {
    let Some(seed) = seed else { return StdRng::from_rng(&mut rand::rng()) };
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..12].copy_from_slice(&revision.to_le_bytes());
    StdRng::from_seed(key)
}
