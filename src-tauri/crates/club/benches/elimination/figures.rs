//! The table that the benchmark prints.

use std::time::Duration;

use gyoji_club::rules::poker::MoveReason;

use crate::shared::Summary;

pub(crate) struct Sample {
    pub(crate) click: Duration,
    /// The bare commit that followed it.
    pub(crate) commit: Duration,
    pub(crate) moves: Option<MoveReason>,
}

pub(crate) fn print_header() {
    println!("{:30}{:^24}{:^24}", "", "median, µs", "mean, µs");
    println!("players  eliminations    count   click    bare   ratio   click    bare   ratio");
}

pub(crate) fn print_rows(players: u32, samples: &[Sample]) {
    print_row(&players.to_string(), "all", &samples.iter().collect::<Vec<_>>());
    for (label, moves) in
        [("no move", None), ("balance", Some(MoveReason::Balance)), ("table break", Some(MoveReason::TableBreak))]
    {
        print_row("", label, &samples.iter().filter(|sample| sample.moves == moves).collect::<Vec<_>>());
    }
}

fn print_row(players: &str, label: &str, samples: &[&Sample]) {
    let click = Summary::of(samples.iter().map(|sample| sample.click));
    let commit = Summary::of(samples.iter().map(|sample| sample.commit));
    let columns = |click: f64, commit: f64| format!("{click:8.0}{commit:8.0}{:8.2}", click / commit);
    let (medians, means) = (columns(click.median, commit.median), columns(click.mean, commit.mean));
    println!("{players:>7}  {label:<14}{:7}{medians}{means}", samples.len());
}
