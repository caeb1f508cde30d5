//! Files and folders that have been read and checked, and are not yet in the club.

use std::path::{Path, PathBuf};

use gyoji_import::{DateOrder, FoundNight, MAX_ROSTER_BYTES, NightOptions, has_results, is_named_as_save, read_nights};
use gyoji_rules::mtt::{PastNight, Settings};
use gyoji_rules::{Currency, PlayerId};
use gyoji_words::messages::past_nights;
use gyoji_words::{Language, Words};
use serde::Deserialize;
use specta::Type;
use walkdir::WalkDir;

use crate::templates::TemplateFile;
use crate::{Failure, Problem, Progress, Result, files, text, time};

const MAX_FILES: u32 = 10_000;
/// A club sorts its saves by league and year, and no deeper than this.
const MAX_FOLDER_DEPTH: usize = 8;

/// What neither a save nor a sheet says itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
pub struct NightsReading {
    pub currency: Currency,
    pub date_order: Option<DateOrder>,
    /// For the few names that Gyoji has to give, such as that of a save's fixed rake.
    pub language: Language,
}

pub struct PendingNights {
    /// The one file or folder that was given, without its path.
    pub(super) source: Option<String>,
    pub(super) files: Vec<PendingFile>,
    /// File by file. One that could not be read has none.
    pub(super) nights: Vec<PendingNight>,
    pub(super) uneven_tie: String,
}

pub(super) struct PendingFile {
    pub(super) path: PathBuf,
    pub(super) failure: Option<Failure>,
    pub(super) template: Option<(String, Settings)>,
}

pub(super) struct PendingNight {
    /// An index into the files.
    pub(super) file: usize,
    /// Its names have been checked.
    pub(super) found: FoundNight,
    /// Why it cannot be imported, whatever the club has.
    pub(super) failure: Option<Failure>,
}

impl PendingNight {
    pub(super) fn played(&self) -> Option<&PastNight> {
        self.found.night.as_ref().ok().filter(|_| self.failure.is_none())
    }
}

impl PendingNights {
    /// A folder stands for the saves in it. It fails only if there are too many files, or if it is called off.
    pub fn read(paths: &[PathBuf], reading: NightsReading, progress: &Progress) -> Result<Self> {
        let words = Words::new(reading.language);
        let [rake_name, side_prize_name, uneven_tie] =
            &[past_nights::RAKE, past_nights::SIDE_PRIZE, past_nights::UNEVEN_TIE].map(|label| words.say(label));
        let NightsReading { currency, date_order, .. } = reading;
        let options = NightOptions { currency, date_order, start_on: time::noon_on, rake_name, side_prize_name };

        let source = paths.first().map(|path| file_name(path));
        let mut pending = Self { source, files: Vec::new(), nights: Vec::new(), uneven_tie: uneven_tie.clone() };
        let paths = files_in(paths, progress)?;
        for (done, path) in (0..).zip(&paths) {
            progress.report(done, paths.len() as u64);
            progress.check()?;
            let (template, failure) = match pending.read_file(path, &options) {
                Ok(template) => (template, None),
                Err(failure) => (None, Some(failure)),
            };
            pending.files.push(PendingFile { path: path.clone(), failure, template });
        }
        Ok(pending)
    }

    /// Whether any is a folder or a save, or the first is a sheet with dates, names and places.
    pub fn are_in(paths: &[PathBuf]) -> bool {
        let is_results = |path: &PathBuf| files::read(path, MAX_ROSTER_BYTES).is_ok_and(|bytes| has_results(&bytes));
        paths.iter().any(|path| path.is_dir() || is_named_as_save(&file_name(path)))
            || paths.first().is_some_and(is_results)
    }

    /// The settings of the file with this index, finished or not, under its title.
    pub fn template(&self, file: usize) -> Result<TemplateFile> {
        let file = self.files.get(file).ok_or(Problem::NoSettingsInFile)?;
        let (name, settings) =
            file.template.clone().ok_or(file.failure.clone().unwrap_or(Problem::NoSettingsInFile.into()))?;
        Ok(TemplateFile::of_tournament(name, settings))
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| &*file.path)
    }

    fn read_file(&mut self, path: &Path, options: &NightOptions) -> Result<Option<(String, Settings)>> {
        if path.is_dir() {
            return Err(Problem::NoSavesInFolder.into());
        }
        let (file, name) = (self.files.len(), file_name(path));
        let found = read_nights(&name, &files::read(path, MAX_ROSTER_BYTES)?, options)?;
        let mut title = String::new();
        for mut found in found.nights {
            let stem = || text::fitted_name(name.split('.').next().unwrap_or_default());
            found.name = text::fitted_name(&found.name).or_else(stem).unwrap_or_else(|| "?".into());
            found.season = found.season.as_deref().and_then(text::fitted_name);
            title.clone_from(&found.name);
            let failure = self.check(&mut found).err();
            self.nights.push(PendingNight { file, found, failure });
        }
        Ok(found.template.map(|settings| (title, settings)))
    }

    /// The night is played through with made-up ids, so that the preview shows whatever would refuse it.
    fn check(&self, found: &mut FoundNight) -> Result<()> {
        let night = found.night.as_ref().map_err(Clone::clone)?;
        for person in &mut found.people {
            person.name = text::name(&person.name)?;
            (person.adjustment.0 != 0).then(|| person.adjustment.validate_adjustment()).transpose()?;
        }
        let ids: Vec<PlayerId> = (1..).map(PlayerId).take(found.people.len()).collect();
        Ok(night.replay(&ids, &self.uneven_tie).map(drop)?)
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// A folder with no saves stays in the list, to be refused by name.
fn files_in(paths: &[PathBuf], progress: &Progress) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        for entry in WalkDir::new(path).min_depth(1).max_depth(MAX_FOLDER_DEPTH).sort_by_file_name() {
            progress.check()?;
            // What cannot be listed stays in too, so that reading it says why.
            let (inside, is_wanted) = match entry {
                Ok(entry) => {
                    // macOS leaves a `._` file beside each one on a USB stick.
                    let name = entry.file_name().to_string_lossy();
                    let is_save = !entry.file_type().is_dir() && is_named_as_save(&name) && !name.starts_with('.');
                    (entry.into_path(), is_save)
                }
                Err(error) => (error.path().unwrap_or(path).to_owned(), true),
            };
            files.extend(is_wanted.then_some(inside));
            if files.len() > MAX_FILES as usize {
                break;
            }
        }
        files.extend((files.len() == before).then(|| path.clone()));
        if files.len() > MAX_FILES as usize {
            return Err(Problem::TooManyFiles { max: MAX_FILES }.into());
        }
    }
    Ok(files)
}
