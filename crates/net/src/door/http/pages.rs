//! The web client's files, and the pages that the game answers.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use hyper::body::Bytes;
use hyper::{HeaderMap, StatusCode, header};
use mime_guess::mime;
use tokio::sync::oneshot;

use super::response::{PLAIN_TEXT, Response, plain, set, typed};
use crate::door::Lobby;
use crate::inbox::{Arrival, PageReply};

/// Finds a file of the web client by its path, such as `index.html`.
pub type Assets = fn(&str) -> Option<Cow<'static, [u8]>>;

const PATH_BYTES: usize = 256;
const ANSWER_TIME: Duration = Duration::from_secs(5);

pub(super) fn asset(path: &str, headers: &HeaderMap, assets: Assets) -> Response {
    let name = match path.strip_prefix('/').unwrap_or(path) {
        "" => "index.html".into(),
        name if name.contains('.') => name.into(),
        page => format!("{page}.html"),
    };
    let body = match is_plain_path(&name).then(|| assets(&name)).flatten() {
        Some(Cow::Borrowed(bytes)) => Bytes::from_static(bytes),
        Some(Cow::Owned(bytes)) => bytes.into(),
        None => return not_found(),
    };
    let tag = entity_tag(&body);
    let held = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let mut response = Response::default();
    if held.is_some_and(|tags| tags.contains(&tag)) {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
    } else {
        response = typed(&content_type(&name), body);
    }
    set(&mut response, header::ETAG, &tag);
    response
}

pub(super) async fn api(path: &str, lobby: &Lobby) -> Response {
    if !is_plain_path(&path[1..]) {
        return not_found();
    }
    ask(path, "application/json", lobby).await.unwrap_or_else(not_found)
}

pub(super) async fn health(lobby: &Lobby) -> Response {
    let unhealthy = || plain(StatusCode::SERVICE_UNAVAILABLE, "The game is not healthy. See its log.");
    ask("/health", PLAIN_TEXT, lobby).await.unwrap_or_else(unhealthy)
}

pub(super) async fn metrics(lobby: &Lobby) -> Response {
    let content_type = "text/plain; version=0.0.4; charset=utf-8";
    ask("/metrics", content_type, lobby).await.unwrap_or_else(not_found)
}

/// `None` if the game has no such page.
async fn ask(path: &str, content_type: &str, lobby: &Lobby) -> Option<Response> {
    let answer = async {
        let turn = lobby.site.page_turns.clone().acquire_owned().await.ok()?;
        let (body, answer) = oneshot::channel();
        lobby.inbox.post(Arrival::Page(path.into(), PageReply { body, _turn: turn }));
        answer.await.ok()
    };
    match tokio::time::timeout(ANSWER_TIME, answer).await {
        Ok(Some(body)) => Some(typed(content_type, body?)),
        _ => Some(plain(StatusCode::SERVICE_UNAVAILABLE, "The game is too busy to answer. Try again shortly.")),
    }
}

fn not_found() -> Response {
    plain(StatusCode::NOT_FOUND, "There is no such page.")
}

/// Short, printable, and unable to climb out of a folder.
fn is_plain_path(path: &str) -> bool {
    path.len() <= PATH_BYTES
        && !path.contains(|c: char| c.is_control() || c == '\\')
        && path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
}

fn content_type(name: &str) -> String {
    match mime_guess::from_path(name).first_or_octet_stream() {
        text if text.type_() == mime::TEXT => format!("{text}; charset=utf-8"),
        other => other.to_string(),
    }
}

fn entity_tag(body: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(body);
    format!("\"{:016x}\"", hasher.finish())
}
