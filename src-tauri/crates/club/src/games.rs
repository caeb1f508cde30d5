//! Creating, opening and deleting games.

use gyoji_rules::mtt::{FloorAction, Heads, Mtt, Settings};
use gyoji_rules::poker::{Command, Listing, Poker};
use gyoji_rules::sng::{GameResult, Ladder, RatingScale};
use gyoji_rules::{Instant, Names, Person, PlayerId, Record, Span};
use gyoji_store::{GameId, GameRow, ShownNames, StoredGame};

use crate::cash::Proposal;
use crate::played::{GameListing, GameState, Played};
use crate::pulse::{Gap, Glance};
use crate::roster::{Circle, Roster};
use crate::{Club, Problem, Result, Terms, text};

/// What is known of every game without opening it.
pub(crate) struct Catalogued {
    pub(crate) row: GameRow,
    /// Of a game that is over. One that has none and is not open could not be read.
    pub(crate) listing: Option<GameListing>,
}

impl Catalogued {
    pub(crate) fn poker_listing(&self) -> Option<&Listing> {
        self.listing.as_ref()?.poker()
    }

    /// For the ladder, which knows each person by one id.
    fn result(&self, roster: &Roster) -> Option<GameResult> {
        let result = self.poker_listing()?.sit_and_go?.result?;
        Some(GameResult { players: result.players.map(|player| roster.survivor(player)), ..result })
    }
}

pub(crate) struct OpenGame {
    pub(crate) record: Played,
    pub(crate) circle: Circle,
    pub(crate) shown_names: ShownNames,
    /// How far the game's time is ahead of the club's. After the computer's time was set back, a game runs on from
    /// its last event instead of standing still.
    pub(crate) ahead: Span,
    pub(crate) proposal: Option<Proposal>,
    pub(crate) gap: Option<Gap>,
    /// As of the last pulse, to tell what deserves a sound.
    pub(crate) last_look: Option<(Instant, Glance)>,
}

impl OpenGame {
    pub(crate) fn catch_up_to(&mut self, reached: Instant, now: Instant) {
        self.ahead = self.ahead.max(reached - now);
    }
}

/// An open game with all that a view of it needs.
pub(crate) struct Look<'a> {
    pub(crate) row: &'a GameRow,
    pub(crate) game: &'a OpenGame,
    pub(crate) state: GameState<'a>,
    pub(crate) roster: &'a Roster,
    /// In the game's time.
    pub(crate) now: Instant,
}

impl<'a> Look<'a> {
    pub(crate) fn poker(&self) -> Result<Poker<'a>> {
        Ok(self.state.poker()?)
    }

    /// The time of a command: the one given, unless it lies before the last command's, or else the present.
    pub(crate) fn moment(&self, given: Option<Instant>) -> Result<Instant> {
        match (given, self.game.record.last_at()) {
            (Some(given), Some(at)) if given < at => Err(Problem::BeforeLastCommand { at }.into()),
            _ => Ok(given.unwrap_or(self.now)),
        }
    }

    /// A demo knows only its own players, and other games know none of those.
    pub(crate) fn check_knows(&self, id: PlayerId) -> Result<()> {
        let is_known = self.roster.get(id).is_some_and(|listed| listed.player.demo_game == self.game.circle);
        if is_known { Ok(()) } else { Err(Problem::UnknownPlayer { id }.into()) }
    }
}

impl Names for Look<'_> {
    fn person(&self, id: PlayerId) -> Person {
        self.game.shown_names.get(&id).map_or_else(|| self.roster.person(id), |name| Person { id, name: name.clone() })
    }

    fn affiliation(&self, id: PlayerId) -> String {
        self.roster.get(id).map(|listed| listed.player.details.affiliation.clone()).unwrap_or_default()
    }
}

impl Club {
    pub fn create_tournament(&mut self, name: &str, settings: Settings) -> Result<GameId> {
        self.create(name, settings, false)
    }

    /// A tournament with a head count and no names, with its clock already running.
    pub fn start_clock(&mut self, name: &str, settings: Settings, players: u32) -> Result<GameId> {
        let id = self.create(name, settings.for_head_count(players)?, false)?;
        let change = Heads { entries: players.cast_signed(), ..Heads::default() };
        self.play(id, &Command::Floor { action: FloorAction::CountHeads { change } }, Terms::default()).inspect_err(
            |_| {
                // If even this fails, an empty tournament is left, and can be deleted by hand.
                self.delete_game(id).ok();
            },
        )?;
        Ok(id)
    }

    pub fn rename_game(&mut self, id: GameId, name: &str) -> Result<()> {
        let name = text::name(name)?;
        let catalogued = self.catalogue.get_mut(&id).ok_or(Problem::UnknownGame { game: id })?;
        self.store.rename_game(id, &name)?;
        catalogued.row.name = name;
        self.note_change();
        Ok(())
    }

    /// For good: this is outside undo.
    pub fn delete_game(&mut self, id: GameId) -> Result<()> {
        self.check_game_exists(id)?;
        self.leave_rows_to_contest(id)?;
        self.store.delete_game(id)?;
        self.catalogue.remove(&id);
        self.open.remove(&id);
        self.ladder.set(id.0, None);
        self.roster.forget_demo(id);
        self.note_change();
        Ok(())
    }

    pub(crate) fn create(&mut self, name: &str, settings: Settings, is_demo: bool) -> Result<GameId> {
        settings.validate()?;
        let row = self.create_row::<Mtt>(name, &settings, is_demo)?;
        Ok(self.catalogue_new(row, Played::Mtt(Record::new(settings).into())))
    }

    pub(crate) fn create_row<G: StoredGame>(&mut self, name: &str, setup: &G::Setup, is_demo: bool) -> Result<GameRow> {
        Ok(self.store.create_game::<G>(text::name(name)?, self.now(), is_demo, setup)?)
    }

    pub(crate) fn catalogue_new(&mut self, row: GameRow, record: Played) -> GameId {
        let id = row.id;
        self.catalogue.insert(id, Catalogued { row, listing: None });
        self.keep_open(id, record, ShownNames::new());
        self.note_change();
        id
    }

    /// Opens every game that is not known to be over. One that cannot be read does not stop the others.
    pub(crate) fn read_catalogue(&mut self) -> Result<()> {
        for (row, listing) in self.store.games()? {
            let (id, is_listed) = (row.id, listing.is_some());
            self.catalogue.insert(id, Catalogued { row, listing });
            if !is_listed && self.load(id).is_ok() && self.list_if_over(id) {
                self.open.remove(&id);
            }
        }
        self.rate_afresh(self.store.rating_scale()?);
        Ok(())
    }

    pub(crate) fn rate_afresh(&mut self, scale: RatingScale) {
        let results = self.catalogue.iter().filter_map(|(id, game)| Some((id.0, game.result(&self.roster)?)));
        self.ladder = Ladder::new(scale, results);
    }

    pub(crate) fn load(&mut self, id: GameId) -> Result<()> {
        let catalogued = self.catalogue.get(&id).ok_or(Problem::UnknownGame { game: id })?;
        if !self.open.contains_key(&id) {
            let record = Played::read(&self.store, &catalogued.row)
                .map_err(|error| Problem::GameUnreadable { detail: error.to_string() })?;
            self.keep_open(id, record, self.store.shown_names(id)?);
        }
        Ok(())
    }

    pub(crate) fn look(&mut self, id: GameId) -> Result<Look<'_>> {
        self.load(id)?;
        self.look_at_open(id)
    }

    pub(crate) fn look_at_open(&self, id: GameId) -> Result<Look<'_>> {
        let (catalogued, game) =
            self.catalogue.get(&id).zip(self.open.get(&id)).ok_or(Problem::UnknownGame { game: id })?;
        Ok(Look {
            row: &catalogued.row,
            game,
            state: game.record.state(),
            roster: &self.roster,
            now: self.now() + game.ahead,
        })
    }

    /// Of any game that can be read, over or not.
    pub(crate) fn listing_of(&self, game: GameId) -> Option<GameListing> {
        let listed = self.catalogue.get(&game)?.listing.clone();
        listed.or_else(|| self.look_at_open(game).ok().map(|look| look.state.listing(look.now)))
    }

    /// The games that are not over, oldest first.
    pub(crate) fn live(&self) -> impl Iterator<Item = Look<'_>> {
        self.open.keys().filter_map(|&id| self.look_at_open(id).ok()).filter(|look| !look.state.is_over(look.now))
    }

    /// The other live poker games that share this one's room and players. A demo shares them with none.
    pub(crate) fn beside<'a>(&'a self, look: &'a Look) -> impl Iterator<Item = (&'a GameRow, Poker<'a>)> {
        let others = self.live().filter(|other| other.row.id != look.row.id && other.game.circle == look.game.circle);
        others.filter_map(|other| Some((other.row, other.poker().ok()?)))
    }

    /// Returns whether the game is over and cached, and so need not stay open.
    pub(crate) fn list_if_over(&mut self, id: GameId) -> bool {
        let Ok(look) = self.look_at_open(id) else { return false };
        let listing = look.state.is_over(look.now).then(|| look.state.listing(look.now));
        let (revision, placings) = (look.game.record.revision(), look.placings());
        // Only a cache: if this fails, the next start finds it stale and opens the game instead.
        let is_cached =
            listing.as_ref().is_some_and(|it| self.store.cache_listing(id, revision, it, &placings).is_ok());
        if let Some(catalogued) = self.catalogue.get_mut(&id) {
            catalogued.listing = listing;
            self.ladder.set(id.0, catalogued.result(&self.roster));
        }
        is_cached
    }

    fn check_game_exists(&self, id: GameId) -> Result<()> {
        if self.catalogue.contains_key(&id) { Ok(()) } else { Err(Problem::UnknownGame { game: id }.into()) }
    }

    fn keep_open(&mut self, id: GameId, record: Played, shown_names: ShownNames) {
        let circle = self.catalogue.get(&id).is_some_and(|catalogued| catalogued.row.is_demo).then_some(id);
        let mut game =
            OpenGame { record, circle, shown_names, ahead: Span::ZERO, proposal: None, gap: None, last_look: None };
        if let Some(last_at) = game.record.last_at() {
            game.catch_up_to(last_at, self.now());
        }
        self.open.insert(id, game);
    }
}
