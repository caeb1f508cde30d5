//! The last two steps of saving a file, which fail in ways of their own on macOS and Windows.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

/// Windows's codes for access denied, a sharing violation and a lock violation.
const HELD_BY_ANOTHER_PROGRAM: [i32; 3] = [5, 32, 33];
const WAITS: u32 = 20;
const WAIT: Duration = Duration::from_millis(50);

/// On Windows a virus scanner or the search index opens each new file for a moment, and it cannot be renamed until then.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    let passing: &[i32] = if cfg!(windows) { &HELD_BY_ANOTHER_PROGRAM } else { &[] };
    retry_on(passing, || fs::rename(&from, &to))
}

fn retry_on(codes: &[i32], mut step: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..WAITS {
        match step() {
            Err(error) if error.raw_os_error().is_some_and(|code| codes.contains(&code)) => thread::sleep(WAIT),
            done => return done,
        }
    }
    step()
}

#[cfg(not(target_os = "macos"))]
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// `sync_all` also empties the drive's own cache, which a network share refuses. SQLite falls back in the same way.
#[cfg(target_os = "macos")]
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|_| Ok(rustix::fs::fsync(file)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_failing(times: u32, code: i32) -> Option<i32> {
        let mut failures = 0..times;
        let step = || failures.next().map_or(Ok(()), |_| Err(io::Error::from_raw_os_error(code)));
        retry_on(&HELD_BY_ANOTHER_PROGRAM, step).err()?.raw_os_error()
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for_and_no_other_failure_is() {
        const SHARING_VIOLATION: i32 = 32;
        const DISK_FULL: i32 = 112;
        assert_eq!(after_failing(3, SHARING_VIOLATION), None);
        assert_eq!(after_failing(u32::MAX, SHARING_VIOLATION), Some(SHARING_VIOLATION));
        assert_eq!(after_failing(1, DISK_FULL), Some(DISK_FULL));
    }
}
