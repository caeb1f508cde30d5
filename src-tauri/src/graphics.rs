//! Painting on a Linux computer that has no graphics card, such as a virtual machine or a remote desktop.
//!
//! WebKit would have the processor imitate a card, which takes much more memory and time than painting directly.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{env, io};

const PAINT_DIRECTLY: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// Starts the program afresh with WebKit's switch set, unless there is a card or the user has set it.
///
/// A webview's own setting for this comes too late, when its process may have begun to imitate a card. And a program
/// cannot change its own environment without `unsafe`.
pub(crate) fn paint_directly_without_a_card() -> io::Result<()> {
    if env::var_os(PAINT_DIRECTLY).is_some() || has_card(Path::new("/dev/dri")) {
        return Ok(());
    }
    Err(Command::new(env::current_exe()?).args(env::args_os().skip(1)).env(PAINT_DIRECTLY, "1").exec())
}

/// A card that can draw has a render node. A bare display has only `card0`, and a remote user may open neither.
fn has_card(devices: &Path) -> bool {
    let mut devices = fs::read_dir(devices).into_iter().flatten().flatten();
    devices
        .any(|device| device.file_name().to_string_lossy().starts_with("renderD") && File::open(device.path()).is_ok())
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn only_a_render_node_that_opens_is_a_card() -> io::Result<()> {
        let devices = tempfile::tempdir()?;
        let devices = devices.path();
        assert!(!has_card(&devices.join("missing")));

        File::create(devices.join("card0"))?;
        symlink("missing", devices.join("renderD128"))?;
        assert!(!has_card(devices));

        File::create(devices.join("renderD129"))?;
        assert!(has_card(devices));
        Ok(())
    }
}
