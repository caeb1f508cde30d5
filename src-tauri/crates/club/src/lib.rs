//! One club's players and tournaments: the only door for both the desktop app and `gyoji-cli`.
//!
//! A command is decided by the rules, stored, and only then applied, so nothing is ever shown that is not on disk.

mod backups;
mod branding;
mod career;
mod cash;
mod commit;
mod demo;
mod failure;
mod files;
mod games;
mod home;
mod import;
mod lists;
mod merging;
mod pictures;
mod placings;
mod play;
mod played;
mod players;
mod print;
mod profiles;
mod progress;
mod pulse;
mod quiz;
mod ratings;
mod registering;
mod roster;
mod search;
mod seasons;
mod sit_and_go;
mod template_files;
mod templates;
mod text;
mod time;
mod views;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use gyoji_import::{
    ListChoices, ListColumn, ListField, ListKind, ListOutline, ListSetting, PasteError, RosterError, Separator,
    SkipReason,
};
pub use gyoji_rules as rules;
pub use gyoji_sheets::{ExportFormat, Paper, Picture, PictureError, RecordKind, ResultsSummary};
pub use gyoji_store::{
    BackedUp, Backup, BackupReason, CLUB_EXTENSION, Contents, ContestChoice, ContestId, Detail, GameId, ImportId,
    Intake, LOGS_FOLDER, LatestGame, PictureId, PictureRole, Placing, PlayerDetails, Presence, QuestionSet, Remedy,
    Repaired, Replaced, Season, SeasonId, SeasonSettings, SecondFolder, SecondFolderState, UnreadableGame, WallFigure,
};
pub use gyoji_words::{self as words, Language};

pub use backups::{BackupList, Backups, Milestones, Repair, Restoration, Restored, WaysBack};
pub use branding::{Brand, BrandChange};
pub use career::{Balance, Career, GamesPlayed, MergedRecord, Outing, OutingFilter};
pub use cash::AccountFilter;
pub use failure::{Explained, Failure, Problem};
pub use home::GameSummary;
pub use import::{
    AlikeRows, Draft, DraftDoubt, DraftView, ImportPlan, ImportPreview, ImportSource, ImportSummary, Imported,
    Namesake, PastImport, PreviewRow, RowChoice, RowDoubt, RowFate, RowQuestion, TakenBack,
};
pub use lists::{Entrant, EntrantOrder, LedgerPage, NamedLine, RecordLine, SeatedPerson};
pub use play::Terms;
pub use played::{GameListing, GameState};
pub use players::{Member, MemberSearch};
pub use print::{Export, ExportSubject, Printout, SheetKind, write_picture};
pub use profiles::read_portrait;
pub use progress::Progress;
pub use pulse::{LastSeen, Pulse};
pub use quiz::{
    Contest, ContestName, ContestRound, DealtGroup, DealtPlayer, EntryLine, FieldChange, Foresight, HeadStartBand,
    MarksPreview, NextRound, NextRoundChoices, QuizHistory, QuizPane, QuizView, Reading, RoundName, RoundPlayed,
    RoundStandings, SuggestedRound,
};
pub use ratings::{Ranked, RatedGame};
pub use search::{Candidate, Found};
pub use seasons::{
    CountedGame, ScoredGame, SeasonGame, SeasonGameState, SeasonLine, SeasonPage, SeasonRow, SeasonStandings,
};
pub use sit_and_go::{History, HouseTotal, try_multipliers};
pub use template_files::{TemplateFile, TemplateGame, TemplateOpened, TemplateOutcome};
pub use templates::{RoundTemplate, SitAndGoTemplate, Template};
pub use time::{TimeSource, system_time, wall_time};
pub use views::{GameView, Pane, PokerPane, PokerView, SharedTable};

use games::{Catalogued, OpenGame};
use gyoji_rules::Instant;
use gyoji_rules::sng::Ladder;
use gyoji_store::{Branding, Store};
use roster::Roster;

type Result<T> = std::result::Result<T, Failure>;

pub struct Club {
    store: Store,
    time: TimeSource,
    seed: Option<u64>,
    branding: Branding,
    roster: Roster,
    catalogue: BTreeMap<GameId, Catalogued>,
    /// Every game that is not over, and those that are over and have been looked at.
    open: BTreeMap<GameId, OpenGame>,
    contests: BTreeMap<ContestId, String>,
    ladder: Ladder,
    season_tables: seasons::Tables,
    edition: u32,
    last_pulse: Instant,
}

impl Club {
    /// A `seed` makes every draw repeatable.
    pub fn open(folder: &Path, time: TimeSource, seed: Option<u64>) -> Result<Self> {
        let store = Store::open(folder)?;
        let (roster, last_pulse) = (Roster::read(&store)?, time());
        let (catalogue, open, contests) = (BTreeMap::new(), BTreeMap::new(), store.contests()?);
        let mut club = Self {
            branding: store.branding()?,
            store,
            time,
            seed,
            roster,
            catalogue,
            open,
            contests,
            ladder: Ladder::default(),
            season_tables: seasons::Tables::default(),
            edition: 0,
            last_pulse,
        };
        club.read_catalogue()?;
        // An erasure may have been cut short. If this fails too, the next start tries again.
        club.store.scrub().ok();
        print::prune_sheets(folder, time::local(club.now()).naive_local());
        Ok(club)
    }

    pub fn now(&self) -> Instant {
        (self.time)()
    }

    /// Rises with every change, so that a window knows when to fetch its lists again.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    fn note_change(&mut self) {
        self.edition = self.edition.wrapping_add(1);
    }
}

/// `GYOJI_DATA`, or else the system's place for application data. Debug builds keep theirs apart from a real club's.
pub fn default_folder() -> PathBuf {
    let name = if cfg!(debug_assertions) { "gyoji-dev" } else { "gyoji" };
    let chosen = std::env::var_os("GYOJI_DATA").filter(|folder| !folder.is_empty());
    chosen.map_or_else(|| dirs::data_dir().unwrap_or_default().join(name), PathBuf::from)
}
