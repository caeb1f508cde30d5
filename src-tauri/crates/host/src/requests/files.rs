//! Choosing files, and the long work that is done on them.

use std::path::PathBuf;

use gyoji_club::PictureId;
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

/// `None` if the director cancels the dialog.
#[request(MainDesk)]
fn choose_file(host: &Host, extensions: Vec<String>) -> Reply<Option<PathBuf>> {
    Ok(host.system().choose_file_to_open(&extensions))
}

/// Empty if the director cancels the dialog.
#[request(MainDesk)]
fn choose_files(host: &Host, extensions: Vec<String>) -> Reply<Vec<PathBuf>> {
    Ok(host.system().choose_files_to_open(&extensions))
}

/// `None` if the director cancels the dialog.
#[request(MainDesk)]
fn choose_folder(host: &Host) -> Reply<Option<PathBuf>> {
    Ok(host.system().choose_folder())
}

/// The picture as a `data:` URL.
#[request(Desk)]
fn picture(host: &Host, picture: PictureId) -> Reply<Option<String>> {
    host.read(|club| club.picture(picture))
}

/// How far the long work has got, in thousandths, if that is known. It does not wait for the club.
#[request(Desk)]
fn progress(host: &Host) -> Reply<Option<u32>> {
    Ok(host.desk_work().long_work.thousandths())
}

#[request(Desk)]
fn call_off(host: &Host) -> Reply<()> {
    host.desk_work().long_work.call_off();
    Ok(())
}
