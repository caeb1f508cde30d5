//! The log that a director can send when something went wrong.

use std::path::PathBuf;

use gyoji_host_macros::request;

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;

const FAULT_CHARS: usize = 2_000;

/// Something that a page threw.
#[request(Projector)]
fn log_fault(caller: &Caller, text: String) -> Reply<()> {
    log::error!("{caller}: {text:.FAULT_CHARS$}");
    Ok(())
}

/// Opens the log's folder, and returns it for a system with no file manager. It works while the club will not open.
#[request(Desk)]
fn show_log(host: &Host) -> Reply<PathBuf> {
    let folder = host.logs_folder();
    host.system().open_in_viewer(&folder);
    Ok(folder)
}
