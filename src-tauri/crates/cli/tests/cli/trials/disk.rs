//! Disks that really refuse: a full one, and a folder that may not be written.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;

use serde_json::json;

use crate::harness::{Club, Run, assert_contains};

#[test]
fn a_write_that_fails_refuses_the_line_and_the_night_goes_on_once_it_works() {
    let club = Club::with_tournament(8, json!({"buy_in": 100}));
    // Past a limit on the size of files, a write then fails instead of killing.
    let mut run = Run::of(club.command_through(&["env", "--ignore-signal=XFSZ"], &["run", "1"]));
    run.start_with(8);
    let process = run.id().to_string();
    let limit_files = |bytes: &str| {
        let limited = Command::new("prlimit").args(["--pid", &process, &format!("--fsize={bytes}:")]).status();
        assert!(limited.unwrap().success());
    };
    let bust = json!({"op": "eliminate", "players": [{"player": 8}]});
    limit_files("10000");
    run.refuse_untouched(bust.clone(), "storage_failed");
    limit_files("unlimited");
    assert_eq!(run.accept(bust), 10);
    let players = run.view()["players"].take();
    run.kill();
    assert_eq!(club.run().view()["players"], players);
}

#[test]
#[ignore = "it mounts a small disk, which takes user namespaces; scripts/test runs it where there are some"]
fn a_full_disk_refuses_the_line_and_the_night_goes_on_once_there_is_room() {
    let has_namespaces = Command::new("unshare").args(["-rm", "true"]).status().unwrap().success();
    assert!(has_namespaces, "this system lets no test mount a small disk of its own");
    let club = Club::with_tournament(8, json!({"buy_in": 100}));
    let on_a_small_disk = r#"mkdir small && mount -t tmpfs -o size=2m disk small && cp -r data small && exec "$0" --data small/data run 1"#;
    let mut run = Run::of(club.command_through(&["unshare", "-rm", "sh", "-c", on_a_small_disk], &[]));
    run.start_with(8);
    let disk = format!("/proc/{}/cwd/small", run.id());
    let filled = io::copy(&mut io::repeat(1), &mut File::create(format!("{disk}/filler")).unwrap());
    assert_eq!(filled.unwrap_err().kind(), io::ErrorKind::StorageFull);

    let bust = json!({"op": "eliminate", "players": [{"player": 8}]});
    run.refuse_untouched(bust.clone(), "storage_failed");
    assert_contains(run.refuse(json!({"op": "undo"}), "storage_failed")["message"].as_str().unwrap(), "disk is full");
    fs::remove_file(format!("{disk}/filler")).unwrap();
    assert_eq!(run.accept(bust), 10);

    assert!(
        Command::new("cp").args(["-r", &format!("{disk}/data")]).arg(club.path("copy")).status().unwrap().success()
    );
    assert_eq!(club.run_with(&["--data", "copy", "run", "1"]).view()["players"], run.view()["players"]);
}

#[test]
fn a_read_only_folder_is_refused_untouched_and_opens_once_it_can_be_written() {
    let club = Club::with_tournament(1, json!({"buy_in": 100}));
    let (folder, file) = (club.path("data"), club.path("data/gyoji.sqlite"));
    let before = fs::read(&file).unwrap();
    // Root may write anywhere, unless it gives that up.
    let is_root = fs::metadata(&folder).unwrap().uid() == 0;
    let plainly: &[_] = if is_root { &["setpriv", "--bounding-set=-dac_override"] } else { &["env"] };
    let add = || club.command_through(plainly, &["players", "add", "Aoi"]).output().unwrap();

    for (path, usual, read_only) in [(&folder, 0o755, 0o555), (&file, 0o644, 0o444)] {
        fs::set_permissions(path, Permissions::from_mode(read_only)).unwrap();
        let refusal = String::from_utf8(add().stderr).unwrap();
        assert!(refusal.starts_with("storage_failed: ") && refusal.contains("readonly"), "{refusal}");
        fs::set_permissions(path, Permissions::from_mode(usual)).unwrap();
        assert_eq!(fs::read(&file).unwrap(), before);
    }
    assert!(add().status.success(), "{:?}", add());
}
