//! Starting the network adapter, with the pages that are built into the app.

use std::error::Error;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Once;

use gyoji_host::Host;
use tauri::AppHandle;

/// For scripts and tests: sharing starts on, at this address alone, and its links are printed.
const ONLY_ADDRESS: &str = "GYOJI_SHARE";

pub(crate) fn start(app: &AppHandle, host: &Host) -> Result<(), Box<dyn Error>> {
    let only = only_address()?;
    if only.is_some() {
        host.share_for_this_run();
    }
    let assets = app.asset_resolver();
    let files = move |path: &str| {
        assets.iter().find(|(own, _)| own.trim_start_matches('/') == path).map(|(_, bytes)| bytes.into_owned())
    };
    let (listening, printed) = (host.clone(), Once::new());
    let print_links = move || {
        if let Some(links) = only.and(listening.links()).and_then(|links| serde_json::to_string(&links).ok()) {
            // `println!` would panic if standard output were closed.
            printed.call_once(|| drop(writeln!(io::stdout(), "{links}")));
        }
    };
    tauri::async_runtime::spawn(gyoji_lan::serve(host.clone(), files, only, print_links));
    Ok(())
}

fn only_address() -> Result<Option<SocketAddr>, String> {
    let Some(given) = std::env::var_os(ONLY_ADDRESS).filter(|given| !given.is_empty()) else { return Ok(None) };
    match given.to_string_lossy().parse::<SocketAddr>() {
        Ok(address) if gyoji_lan::is_private(address.ip()) => Ok(Some(address)),
        _ => Err(format!("{ONLY_ADDRESS} must be a private address and a port, such as 127.0.0.1:4649.")),
    }
}
