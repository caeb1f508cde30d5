//! How an import's time and memory grow with its rows.
//!
//! Each measurement is a process of its own, so that its peak of memory is that import's alone.

mod list;

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use gyoji_club::rules::Slice;
use gyoji_club::{
    Club, CommandOptions, Failure, ImportPlan, ImportSource, ListChoices, PendingImport, Progress, system_time,
};
use serde::{Deserialize, Serialize};

const SIZES: [u32; 3] = [5_000, 15_000, 50_000];
const RUNS: usize = 5;
/// Names the file that a child is to import.
const FILE: &str = "GYOJI_BENCH_FILE";

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Write = fn(u32) -> Result<Vec<u8>>;

/// Times are in milliseconds.
#[derive(Serialize, Deserialize)]
struct Figures {
    added: usize,
    reading: f64,
    /// The only part that holds the club.
    storing: f64,
    /// A page of the same list's preview, when every row is a member.
    matching: f64,
    taking_back: f64,
    /// Above the empty club's. `None` where the system has no `/proc`.
    peak_megabytes: Option<f64>,
}

fn main() -> Result<()> {
    if let Some(file) = env::var_os(FILE) {
        println!("{}", serde_json::to_string(&import(file.as_ref())?)?);
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    println!("Medians of {RUNS} runs. Growth is linear where a ratio is no more than that of the rows.\n");
    println!(
        "| File | Rows | Reading, ms | Storing, ms | Matching, ms | Taking back, ms | Memory, MB | Rows × | Time × | Memory × |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (format, write) in [("csv", list::csv as Write), ("xlsx", list::xlsx), ("one name", list::of_one_name)] {
        let mut smallest = None;
        for rows in SIZES {
            let file = folder.path().join("list");
            fs::write(&file, write(rows)?)?;
            let runs = (0..RUNS).map(|_| in_a_child(&file, rows)).collect::<Result<Vec<_>>>()?;
            let (reading, storing) = (median(&runs, |it| it.reading), median(&runs, |it| it.storing));
            let (matching, taking_back) = (median(&runs, |it| it.matching), median(&runs, |it| it.taking_back));
            let memory = median(&runs, |it| it.peak_megabytes.unwrap_or(f64::NAN));
            let (first_time, first_memory) = *smallest.get_or_insert((reading + storing, memory));
            println!(
                "| {format} | {rows} | {reading:.0} | {storing:.0} | {matching:.0} | {taking_back:.0} | {memory:.1} | {} | {:.1} | {:.1} |",
                rows / SIZES[0],
                (reading + storing) / first_time,
                memory / first_memory,
            );
        }
    }
    Ok(())
}

fn in_a_child(file: &Path, rows: u32) -> Result<Figures> {
    let output = Command::new(env::current_exe()?).env(FILE, file).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let figures: Figures = serde_json::from_slice(&output.stdout)?;
    if figures.added == rows as usize { Ok(figures) } else { Err(format!("{} of {rows} added", figures.added).into()) }
}

fn import(file: &Path) -> Result<Figures> {
    let refused = |failure: Failure| format!("the club refused: {failure:?}");
    let folder = tempfile::tempdir()?;
    let mut club = Club::open(folder.path(), system_time(), None).map_err(refused)?;
    let (source, empty) = (ImportSource::File { path: file.into() }, peak_megabytes());
    let (draft, reading) = timed(|| PendingImport::read(&source, &ListChoices::default(), &Progress::default()));
    let draft = draft.map_err(refused)?;
    let (imported, storing) =
        timed(|| club.players_mut().import(&draft, &ImportPlan::default(), CommandOptions::default()));
    let (imported, peak) = (imported.map_err(refused)?, peak_megabytes());
    let id = imported.id.ok_or("nobody was imported")?;
    let (preview, matching) =
        timed(|| club.players().preview_import(&draft, &ImportPlan::default(), Slice { offset: 0, limit: 50 }));
    if preview.map_err(refused)?.summary.matched != imported.summary.added {
        return Err("the list does not match its own people".into());
    }
    let (taken_back, taking_back) = timed(|| club.players_mut().take_back_import(id));
    taken_back.map_err(refused)?;
    let peak_megabytes = peak.zip(empty).map(|(peak, empty)| peak - empty);
    Ok(Figures { added: imported.summary.added, reading, storing, matching, taking_back, peak_megabytes })
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64() * 1e3)
}

fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kibibytes.parse::<f64>().ok()? * 1_024.0 / 1e6)
}

fn median(runs: &[Figures], figure: impl Fn(&Figures) -> f64) -> f64 {
    let mut figures: Vec<f64> = runs.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
