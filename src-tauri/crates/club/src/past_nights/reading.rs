//! Files and folders that have been read and checked, and are not yet in the club.

use std::path::{Path, PathBuf};

use gyoji_import::{
    DateOrder, FoundNight, FoundPerson, LeftOut, MAX_ROSTER_BYTES, NightOptions, PastGame, has_results,
    is_named_as_save, is_score_watchers, read_nights,
};
use gyoji_rules::mtt::Settings;
use gyoji_rules::quiz::Question;
use gyoji_rules::{Currency, Inspect, PlayerId};
use gyoji_store::PlayerDetails;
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
    /// From the other program's own list of players, each with the index of their file.
    pub(super) people: Vec<(usize, FoundPerson)>,
    pub(super) question_sets: Vec<PendingSet>,
    pub(super) uneven_tie: String,
}

pub(super) struct PendingFile {
    pub(super) path: PathBuf,
    pub(super) failure: Option<Failure>,
    pub(super) template: Option<(String, Settings)>,
}

pub(super) struct PendingSet {
    pub(super) file: usize,
    pub(super) name: String,
    pub(super) questions: Vec<Question>,
}

pub(super) struct PendingNight {
    /// An index into its people.
    pub(super) winner: Option<usize>,
    /// An index into the files.
    pub(super) file: usize,
    /// Its names have been checked.
    pub(super) found: FoundNight,
    /// Why it cannot be imported, whatever the club has.
    pub(super) failure: Option<Failure>,
}

impl PendingNight {
    pub(super) fn played(&self) -> Option<&PastGame> {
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
        let mut pending = Self {
            source,
            files: Vec::new(),
            nights: Vec::new(),
            people: Vec::new(),
            question_sets: Vec::new(),
            uneven_tie: uneven_tie.clone(),
        };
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

    /// Whether any is a folder or a save, or the first is Score Watcher's or a sheet with dates, names and places.
    pub fn are_in(paths: &[PathBuf]) -> bool {
        let is_results = |path: &PathBuf| {
            files::read(path, MAX_ROSTER_BYTES).is_ok_and(|bytes| is_score_watchers(&bytes) || has_results(&bytes))
        };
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
        let stem = || text::fitted_name(name.split('.').next().unwrap_or_default());
        let people = found.people.into_iter().map(|mut person| check_person(&mut person).map(|()| (file, person)));
        let sets = found.question_sets.iter().map(|(name, rows)| {
            let name = text::fitted_name(name).or_else(stem).unwrap_or_else(|| "?".into());
            Ok(PendingSet { file, name, questions: rows.iter().map(text::question).collect::<Result<_>>()? })
        });
        let (people, sets) = (people.collect::<Result<Vec<_>>>()?, sets.collect::<Result<Vec<_>>>()?);
        self.people.extend(people);
        self.question_sets.extend(sets);

        let mut title = String::new();
        for mut found in found.nights {
            found.name = text::fitted_name(&found.name).or_else(stem).unwrap_or_else(|| "?".into());
            found.season = found.season.as_deref().and_then(text::fitted_name);
            title.clone_from(&found.name);
            let checked = self.check(&mut found);
            self.nights.push(PendingNight {
                winner: checked.clone().unwrap_or_default(),
                file,
                found,
                failure: checked.err(),
            });
        }
        Ok(found.template.map(|settings| (title, settings)))
    }

    /// The night is played through with made-up ids, so that the preview shows whatever would refuse it. Returns its winner.
    fn check(&self, found: &mut FoundNight) -> Result<Option<usize>> {
        let night = found.night.as_ref().map_err(Clone::clone)?;
        found.people.iter_mut().try_for_each(check_person)?;
        let ids: Vec<PlayerId> = (1..).map(PlayerId).take(found.people.len()).collect();
        match night {
            PastGame::Tournament(night) => Ok(night.replay(&ids, &self.uneven_tie).map(|_| night.winner())?),
            PastGame::Round(round) => {
                let replayed = round.replay(&ids)?;
                found.left_out.extend(replayed.has_changes_by_hand.then_some(LeftOut::RefusedEntries));
                Ok(replayed.quiz.listing(round.started_at).winners.first().map(|id| id.0 as usize - 1))
            }
        }
    }
}

fn check_person(person: &mut FoundPerson) -> Result<()> {
    PlayerDetails { name: person.name, affiliation: person.affiliation, note: person.note, tags: person.tags, .. } =
        text::details(&details_of(person))?;
    (person.adjustment.0 != 0).then(|| person.adjustment.validate_adjustment()).transpose()?;
    Ok(())
}

pub(super) fn details_of(person: &FoundPerson) -> PlayerDetails {
    let FoundPerson { name, affiliation, note, tags, .. } = person.clone();
    PlayerDetails { name, affiliation, note, tags, ..Default::default() }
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
