//! Erasing reaches every file in Gyoji's folders, outlasts a restore, and takes nobody else along.

mod damage;
mod first_release;
mod identity;
mod random;
mod reach;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::backups::back_up;
use crate::venue::*;

const NAME: &str = "Zenobia Quill";

/// Both halves, as each front end does it.
fn erase(club: &mut Venue, player: PlayerId) {
    club.players_mut().erase(player).unwrap();
    club.backups().finish_erasing().unwrap();
}

/// Into both folders.
fn backup_of(club: &Venue) -> PathBuf {
    let made = back_up(club, BackupReason::Finish);
    club.backups().copy_to_second_folder(&Progress::default()).unwrap();
    made.backup.path
}

fn plug_in_a_stick(club: &Venue) -> TempDir {
    let stick = TempDir::new().unwrap();
    club.backups().set_second_folder(Some(stick.path()), EVENING).unwrap();
    stick
}

/// A club file outside Gyoji's folders, which no erasure reaches.
fn saved_elsewhere(club: &Venue) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("club.gyoji");
    club.backups().save_as(&file, &Progress::default()).unwrap();
    (folder, file)
}

/// The files, at any depth, that have the text in their name or their bytes.
fn holding(folder: &Path, text: &str) -> Vec<PathBuf> {
    let holds = |bytes: &[u8]| bytes.windows(text.len()).any(|window| window.eq_ignore_ascii_case(text.as_bytes()));
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match fs::read(&path) {
        Err(_) => holding(&path, text),
        Ok(bytes) => {
            Vec::from_iter((holds(&bytes) || holds(path.file_name().unwrap().as_encoded_bytes())).then_some(path))
        }
    });
    found.collect()
}

#[track_caller]
fn assert_gone(folder: &Path, secrets: &[&str]) {
    for secret in secrets {
        assert_eq!(holding(folder, secret), [""; 0].map(PathBuf::from), "{secret}");
    }
}

fn import(club: &mut Venue, file: &str, name: &str) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), format!("Name\n{name}\n")).unwrap();
    club.import_players(&folder.path().join(file)).unwrap();
}
