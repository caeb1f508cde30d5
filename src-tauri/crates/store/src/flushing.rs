//! Making sure that a file is on its disk.

use std::fs::File;
use std::io;

#[cfg(not(target_os = "macos"))]
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// `sync_all` also empties the drive's own cache, which a network share refuses. SQLite falls back in the same way.
#[cfg(target_os = "macos")]
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|_| Ok(rustix::fs::fsync(file)?))
}
