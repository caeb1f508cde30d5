//! The `deal` command: a calculator, which opens no data.

use gyoji_club::Failure;
use gyoji_club::rules::deal_methods::Table;
use serde::Serialize;

use crate::error::Result;
use crate::output;

#[derive(clap::Args)]
pub(crate) struct Deal {
    /// Everyone's chips, such as 5000,3000,2000
    #[arg(long, allow_hyphen_values = true, value_name = "N,N,...")]
    stacks: String,
    /// The prizes that they are playing for, from 1st, such as 50,30,20
    #[arg(long, allow_hyphen_values = true, value_name = "N,N,...")]
    prizes: String,
}

/// In the order of the stacks.
#[derive(Serialize)]
struct Shares {
    icm: Vec<f64>,
    chip_chop: Vec<f64>,
}

pub(crate) fn show(Deal { stacks, prizes }: &Deal) -> Result<()> {
    let table = Table::new(figures(stacks), figures(prizes)).map_err(Failure::from)?;
    output::reply(&Shares { icm: table.icm(), chip_chop: table.chip_chop() })
}

/// What is not a number becomes NaN, which the core refuses by its place in the list.
fn figures(list: &str) -> Vec<f64> {
    list.split(',').map(|figure| figure.trim().parse().unwrap_or(f64::NAN)).collect()
}
