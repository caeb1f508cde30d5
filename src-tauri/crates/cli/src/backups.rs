//! The `backups` commands. None opens the club, so they work on data that will not open, and name the way back.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use gyoji_club::{
    BackedUp, Backup, BackupReason, Backups, Club, Contents, Failure, GameId, Problem, Progress, Remedy, Repaired,
    Replaced, Restored, SecondFolder, SecondFolderState, UnreadableGame, WaysBack, computer_time, system_time,
};
use serde::Serialize;
use serde_json::json;

use crate::error::{Error, Fault, Result};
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
    /// Bring one unreadable game back from the backups, leaving the rest of the club as it is
    Recover {
        game: u32,
        /// Go ahead even if its latest steps are in no backup
        #[arg(long)]
        accept_loss: bool,
    },
    /// Delete one unreadable game, so that backups are good again
    Discard { game: u32 },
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
    damaged: bool,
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
    overdue_since: Option<Timestamp>,
    awaits_erasing: bool,
}

pub(crate) fn execute(data: &Path, command: BackupCommand) -> Result<()> {
    let (backups, progress) = (Backups::of(data), Progress::default());
    let explain = |failure| naming_a_backup(data, failure);
    go_on_erasing(&backups);
    match command {
        BackupCommand::List => output::reply(&backups.list()?.backups.into_iter().map(listed).collect::<Vec<_>>()),
        BackupCommand::Make => {
            let BackedUp { backup, is_new, unreadable_games } =
                backups.make(BackupReason::ByHand, computer_time(), &progress).map_err(explain)?;
            bring_second_folder_up_to_date(&backups);
            check_none(&unreadable_games, &backup)?;
            output::reply(&Made { backup: listed(backup), new: is_new, second_folder: second(&backups) })
        }
        BackupCommand::Save { file } => {
            backups.save_as(&file, &progress).map_err(explain)?;
            output::reply(&json!({"file": file.display().to_string()}))
        }
        BackupCommand::Restore { file } => restore(&backups, Some(&file)),
        BackupCommand::StartAfresh => restore(&backups, None),
        BackupCommand::Recover { game, accept_loss: false } => repair(&backups, GameId(game), Remedy::Recover),
        BackupCommand::Recover { game, .. } => repair(&backups, GameId(game), Remedy::RecoverWhatThereIs),
        BackupCommand::Discard { game } => repair(&backups, GameId(game), Remedy::Discard),
        BackupCommand::SecondFolder { folder, none } => {
            if none || folder.is_some() {
                backups.set_second_folder(folder.as_deref(), computer_time())?;
                go_on_erasing(&backups);
                bring_second_folder_up_to_date(&backups);
            }
            output::reply(&second(&backups))
        }
    }
}

/// For every other command. It also takes up any erasing that a kill or an absent second folder left undone.
pub(crate) fn open_club(data: &Path, seed: Option<u64>) -> Result<Club> {
    let club = Club::open(data, system_time(), seed).map_err(|failure| naming_a_backup(data, failure))?;
    go_on_erasing(&club.backups());
    Ok(club)
}

/// After an erasure: the backups and the other files. A second folder that is away is named, and is no failure.
pub(crate) fn finish_erasing(backups: &Backups) -> Result<()> {
    backups.finish_erasing()?;
    for folder in backups.folders_to_erase_from() {
        let folder = folder.display();
        output::complain(&format!(
            "erasing_waits: {folder} is not connected. The first command after it is back erases there."
        ));
    }
    Ok(())
}

fn go_on_erasing(backups: &Backups) {
    warn_if_failed(backups.finish_erasing().map_err(Error::from));
}

/// Data that is damaged or gone is refused with the way back.
fn naming_a_backup(data: &Path, failure: Failure) -> Error {
    if !matches!(failure, Failure::Problem(Problem::DataDamaged { .. } | Problem::DataMissing)) {
        return failure.into();
    }
    let WaysBack { unreadable_games, newest_good, newer_damaged } = Backups::of(data).ways_back();
    let restoring = match newest_good {
        Some(Backup { path, at, .. }) => format!(
            "The newest good backup, of {}, is {}. `gyoji-cli backups restore FILE` restores it.",
            Timestamp(at),
            path.display()
        ),
        None => "There is no good backup here. `gyoji-cli backups restore FILE` takes one from elsewhere, and \
            `gyoji-cli backups start-afresh` begins an empty club."
            .to_owned(),
    };
    let newer = newer_damaged.map(|it| format!("{} is newer, but a game in it cannot be read.", it.path.display()));
    let advice: Vec<_> = unreadable_games.iter().map(how_to_recover).chain([restoring]).chain(newer).collect();
    Error::from(failure).advising(&advice.join(" "))
}

fn how_to_recover(UnreadableGame { id: GameId(id), name, .. }: &UnreadableGame) -> String {
    format!("Game {id}, “{name}”, cannot be read: `gyoji-cli backups recover {id}` brings it back.")
}

/// A backup with an unreadable game is kept, and is a failure all the same.
fn check_none(unreadable_games: &[UnreadableGame], backup: &Backup) -> Result<()> {
    let Some(first) = unreadable_games.first() else { return Ok(()) };
    let advice = unreadable_games.iter().map(how_to_recover).collect::<Vec<_>>().join(" ");
    Err(Fault::GameUnreadable { detail: first.detail.clone(), file: backup.path.display().to_string(), advice }.into())
}

fn restore(backups: &Backups, file: Option<&Path>) -> Result<()> {
    let Restored { contents, replaced } =
        backups.prepare_restore(file, computer_time(), &Progress::default())?.apply()?;
    back_up_afterwards(backups);
    go_on_erasing(backups);
    let kept = match replaced {
        Replaced::Backup { path } | Replaced::Damaged { path } => Some(path.display().to_string()),
        Replaced::Nothing => None,
    };
    output::reply(&json!({"holds": holds(contents), "kept": kept}))
}

fn repair(backups: &Backups, game: GameId, remedy: Remedy) -> Result<()> {
    let advise = |failure: Failure| match failure {
        Failure::Problem(Problem::RecoveryLosesSteps { .. }) => {
            Error::from(failure).advising("--accept-loss goes ahead.")
        }
        Failure::Problem(Problem::GameInNoBackup { .. }) => {
            Error::from(failure).advising(&format!("`gyoji-cli backups discard {}` deletes it.", game.0))
        }
        _ => failure.into(),
    };
    let Repaired { backup, kept } =
        backups.prepare_repair(game, remedy, None).map_err(advise)?.apply(computer_time())?;
    back_up_afterwards(backups);
    let from = backup.map(|backup| backup.path.display().to_string());
    output::reply(&json!({"game": game.0, "from": from, "kept": kept.display().to_string()}))
}

/// Or else the newest backup would be of the data that was just replaced.
fn back_up_afterwards(backups: &Backups) {
    let made = backups.make(BackupReason::AfterRestore, computer_time(), &Progress::default());
    warn_if_failed(made.map_err(Error::from).and_then(|made| check_none(&made.unreadable_games, &made.backup)));
}

fn bring_second_folder_up_to_date(backups: &Backups) {
    warn_if_failed(backups.copy_to_second_folder(&Progress::default()).map_err(Error::from));
    if let Some(SecondFolder { path, overdue_since: Some(since), .. }) = backups.second_folder() {
        let (path, since) = (path.display(), Timestamp(since));
        output::complain(&format!("second_folder_overdue: {path} has no backup newer than {since}."));
    }
}

/// For what follows a command that has itself been done.
fn warn_if_failed(result: Result<()>) {
    if let Err(error) = result {
        output::complain(&error);
    }
}

fn listed(Backup { path, at, reason, is_damaged, contents }: Backup) -> Listed {
    let (file, at) = (path.display().to_string(), Timestamp(at));
    Listed { file, at, reason: reason.word(), damaged: is_damaged, holds: contents.map(holds) }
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
        overdue_since: second.overdue_since.map(Timestamp),
        awaits_erasing: second.awaits_erasing,
    })
}
