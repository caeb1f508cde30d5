//! The log that a director can send when something went wrong.

use std::path::PathBuf;

use gyoji_host_macros::request;

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;

const FAULT_CHARS: usize = 2_000;

/// Logs an error that a page threw.
#[request(Projector)]
fn log_fault(caller: &Caller, text: String) -> Reply<()> {
    log::error!("{caller}: {text:.FAULT_CHARS$}");
    Ok(())
}

/// Opens the log's folder. It also returns the path, for a system with no file manager. It works even when the club
/// will not open.
#[request(MainDesk)]
fn show_log(host: &Host) -> Reply<PathBuf> {
    let folder = host.logs_folder();
    host.system().open_in_viewer(&folder);
    Ok(folder)
}
