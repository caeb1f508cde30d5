//! The `backups` commands. None opens the club, so they work on data that will not open.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use gyoji_club::{
    BackedUp, Backup, BackupReason, Backups, Contents, Failure, Problem, Progress, Replaced, Restored,
    SecondFolderState, wall_time,
};
use serde::Serialize;
use serde_json::json;

use crate::error::{Error, Result};
use crate::output;
use crate::timestamp::Timestamp;

#[derive(Subcommand)]
pub(crate) enum BackupCommand {
    /// List the backups by what they hold, newest first
    List,
    /// Make a backup, unless nothing has changed since the last. It can run beside the app
    Make,
    /// Write the whole club as one file. It can run beside the app
    Save { file: PathBuf },
    /// Replace the club with a backup or a saved file, keeping the data that it replaces
    Restore { file: PathBuf },
    /// Replace the club with an empty one, keeping the data that it replaces
    StartAfresh,
    /// Show or choose a second folder for backups, such as a USB stick
    SecondFolder {
        folder: Option<PathBuf>,
        /// Stop copying backups there
        #[arg(long, conflicts_with = "folder")]
        none: bool,
    },
}

#[derive(Serialize)]
struct Listed {
    file: String,
    at: Timestamp,
    reason: &'static str,
    /// `None` if it cannot be read.
    holds: Option<Holds>,
}

#[derive(Serialize)]
struct Holds {
    players: u32,
    games: u32,
    latest_game: Option<String>,
}

#[derive(Serialize)]
struct Made {
    #[serde(flatten)]
    backup: Listed,
    new: bool,
    second_folder: Option<Second>,
}

#[derive(Serialize)]
struct Second {
    folder: String,
    state: &'static str,
}

pub(crate) fn execute(data: &Path, command: BackupCommand) -> Result<()> {
    let (backups, progress) = (Backups::of(data), Progress::default());
    let explain = |failure| naming_a_backup(data, failure);
    match command {
        BackupCommand::List => output::reply(&backups.list()?.backups.into_iter().map(listed).collect::<Vec<_>>()),
        BackupCommand::Make => {
            let BackedUp { backup, is_new } =
                backups.make(BackupReason::ByHand, wall_time(), &progress).map_err(explain)?;
            warn_if_failed(backups.copy_to_second_folder(&progress));
            output::reply(&Made { backup: listed(backup), new: is_new, second_folder: second(&backups) })
        }
        BackupCommand::Save { file } => {
            backups.save_as(&file, &progress).map_err(explain)?;
            output::reply(&json!({"file": file.display().to_string()}))
        }
        BackupCommand::Restore { file } => restore(&backups, Some(&file)),
        BackupCommand::StartAfresh => restore(&backups, None),
        BackupCommand::SecondFolder { folder, none } => {
            if none || folder.is_some() {
                backups.set_second_folder(folder.as_deref(), wall_time())?;
                warn_if_failed(backups.copy_to_second_folder(&progress));
            }
            output::reply(&second(&backups))
        }
    }
}

/// Data that is damaged or gone is refused with the way back.
pub(crate) fn naming_a_backup(data: &Path, failure: Failure) -> Error {
    if !matches!(failure, Failure::Problem(Problem::DataDamaged { .. } | Problem::DataMissing)) {
        return failure.into();
    }
    Error::from(failure).advising(&match Backups::of(data).newest_good() {
        Some(Backup { path, at, .. }) => format!(
            "The newest good backup, of {}, is {}. `gyoji-cli backups restore FILE` restores it.",
            Timestamp(at),
            path.display()
        ),
        None => "There is no good backup here. `gyoji-cli backups restore FILE` takes one from elsewhere, and \
            `gyoji-cli backups start-afresh` begins an empty club."
            .to_owned(),
    })
}

fn restore(backups: &Backups, file: Option<&Path>) -> Result<()> {
    let progress = Progress::default();
    let Restored { contents, replaced } = backups.prepare_restore(file, wall_time(), &progress)?.apply()?;
    // Or else the newest backup would be of the data that was just turned down.
    warn_if_failed(backups.make(BackupReason::AfterRestore, wall_time(), &progress).map(drop));
    let kept = match replaced {
        Replaced::Backup { path } | Replaced::Damaged { path } => Some(path.display().to_string()),
        Replaced::Nothing => None,
    };
    output::reply(&json!({"holds": holds(contents), "kept": kept}))
}

/// For what follows a command that has itself been done.
fn warn_if_failed(result: std::result::Result<(), Failure>) {
    if let Err(failure) = result {
        output::complain(&Error::from(failure));
    }
}

fn listed(Backup { path, at, reason, contents }: Backup) -> Listed {
    Listed { file: path.display().to_string(), at: Timestamp(at), reason: reason.word(), holds: contents.map(holds) }
}

fn holds(Contents { players, games, latest_game }: Contents) -> Holds {
    Holds { players, games, latest_game: latest_game.map(|game| game.name) }
}

fn second(backups: &Backups) -> Option<Second> {
    backups.second_folder().map(|second| Second {
        folder: second.path.display().to_string(),
        state: match second.state {
            SecondFolderState::UpToDate => "up_to_date",
            SecondFolderState::Behind => "behind",
            SecondFolderState::Absent => "absent",
        },
    })
}
