//! One club's players, games and seasons. The desktop app and `gyoji-cli` both reach the data only through [`Club`].
//!
//! A command is decided by the rules, stored, and only then applied, so nothing is ever shown that is not on disk.
//!
//! The club is made of parts, one for each subject. `club.games()` reads the games and `club.games_mut()` changes them,
//! and likewise for the others. Each part imports only those before it in this list: `roster`, `branding`, `games`,
//! `templates`, `players`, `contests`, `seasons`, `past_nights`, `printing`, `backups`.

mod backups;
mod branding;
mod contests;
mod failure;
mod files;
mod games;
mod past_nights;
mod pictures;
mod players;
mod printing;
mod progress;
mod roster;
mod seasons;
mod shared;
mod sounds;
mod templates;
mod text;
mod time;

use std::path::{Path, PathBuf};

pub use gyoji_import::{
    DateOrder, LeftOut, ListChoices, ListColumn, ListField, ListKind, ListOutline, ListSetting, NightError, PasteError,
    RosterError, Separator, SkipReason,
};
pub use gyoji_rules as rules;
pub use gyoji_sheets::{ExportFormat, Paper, Picture, PictureError, QrCode, RecordKind, ResultsSummary};
pub use gyoji_store::{
    AdjustmentId, Author, BackedUp, Backup, BackupReason, CLUB_EXTENSION, Contents, ContestChoice, ContestId, Detail,
    DeviceId, GameId, GameKinds, ImportId, LOGS_FOLDER, LatestGame, PictureId, PictureRole, Placing, PlayerDetails,
    Presence, ProjectorFigure, QuestionSet, Remedy, Repaired, Replaced, Season, SeasonId, SeasonSettings, SecondFolder,
    SecondFolderState, SoundId, StoredAnswer, UnreadableGame,
};
pub use gyoji_words::{self as words, Language, Reader, Region};

pub use backups::{BackupList, Backups, Milestones, RecoveryOptions, Repair, Restoration, Restored};
pub use branding::{Brand, BrandChange, Branding, BrandingMut};
pub use contests::{
    Contest, ContestName, ContestRound, Contests, ContestsMut, Course, DealtGroup, DealtPlayer, HeadStartBand,
    NextRound, NextRoundChoices, RoundName, SuggestedRound, preview_questions,
};
pub use failure::{Explained, Failure, Problem};
pub use games::{
    AccountFilter, BagRow, Candidate, CommandOptions, Contender, Entrant, EntrantOrder, EntryLine, FieldChange, Found,
    GameLogo, GameSummary, GameView, Games, GamesMut, History, HouseTotal, LastSeen, LedgerPage, MarksPreview,
    NamedLine, NewIds, Pane, PhoneView, PokerPane, PokerPhoneView, PokerView, Pot, QuizHistory, QuizPane,
    QuizPhoneView, QuizView, Reading, RecordLine, RoundPlayed, RoundStandings, ScorePreview, SeatedPerson, SharedTable,
    SheetKind, Tick, ViewMoment, Whereabouts, count_names, try_multipliers,
};
pub use past_nights::{
    FileOutcome, FileStatus, ImportedNights, MatchedPerson, NightFate, NightLine, NightsPlan, NightsPreview,
    NightsReading, PastNights, PastNightsMut, PendingNights, PersonChoice, PersonFate, SeasonsPlan,
};
pub use players::{
    AlikeRows, Balance, Career, CareerFilter, CareerGame, GamesPlayed, ImportDoubt, ImportPlan, ImportPreview,
    ImportSource, ImportSummary, Imported, Member, MemberSearch, MergedRecord, Namesake, PastImport, PendingImport,
    PendingImportView, Players, PlayersMut, PreviewRow, Ranked, RatedGame, RowChoice, RowDoubt, RowFate, RowQuestion,
    TakenBack, read_portrait,
};
pub use printing::{Download, Export, ExportSubject, Printing, Printout, write_picture};
pub use progress::Progress;
pub use seasons::{
    AdjustmentLine, Amount, CountedGame, RecentScore, ScoredGame, SeasonGame, SeasonGameState, SeasonLine, SeasonPage,
    SeasonRow, SeasonStandings, Seasons, SeasonsMut,
};
pub use sounds::Samples;
pub use templates::{
    Template, TemplateFile, TemplateOf, TemplateOpened, TemplateOutcome, Templates, TemplatesMut, read_prizes,
    read_structure,
};
pub use text::name as checked_name;
pub use time::{TimeSource, computer_time, system_time};

use branding::BrandingState;
use games::GamesState;
use gyoji_rules::{Instant, Names};
use gyoji_store::{Store, StoreError};
use roster::Roster;
use seasons::SeasonsState;
use serde::Serialize;
use shared::Shared;

type Result<T> = std::result::Result<T, Failure>;

/// An open data folder. It holds each part's state, and lends each part what it needs.
pub struct Club {
    shared: Shared,
    roster: Roster,
    branding: BrandingState,
    games: GamesState,
    seasons: SeasonsState,
}

impl Club {
    /// A `seed` makes every draw repeatable.
    pub fn open(folder: &Path, time: TimeSource, seed: Option<u64>) -> Result<Self> {
        let mut shared = Shared::new(Store::open(folder)?, time);
        let (mut roster, branding) = (Roster::read(shared.store())?, BrandingState::read(shared.store())?);
        let games = GamesState::read(&mut shared, &mut roster, seed)?;
        // An erasure may have been cut short. If this fails too, the next start tries again.
        shared.store_without_edition().scrub().ok();
        printing::prune_sheets(folder, time::local(shared.now()).naive_local());
        Ok(Self { shared, roster, branding, games, seasons: SeasonsState::default() })
    }

    pub fn now(&self) -> Instant {
        self.shared.now()
    }

    /// Rises with every change, so that a window knows when to fetch its lists again.
    pub fn edition(&self) -> u32 {
        self.shared.edition()
    }

    pub fn players(&self) -> Players<'_> {
        Players::new(&self.shared, &self.roster, &self.games)
    }

    pub fn players_mut(&mut self) -> PlayersMut<'_> {
        PlayersMut::new(&mut self.shared, &mut self.roster, &mut self.branding, &mut self.games)
    }

    pub fn games(&self) -> Games<'_> {
        Games::new(&self.shared, &self.roster, &self.games)
    }

    pub fn games_mut(&mut self) -> GamesMut<'_> {
        GamesMut::new(&mut self.shared, &mut self.roster, &mut self.games)
    }

    pub fn templates(&self) -> Templates<'_> {
        Templates::new(self.shared.store(), self.games())
    }

    pub fn templates_mut(&mut self) -> TemplatesMut<'_> {
        TemplatesMut::new(&mut self.shared)
    }

    pub fn contests(&self) -> Contests<'_> {
        Contests::new(&self.shared, &self.roster, &self.games)
    }

    pub fn contests_mut(&mut self) -> ContestsMut<'_> {
        ContestsMut::new(&mut self.shared, &mut self.roster, &mut self.games)
    }

    pub fn seasons(&self) -> Seasons<'_> {
        Seasons::new(&self.shared, &self.roster, &self.games, &self.seasons)
    }

    pub fn seasons_mut(&mut self) -> SeasonsMut<'_> {
        SeasonsMut::new(&mut self.shared, &self.roster, &self.games, &self.seasons)
    }

    pub fn past_nights(&self) -> PastNights<'_> {
        PastNights::new(self.shared.store(), &self.roster)
    }

    pub fn past_nights_mut(&mut self) -> PastNightsMut<'_> {
        PastNightsMut::new(&mut self.shared, &mut self.roster, &mut self.games)
    }

    pub fn branding(&self) -> Branding<'_> {
        Branding::new(self.shared.store(), &self.branding)
    }

    pub fn branding_mut(&mut self) -> BrandingMut<'_> {
        BrandingMut::new(&mut self.shared, &mut self.branding)
    }

    pub fn printing(&self) -> Printing<'_> {
        Printing::new(self.now(), &self.roster, self.branding(), self.games(), self.players(), self.seasons())
    }

    pub fn backups(&self) -> Backups {
        Backups::new(self.shared.store().backups())
    }

    /// A player's picture, the logo or the background, as a `data:` address.
    pub fn picture(&self, id: PictureId) -> Result<Option<String>> {
        pictures::data_url(self.shared.store(), id)
    }

    /// Carries out a paired device's command, unless one with this id has been answered: see [`Self::first_answer`].
    /// What it changes, who gave it and its answer are one transaction, so no kill can come between them.
    pub fn carry_out_once<T: Serialize>(
        &mut self,
        author: &Author,
        id: &str,
        command: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.first_answer(author, id)?.is_some() {
            return Err(Problem::CalledOff.into());
        }
        let batch = self.shared.store_without_edition().begin_batch()?;
        self.shared.author = Some(author.clone());
        let outcome = command(self);
        self.shared.author = None;

        let json = match &outcome {
            Ok(reply) => serde_json::to_string(reply),
            Err(failure) => serde_json::to_string(&self.explain(failure.clone())),
        };
        let (store, is_refusal) = (self.shared.store_without_edition(), outcome.is_err());
        // A command that wrote nothing, such as opening a game, does no harm if it is repeated.
        let saved = if is_refusal || store.has_written_in(&batch) {
            let answer = json.map(|json| StoredAnswer { is_refusal, json }).map_err(StoreError::from);
            answer.and_then(|answer| store.save_answer(&command_key(author, id), &answer))
        } else {
            Ok(())
        };
        self.shared.end_batch(batch, saved)?;
        outcome
    }

    pub fn first_answer(&self, author: &Author, id: &str) -> Result<Option<StoredAnswer>> {
        Ok(self.shared.store().answer_to(&command_key(author, id))?)
    }

    /// After a transaction of several steps has failed, memory holds some of them. The club must then be opened again.
    pub fn is_ahead_of_disk(&self) -> bool {
        self.shared.is_ahead_of_disk()
    }

    /// Adds the name of the player whom the failure is about.
    pub fn explain(&self, failure: Failure) -> Explained {
        Explained { player_name: failure.player().map(|player| self.roster.person(player).name), failure }
    }

    /// For a program that ends without closing the club: `gyoji.sqlite` alone then holds all of it. If that fails, the
    /// write-ahead log beside it still has the rest.
    pub fn empty_log(&self) {
        self.shared.store().try_to_empty_log().ok();
    }
}

fn command_key(author: &Author, id: &str) -> String {
    format!("{} {id}", author.device.0)
}

/// `GYOJI_DATA`, or else the system's place for application data. Debug builds keep theirs apart from a real club's.
pub fn default_folder() -> PathBuf {
    let name = if cfg!(debug_assertions) { "gyoji-dev" } else { "gyoji" };
    let chosen = std::env::var_os("GYOJI_DATA").filter(|folder| !folder.is_empty());
    chosen.map_or_else(|| dirs::data_dir().unwrap_or_default().join(name), PathBuf::from)
}
