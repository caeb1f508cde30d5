//! The followers. They run in a process of their own, so that their memory is not counted.

use std::env;
use std::io::{BufRead, BufReader, Lines};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpSocket;
use tokio::task::JoinSet;

use crate::Result;

const PLAN: &str = "GYOJI_BENCH_CROWD";
static FRAMES_RECEIVED: AtomicUsize = AtomicUsize::new(0);

/// The request, the key, and the player whose name was picked.
pub(crate) type Follower = (String, String, u32);

pub(crate) struct Crowd {
    process: Child,
    rounds: Lines<BufReader<ChildStdout>>,
}

impl Crowd {
    /// Returns once each has its first frame.
    pub(crate) fn start(server: SocketAddr, followers: &[Follower]) -> Result<Self> {
        let plan = serde_json::to_string(&(server, followers))?;
        let mut process = Command::new(env::current_exe()?).env(PLAN, plan).stdout(Stdio::piped()).spawn()?;
        let rounds = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        let mut crowd = Self { process, rounds };
        crowd.next_round().map(|_| crowd)
    }

    /// When the last of them had its next frame.
    pub(crate) fn next_round(&mut self) -> Result<SystemTime> {
        Ok(SystemTime::UNIX_EPOCH + Duration::from_nanos(self.rounds.next().ok_or("the crowd has gone")??.parse()?))
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        self.process.kill().ok();
    }
}

pub(crate) fn is_this_process() -> bool {
    env::var_os(PLAN).is_some()
}

pub(crate) fn follow() -> Result<()> {
    let (server, followers): (SocketAddr, Vec<Follower>) = serde_json::from_str(&env::var(PLAN)?)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let (count, mut tasks) = (followers.len(), JoinSet::new());
        for (index, follower) in (2..).zip(followers) {
            // Each has a loopback address of its own, as a phone has on the Wi-Fi.
            let own = Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + index);
            tasks.spawn(keep_asking(server, own, follower, count));
        }
        tasks.join_next().await.ok_or("nobody follows")??
    })
}

async fn keep_asking(server: SocketAddr, own: Ipv4Addr, (request, key, player): Follower, count: usize) -> Result<()> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((own, 0).into())?;
    let (mut stream, mut seen) = (tokio::io::BufReader::new(socket.connect(server).await?), None);
    loop {
        let body = serde_json::json!({ "seen": seen, "player": player }).to_string();
        let head = format!("POST /api/{request} HTTP/1.1\r\nhost: {server}\r\nauthorization: Bearer {key}\r\n");
        stream.write_all(format!("{head}content-length: {}\r\n\r\n{body}", body.len()).as_bytes()).await?;
        let mut head = String::new();
        while stream.read_line(&mut head).await? > 2 {}
        let mut reply = vec![0; number_after("content-length: ", &head).ok_or("no answer")? as usize];
        stream.read_exact(&mut reply).await?;
        let reply = String::from_utf8(reply)?;
        seen = Some(number_after("\"sequence\":", &reply).ok_or(head)?);
        if reply.contains("\"frame\":{") && (FRAMES_RECEIVED.fetch_add(1, Relaxed) + 1).is_multiple_of(count) {
            println!("{}", SystemTime::UNIX_EPOCH.elapsed()?.as_nanos());
        }
    }
}

pub(crate) fn number_after(label: &str, text: &str) -> Option<u32> {
    text.split_once(label)?.1.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
