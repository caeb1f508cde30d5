//! Passing the windows' requests to the host.
//!
//! Every command that is not a plugin's comes here, and the host decides who may send it. `tauri.conf.json` gives
//! no window any permission, so Tauri itself refuses every command of a plugin.

use gyoji_host::{Host, Rejection};
use tauri::Manager;
use tauri::ipc::{Invoke, InvokeBody, InvokeError, InvokeResponseBody};

use crate::windows::labels;

pub(crate) fn pass_to_host(Invoke { message, resolver, .. }: Invoke) -> bool {
    resolver.respond_async_serialized(async move {
        let window = message.webview_ref();
        // Tauri says which window sent it, and a page cannot change that.
        let caller = labels::caller(window.label()).ok_or_else(|| page_error(Rejection::NotAllowed))?;
        let InvokeBody::Json(arguments) = message.payload() else { return Err("the arguments are not JSON".into()) };
        let reply = window.state::<Host>().ask(caller, message.command(), arguments).await;
        reply.map(InvokeResponseBody::Json).map_err(page_error)
    });
    true
}

/// The value that the page's promise is rejected with. The UI has a message for a failure. Any other rejection is a bug
/// in the page.
fn page_error(rejection: Rejection) -> InvokeError {
    match rejection {
        Rejection::Failed(failure) => failure.into(),
        other => other.to_string().into(),
    }
}
