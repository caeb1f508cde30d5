//! A club in a folder of its own, which can be restarted and made to wait.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

pub(crate) use gyoji_club::rules::deal_methods::DealMethod;
pub(crate) use gyoji_club::rules::mtt::MttCommand::{self as Command, *};
pub(crate) use gyoji_club::rules::mtt::*;
pub(crate) use gyoji_club::rules::poker::*;
pub(crate) use gyoji_club::rules::quiz::{Quiz, QuizCommand};
pub(crate) use gyoji_club::rules::sng::{Sng, SngCommand, SngRefusal};
pub(crate) use gyoji_club::rules::*;
pub(crate) use gyoji_club::*;
use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::TempDir;

/// 19:00 UTC.
pub(crate) const EVENING: Instant = Instant(1_799_521_200_000);
pub(crate) const ALL: Slice = Slice { offset: 0, limit: u32::MAX };
pub(crate) const NOW: CommandOptions =
    CommandOptions { at: None, despite_other_games: false, despite_open_entries: false };

pub(crate) fn minutes(minutes: u32) -> Span {
    Span::minutes(minutes)
}

/// The defaults, at a buy-in of 1,000 and with any number of players.
pub(crate) fn usual() -> Settings {
    Settings { buy_in: Money(1_000), min_players: 2, max_players: 25_000, ..Settings::default() }
}

pub(crate) fn register(player: PlayerId) -> Command {
    Register { player, paying: None, kind: None }
}

pub(crate) fn eliminate(players: &[PlayerId]) -> Command {
    Eliminate(Hand::of(players.iter().copied()))
}

pub(crate) fn details(name: &str, reading: &str, affiliation: &str) -> PlayerDetails {
    PlayerDetails { name: name.into(), reading: reading.into(), affiliation: affiliation.into(), ..Default::default() }
}

pub(crate) fn fail_every_write(club: &Venue, table: &str) {
    for write in ["INSERT", "UPDATE", "DELETE"] {
        club.execute(&format!(
            "CREATE TRIGGER fail_{write}_{table} BEFORE {write} ON {table} BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        ));
    }
}

pub(crate) fn is_storage_failure<T>(result: Result<T, Failure>) -> bool {
    matches!(result, Err(Failure::Problem(Problem::StorageFailed { detail })) if detail.contains("disk full"))
}

pub(crate) struct Venue {
    /// `None` only during a restart.
    club: Option<Club>,
    folder: TempDir,
    time: Arc<AtomicI64>,
    seed: Option<u64>,
    /// The time of the last beat, and the games that were then in play.
    heard: (Instant, Vec<(GameId, Pane)>),
}

impl Venue {
    pub(crate) fn new() -> Self {
        Self::seeded(Some(0))
    }

    pub(crate) fn seeded(seed: Option<u64>) -> Self {
        Self::open(TempDir::new().unwrap(), seed)
    }

    pub(crate) fn from_dump(sql: &str) -> Self {
        let folder = TempDir::new().unwrap();
        Connection::open(folder.path().join("gyoji.sqlite")).unwrap().execute_batch(sql).unwrap();
        Self::open(folder, None)
    }

    fn open(folder: TempDir, seed: Option<u64>) -> Self {
        let mut venue =
            Self { club: None, folder, time: Arc::new(AtomicI64::new(EVENING.0)), seed, heard: (EVENING, Vec::new()) };
        venue.club = Some(venue.open_club().unwrap());
        venue
    }

    pub(crate) fn open_club(&self) -> Result<Club, Failure> {
        let time = Arc::clone(&self.time);
        Club::open(self.folder.path(), Box::new(move || Instant(time.load(Ordering::Relaxed))), self.seed)
    }

    pub(crate) fn restart(&mut self) {
        self.restart_after(Span::ZERO);
    }

    /// As the app does it, with the last-seen times passed through the preferences.
    pub(crate) fn restart_after(&mut self, closed_for: Span) {
        self.restart_with_the_time_changed(Span::ZERO, closed_for);
    }

    /// The computer's time was changed by `moved` while the app ran, which only the next launch takes up.
    pub(crate) fn restart_with_the_time_changed(&mut self, moved: Span, closed_for: Span) {
        let preferences = serde_json::to_string(&self.games().last_seen(self.now() + moved)).unwrap();
        self.club = None;
        self.heard.1.clear();
        self.jump(moved + closed_for);
        self.club = Some(self.open_club().unwrap());
        self.games_mut().resume_from(&serde_json::from_str::<Vec<LastSeen>>(&preferences).unwrap());
    }

    pub(crate) fn backups(&self) -> Backups {
        Backups::of(self.folder.path())
    }

    /// As the app does it.
    pub(crate) fn apply(&mut self, restoration: Restoration) -> Restored {
        self.club = None;
        let restored = restoration.apply().unwrap();
        self.club = Some(self.open_club().unwrap());
        restored
    }

    pub(crate) fn while_closed<T>(&mut self, work: impl FnOnce(&Self) -> T) -> T {
        self.club = None;
        let outcome = work(self);
        self.club = Some(self.open_club().unwrap());
        outcome
    }

    /// Time passes with the app awake. Returns the sounds.
    pub(crate) fn watch(&mut self, span: Span) -> Vec<Cue> {
        let (end, mut cues) = (self.now() + span, self.beat());
        while self.now() < end {
            let now = self.now();
            let boundaries = self.heard.1.iter().filter_map(|(_, pane)| pane.next_boundary(now));
            self.jump(boundaries.fold(end.min(now + Span::seconds(1)), Instant::min) - now);
            cues.extend(self.beat());
        }
        cues
    }

    /// Returns the sounds on waking.
    pub(crate) fn sleep(&mut self, span: Span) -> Vec<Cue> {
        self.beat();
        self.jump(span);
        self.beat()
    }

    /// One beat of the app's heartbeat. Returns the sounds since the last.
    pub(crate) fn beat(&mut self) -> Vec<Cue> {
        self.games_mut().tick();
        let (now, pane) = (self.now(), |id| self.games().pane(id).ok());
        let cues = self.heard.1.iter().filter_map(|(id, earlier)| pane(*id)?.cue(now, earlier, self.heard.0)).collect();
        self.heard = (now, self.games().live().iter().filter_map(|game| Some((game.id, pane(game.id)?))).collect());
        cues
    }

    pub(crate) fn jump(&self, span: Span) {
        self.time.fetch_add(span.0, Ordering::Relaxed);
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// A second connection, behind the club's back.
    pub(crate) fn database(&self) -> Connection {
        Connection::open(self.path("gyoji.sqlite")).unwrap()
    }

    pub(crate) fn execute(&self, sql: &str) {
        self.database().execute_batch(sql).unwrap();
    }

    pub(crate) fn rows(&self, table: &str) -> Vec<Vec<Value>> {
        let database = self.database();
        let mut query = database.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = query.column_count();
        let rows = query.query_map([], |row| (0..columns).map(|column| row.get(column)).collect()).unwrap();
        rows.map(Result::unwrap).collect()
    }

    pub(crate) fn disk(&self) -> [Vec<Vec<Value>>; 5] {
        ["games", "record", "listings", "players", "templates"].map(|table| self.rows(table))
    }

    pub(crate) fn add(&mut self, name: &str, reading: &str, affiliation: &str) -> PlayerId {
        self.players_mut().add(&[details(name, reading, affiliation)]).unwrap()[0].person.id
    }

    /// A file that leaves no doubt, into the club.
    pub(crate) fn import_players(&mut self, path: &Path) -> Result<ImportSummary, Failure> {
        let choices = ListChoices { kind: Some(ListKind::Players), ..ListChoices::default() };
        let pending = PendingImport::read(&ImportSource::File { path: path.into() }, &choices, &Progress::default())?;
        Ok(self.players_mut().import(&pending, &ImportPlan::default(), NOW)?.summary)
    }

    pub(crate) fn member_names(&self) -> Vec<String> {
        self.players().members().map(|member| member.person.name).collect()
    }

    pub(crate) fn empty_game(&mut self) -> GameId {
        self.games_mut().create::<Mtt>("Friday", usual()).unwrap()
    }

    /// With people who are new to the club.
    pub(crate) fn registered(&mut self, people: usize, settings: Settings) -> GameId {
        let game = self.games_mut().create::<Mtt>("Friday", settings).unwrap();
        let first = self.players().members().count() + 1;
        let list: Vec<String> = (first..first + people).map(|number| format!("Guest {number:04}")).collect();
        self.games_mut().register_list(game, &list.join("\n"), NOW).unwrap();
        game
    }

    pub(crate) fn running(&mut self, people: usize) -> GameId {
        let game = self.registered(people, usual());
        self.give(game, Start);
        game
    }

    /// The first to register won, the second was 2nd, and so on.
    pub(crate) fn finished(&mut self, people: usize) -> GameId {
        let game = self.running(people);
        for &player in self.entered(game)[1..].iter().rev() {
            self.give(game, eliminate(&[player]));
        }
        game
    }

    #[track_caller]
    pub(crate) fn give(&mut self, game: GameId, command: impl Into<AnyCommand>) {
        self.games_mut().play(game, command, NOW).unwrap();
    }

    pub(crate) fn mtt(&self, game: GameId) -> &Mtt {
        self.games().tournament(game, None).unwrap().0
    }

    pub(crate) fn view(&self, game: GameId) -> PokerView {
        self.games().poker_view(game).unwrap()
    }

    /// In order of registration.
    pub(crate) fn entered(&self, game: GameId) -> Vec<PlayerId> {
        self.mtt(game).standings().iter().map(|standing| standing.player).collect()
    }

    /// The level and the time left, as a window works them out.
    pub(crate) fn clock(&self, game: GameId) -> (Option<u32>, Span) {
        let PokerPane { ahead, room, .. } = self.games().poker_pane(game).unwrap();
        (room.clock.level, room.clock.left.left(self.now() + ahead))
    }
}

impl Deref for Venue {
    type Target = Club;
    fn deref(&self) -> &Club {
        self.club.as_ref().unwrap()
    }
}

impl DerefMut for Venue {
    fn deref_mut(&mut self) -> &mut Club {
        self.club.as_mut().unwrap()
    }
}

pub(crate) fn japanese() -> Language {
    "ja".parse().unwrap()
}
