//! Why something was not done. The words for each code live in `locales/*/failures.ftl`.

use std::path::Path;

use gyoji_import::{ListError, NightError, PasteError, RosterError};
use gyoji_rules::mtt::MttRefusal;
use gyoji_rules::quiz::QuizRefusal;
use gyoji_rules::sng::SngRefusal;
use gyoji_rules::{AnyRefusal, ByGame, Instant, Money, PlayerId, Refusal};
use gyoji_sheets::PictureError;
use gyoji_store::{GameId, SeasonId, StoreError};
use serde::Serialize;
use specta::Type;

/// Serialised as `{"code": …}` with its facts, whichever part of the core it comes from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(untagged)]
pub enum Failure {
    Refused(Refusal),
    /// For a reason that only one game has.
    RefusedByGame(AnyRefusal),
    Problem(Problem),
    OnLine(ProblemOnLine),
    Roster(RosterError),
    Paste(PasteError),
    Night(NightError),
    Picture(PictureError),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    DataInUse,
    DataTooNew,
    DataMissing,
    DataDamaged {
        detail: String,
    },
    NotAClubFile {
        path: String,
    },
    NotATemplateFile {
        path: String,
    },
    FileDamaged {
        path: String,
        detail: String,
    },
    FileTooNew {
        path: String,
    },
    /// Saving there would overwrite the club's data or its backups.
    FileIsOwn {
        path: String,
    },
    /// `max` is in megabytes.
    TemplateTooLarge {
        path: String,
        max: u32,
    },
    UnknownTemplate {
        text: String,
    },
    CalledOff,
    StorageFailed {
        detail: String,
    },
    FileFailed {
        path: String,
        detail: String,
    },
    WindowFailed {
        detail: String,
    },
    UnknownGame {
        game: GameId,
    },
    GameUnreadable {
        detail: String,
    },
    /// There is nothing to recover.
    GameIsSound {
        game: GameId,
    },
    GameInNoBackup {
        game: GameId,
    },
    /// The game can be recovered only as it stood `at` that time. The desk asks, and sends the command again.
    RecoveryLosesSteps {
        at: Instant,
    },
    UnknownPlayer {
        id: PlayerId,
    },
    PlayerErased {
        id: PlayerId,
    },
    /// The details may still be in the data or in a copy of it. `detail` says where, and why.
    ErasingUnfinished {
        detail: String,
    },
    SamePlayer,
    /// `text` is the game's name.
    PlayedTogether {
        game: GameId,
        text: String,
    },
    NotMerged {
        id: PlayerId,
    },
    WouldBeInTwice {
        player: PlayerId,
    },
    NameEmpty,
    /// `text` is the beginning of what was typed.
    TextTooLong {
        text: String,
        max: u32,
    },
    ListTooLong {
        max: u32,
    },
    NameListedTwice {
        text: String,
    },
    NameAmbiguous {
        text: String,
    },
    /// Pasted from several columns of a spreadsheet. `text` is the line's first cell.
    ListHasColumns {
        text: String,
    },
    EveryoneEntered,
    NotAColour,
    NotASound,
    /// `max` is in megabytes.
    SoundTooLong {
        seconds: u32,
        max: u32,
    },
    TooManySponsors {
        max: u32,
    },
    FlightInSeason,
    NoBags,
    NoWinnersYet,
    UnknownImport,
    /// The game has gone on since the import, so its registration cannot be undone alone.
    ImportOvertaken {
        tournament: String,
    },
    ImportTakenBack,
    /// The desk asks, and sends the command again.
    PlayingElsewhere {
        player: PlayerId,
        tournament: String,
        count: u32,
    },
    /// The second report of one bust.
    AlreadyOutIn {
        player: PlayerId,
        place: u32,
    },
    /// Someone else has done something meanwhile, or the level has turned, so the command may no longer be meant.
    ViewOutOfDate,
    StepIsAnothers,
    SeatEmpty {
        table: u32,
        seat: u8,
    },
    NotForThisDevice,
    SharingOff,
    /// It was mistyped, has been used, or has run out.
    PairingCodeInvalid,
    TooManyDevices {
        max: u32,
    },
    TooManyScreens {
        max: u32,
    },
    /// These three are put into words by a browser: it has tried to pair too often, a command was not sent, or a command
    /// was sent and may have arrived.
    TooManyTries,
    Offline,
    AnswerLost,
    BeforeLastCommand {
        at: Instant,
    },
    TooManyTags {
        max: u32,
    },
    /// Another player in the round is shown under that name.
    NameTaken {
        text: String,
    },
    UnknownSeason {
        id: SeasonId,
    },
    DemoInSeason,
    GameNotInSeason {
        game: GameId,
    },
    UnknownAdjustment,
    ReasonEmpty,
    PotAlreadySpent,
    PotEmpty,
    /// `amount` is what is left in it.
    PotTooSmall {
        amount: Money,
    },
    NoSavesInFolder,
    TooManyFiles {
        max: u32,
    },
    /// Several members could be the one who is called `text` in an imported night.
    PersonUnsure {
        text: String,
    },
    /// A sheet of results holds no settings.
    NoSettingsInFile,
    UnknownContest,
    UnknownQuestionSet,
    NoSuchQuestion {
        count: u32,
    },
    QuestionSetInUse {
        round: String,
    },
    EarlierRoundUnfinished {
        round: String,
    },
    /// Marks without names are given out in seat order, so there must be one for each player.
    MarksDoNotFit {
        count: u32,
        players: u32,
    },
    /// Estimates were pasted into a paper that would rank the largest first.
    TrueValueNeeded,
    /// A pasted row has the name of someone in the round, whose `affiliation` is another.
    AffiliationDiffers {
        text: String,
        affiliation: String,
    },
}

/// A problem with one line of a list. It keeps its code, and `list_line` is a further fact.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ProblemOnLine {
    pub list_line: u32,
    #[serde(flatten)]
    pub problem: Problem,
}

impl Failure {
    /// The player whom the message should name. It is the fact called `player`, whichever failure this is.
    pub(crate) fn player(&self) -> Option<PlayerId> {
        serde_json::from_value(serde_json::to_value(self).ok()?.get_mut("player")?.take()).ok()
    }

    pub fn on_line(self, line: u32) -> Self {
        match self {
            Self::Problem(problem) => Self::OnLine(ProblemOnLine { list_line: line, problem }),
            other => other,
        }
    }
}

/// A failure with the name of the player whom it is about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Explained {
    pub failure: Failure,
    pub player_name: Option<String>,
}

impl Problem {
    pub fn file(path: &Path, error: &std::io::Error) -> Self {
        Self::FileFailed { path: path.display().to_string(), detail: error.to_string() }
    }
}

impl<T: Into<Failure>> From<T> for Explained {
    fn from(failure: T) -> Self {
        Self { failure: failure.into(), player_name: None }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A reason that games share is always [`Failure::Refused`], whichever game gave it.
impl From<AnyRefusal> for Failure {
    fn from(refusal: AnyRefusal) -> Self {
        match refusal {
            ByGame::Mtt(MttRefusal::Common(common))
            | ByGame::Sng(SngRefusal::Common(common))
            | ByGame::Quiz(QuizRefusal::Common(common)) => Self::Refused(common),
            own => Self::RefusedByGame(own),
        }
    }
}

impl From<MttRefusal> for Failure {
    fn from(refusal: MttRefusal) -> Self {
        AnyRefusal::Mtt(refusal).into()
    }
}

impl From<SngRefusal> for Failure {
    fn from(refusal: SngRefusal) -> Self {
        AnyRefusal::Sng(refusal).into()
    }
}

impl From<QuizRefusal> for Failure {
    fn from(refusal: QuizRefusal) -> Self {
        AnyRefusal::Quiz(refusal).into()
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<RosterError> for Failure {
    fn from(error: RosterError) -> Self {
        Self::Roster(error)
    }
}

impl From<ListError> for Failure {
    fn from(error: ListError) -> Self {
        match error {
            ListError::Roster(error) => error.into(),
            ListError::Paste(error) => error.into(),
            ListError::Night(error) => error.into(),
        }
    }
}

impl From<NightError> for Failure {
    fn from(error: NightError) -> Self {
        Self::Night(error)
    }
}

impl From<PasteError> for Failure {
    fn from(error: PasteError) -> Self {
        Self::Paste(error)
    }
}

impl From<PictureError> for Failure {
    fn from(error: PictureError) -> Self {
        Self::Picture(error)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Problem(match error {
            StoreError::InUse => Problem::DataInUse,
            StoreError::TooNew => Problem::DataTooNew,
            StoreError::Missing => Problem::DataMissing,
            StoreError::CalledOff => Problem::CalledOff,
            StoreError::UnknownGame(game) => Problem::UnknownGame { game },
            StoreError::GameIsSound(game) => Problem::GameIsSound { game },
            StoreError::GameInNoBackup(game) => Problem::GameInNoBackup { game },
            StoreError::RecoveryLosesSteps { after } => Problem::RecoveryLosesSteps { at: after },
            other if other.is_damage() => Problem::DataDamaged { detail: other.to_string() },
            other => Problem::StorageFailed { detail: other.to_string() },
        })
    }
}
