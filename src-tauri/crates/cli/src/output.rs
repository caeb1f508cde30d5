//! Standard output and standard error, either of which may be closed. `println!` would panic then.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::Serialize;

use crate::error::{Fault, Result};

/// One line of JSON, flushed.
pub(crate) fn reply(value: &impl Serialize) -> Result<()> {
    write_line(value).map_err(|error| Fault::OutputFailed { detail: error.to_string() }.into())
}

pub(crate) fn complain(complaint: &impl Display) {
    // If this fails there is nowhere left to say so.
    writeln!(io::stderr(), "{complaint}").ok();
}

fn write_line(value: &impl Serialize) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, value)?;
    writeln!(output)?;
    output.flush()
}
