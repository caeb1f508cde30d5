//! What the benchmarks have in common: the real host, driven by JSON requests as an adapter drives it.

mod headless;

use std::path::Path;

use gyoji_host::{Caller, Host, ProjectorId};
use serde_json::Value;
use tokio::runtime::Runtime;

pub(crate) const PROJECTOR: Caller = Caller::Projector(ProjectorId(1));

pub(crate) type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub(crate) struct Venue {
    runtime: Runtime,
    host: Host,
}

impl Venue {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let (runtime, host) = (Runtime::new()?, Host::new(folder.into(), headless::Headless));
        runtime.spawn(host.clone().run());
        Ok(Self { runtime, host })
    }

    pub(crate) fn ask(&self, caller: Caller, name: &str, arguments: &Value) -> Result<Value> {
        Ok(serde_json::from_str(&self.runtime.block_on(self.host.ask(caller, name, arguments))?)?)
    }

    pub(crate) fn desk(&self, name: &str, arguments: Value) -> Result<Value> {
        self.ask(Caller::MainDesk, name, &arguments)
    }
}
