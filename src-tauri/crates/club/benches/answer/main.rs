//! What an answer costs at question 2,000, beside one at question 10. See `docs/performance.md`.

mod hall;
#[path = "../shared/mod.rs"]
mod shared;

use std::path::Path;

use gyoji_club::rules::quiz::{Format, QuizTemplate};
use hall::{Hall, Rules};
use shared::{Result, Summary};

const EARLY: u32 = 10;
const LATE: u32 = 2_000;
const SAMPLES: u32 = 1_000;
/// The early round then starts again. The late one runs on, which can only count against it.
const SAMPLES_PER_EARLY_ROUND: u32 = 5;
const SWEDISH: Rules = Rules::Format(Format::Swedish10);
/// Players, whether a second group plays at the same time, and the rules.
const HALLS: [(u32, bool, Rules); 11] = [
    (12, false, SWEDISH),
    (48, false, SWEDISH),
    (12, true, SWEDISH),
    (12, false, Rules::Format(Format::Backstream)),
    (12, false, Rules::Format(Format::Survival)),
    (12, false, Rules::Format(Format::Square)),
    (12, false, Rules::Format(Format::Board)),
    (10, false, Rules::Format(Format::Aql)),
    (12, false, Rules::Teams(Format::NewYork)),
    (9, false, Rules::Template(QuizTemplate::TimeRace)),
    (3, false, Rules::Template(QuizTemplate::FirstToThree)),
];
/// A sync costs nothing here, which leaves the processor's part.
const IN_MEMORY: &str = "/dev/shm";

fn main() -> Result<()> {
    println!("{:18}{:^24}{:^24}", "", "median, µs", "mean, µs");
    println!("players  stored   {0:>8}{1:>8}   ratio{0:>8}{1:>8}   ratio", format!("Q{EARLY}"), format!("Q{LATE}"));
    for (label, folder) in [("on disk", env!("CARGO_TARGET_TMPDIR")), ("in memory", IN_MEMORY)] {
        if !Path::new(folder).is_dir() {
            println!("{label}: not measured, since there is no {folder}");
            continue;
        }
        for (players, has_second_group, rules) in HALLS {
            let (early, late) = measure(Path::new(folder), players, has_second_group, rules)?;
            let players = if has_second_group { format!("2 × {players}") } else { players.to_string() };
            let columns = |early: f64, late: f64| format!("{early:8.0}{late:8.0}{:8.2}", late / early);
            println!(
                "{players:>7}  {label:<9}{}{}  {rules:?}",
                columns(early.median, late.median),
                columns(early.mean, late.mean)
            );
        }
    }
    Ok(())
}

/// The two take turns, so that whatever else the machine is doing slows both. Each has a club of its own, since a tick
/// looks at every open round.
fn measure(folder: &Path, players: u32, has_second_group: bool, rules: Rules) -> Result<(Summary, Summary)> {
    let open = || Hall::open(folder, players, has_second_group, rules);
    let (mut early, mut late) = (open()?, open()?);
    late.play_up_to(LATE)?;
    let (mut early_times, mut late_times) = (Vec::new(), Vec::new());
    for sample in 0..SAMPLES {
        if sample % SAMPLES_PER_EARLY_ROUND == 0 {
            early.start_again()?;
            early.play_up_to(EARLY)?;
        }
        early_times.push(early.answer()?);
        late_times.push(late.answer()?);
    }
    Ok((Summary::of(early_times.into_iter()), Summary::of(late_times.into_iter())))
}
