//! Finding a request by its name, checking who sent it, and running it. `#[request]` fills the registry.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::LazyLock;

use gyoji_club::{Author, Explained, StoredAnswer};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use specta::datatype::DataType;
use tokio::task::block_in_place;

use crate::caller::{Caller, Role};
use crate::faults::{self, Reply};
use crate::host::Host;
use crate::sharing::secrets;

/// Something that the host can be asked.
pub struct Request {
    /// Its function's name.
    pub name: &'static str,
    /// The lowest role that may send it.
    pub role: Role,
    /// The lines of its function's comment.
    pub docs: &'static [&'static str],
    /// Returns its signature, and registers the types that the signature uses. The bindings are generated from this.
    /// A release build has no use for it, and is 2 MB smaller without.
    #[cfg(debug_assertions)]
    pub describe: fn(&mut specta::Types) -> Signature,
    pub(crate) handler: Handler,
}

inventory::collect!(Request);

/// What a request takes and gives.
pub struct Signature {
    /// In order, by their names in Rust. In JSON the names are in camel case.
    pub arguments: Vec<(&'static str, DataType)>,
    /// What it gives when it succeeds.
    pub reply: DataType,
}

/// Why a request got no reply.
#[derive(Debug, thiserror::Error)]
pub enum Rejection {
    /// No request has that name.
    #[error("there is no such request")]
    Unknown,
    /// The caller's role is too low. Its arguments were not even read.
    #[error("the request is not allowed")]
    NotAllowed,
    /// The arguments do not have the request's types.
    #[error("the arguments are invalid: {0}")]
    BadArguments(serde_json::Error),
    /// It ran, and was refused or failed. Only this and the next have a message for the director.
    #[error("{0:?}")]
    Failed(Explained),
    /// A paired device has sent a command again that was refused. This is the refusal, as JSON.
    #[error("{0}")]
    FailedBefore(String),
}

/// The reply as JSON.
type Answer = Result<String, Rejection>;

pub(crate) enum Handler {
    Blocking(fn(Call) -> Answer),
    Async(for<'a> fn(Call<'a>) -> Pin<Box<dyn Future<Output = Answer> + Send + 'a>>),
}

/// One request as it was sent.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    host: &'a Host,
    caller: &'a Caller,
    arguments: &'a Value,
}

static BY_NAME: LazyLock<BTreeMap<&str, &Request>> =
    LazyLock::new(|| Request::all().map(|request| (request.name, request)).collect());

impl Request {
    /// The request of that name, if the caller may send it. An adapter can check this before it reads the arguments.
    pub fn allowed(caller: Caller, name: &str) -> Result<&'static Self, Rejection> {
        let request = BY_NAME.get(name).ok_or(Rejection::Unknown)?;
        // A player's replies are shared with the others, so one cannot ask for what is given to each browser afresh.
        let is_for_strangers = request.role == Role::Anyone && caller == Caller::Player;
        if caller.role() < request.role || is_for_strangers { Err(Rejection::NotAllowed) } else { Ok(request) }
    }

    /// Every request, in no particular order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>()
    }
}

impl Host {
    /// Runs a request and gives its reply as JSON. `arguments` is an object, in which an optional one may be left out.
    ///
    /// Most requests block the thread that polls this, after handing the runtime's other tasks to another thread. So
    /// spawn a task for each call.
    pub async fn ask(&self, caller: Caller, name: &str, arguments: &Value) -> Result<String, Rejection> {
        let id = caller.device().map(|_| secrets::new_token());
        self.ask_with_id(caller, &id.unwrap_or_default(), name, arguments).await
    }

    /// The same for a paired device, which gives each request an id. If it sends one again, even after a restart, that
    /// changes nothing and gets the first answer.
    pub async fn ask_with_id(
        &self,
        caller: Caller,
        id: &str,
        name: &str,
        arguments: &Value,
    ) -> Result<String, Rejection> {
        let request = Request::allowed(caller, name)?;
        let host = &match caller.device().map(|id| self.sharing().device(id)) {
            Some(Some(device)) => self.for_command(Author { device: device.id, name: device.name }, id),
            Some(None) => return Err(Rejection::NotAllowed),
            None => self.clone(),
        };
        let call = Call { host, caller: &caller, arguments };
        let answer = match request.handler {
            Handler::Blocking(run) if caller == Caller::Player => host.answer_a_player(name, call, run).await,
            Handler::Blocking(run) => {
                let _turn = host.phones().turn_for(caller).await;
                block_in_place(|| faults::catch_panic(|| run(call).or_else(|rejection| host.answer_again(rejection))))
            }
            Handler::Async(run) => run(call).await,
        };
        if let Err(Rejection::Failed(failure)) = &answer {
            faults::log(failure);
        }
        answer
    }

    /// All players are told the same, so a list is worked out once for each change.
    async fn answer_a_player(&self, name: &str, call: Call<'_>, run: fn(Call) -> Answer) -> Answer {
        let _turn = self.phones().turn_for(Caller::Player).await;
        let (snapshot, request) = (self.phones().snapshot(), format!("{name} {}", call.arguments));
        if let Some(reply) = snapshot.as_ref().and_then(|snapshot| snapshot.kept_reply(&request)) {
            return Ok(reply);
        }
        let reply = block_in_place(|| faults::catch_panic(|| run(call)))?;
        snapshot.inspect(|snapshot| snapshot.keep_reply(request, &reply));
        Ok(reply)
    }

    /// The club refuses a command that it has answered before, and this puts the first answer in that refusal's place.
    fn answer_again(&self, rejection: Rejection) -> Answer {
        let first = matches!(rejection, Rejection::Failed(_)).then(|| self.first_answer()).flatten();
        match (first, &rejection) {
            (Some(StoredAnswer { is_refusal: false, json }), _) => Ok(json),
            (Some(StoredAnswer { json, .. }), Rejection::Failed(failure))
                if serde_json::to_string(failure).ok().as_ref() != Some(&json) =>
            {
                Err(Rejection::FailedBefore(json))
            }
            _ => Err(rejection),
        }
    }
}

impl Call<'_> {
    pub(crate) fn arguments<T: DeserializeOwned>(self) -> Result<T, Rejection> {
        T::deserialize(self.arguments).map_err(Rejection::BadArguments)
    }
}

impl<'a> From<Call<'a>> for &'a Host {
    fn from(call: Call<'a>) -> Self {
        call.host
    }
}

impl<'a> From<Call<'a>> for &'a Caller {
    fn from(call: Call<'a>) -> Self {
        call.caller
    }
}

impl From<Explained> for Rejection {
    fn from(failure: Explained) -> Self {
        Self::Failed(failure)
    }
}

/// Lets `#[request]` name the `T` of a function's `Reply<T>`.
#[cfg(debug_assertions)]
pub(crate) trait IsReply {
    type Value;
}

#[cfg(debug_assertions)]
impl<T> IsReply for Reply<T> {
    type Value = T;
}

pub(crate) fn answer(reply: Reply<impl Serialize>) -> Answer {
    Ok(serde_json::to_string(&reply?).map_err(faults::internal)?)
}
