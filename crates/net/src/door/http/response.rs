//! Builds responses, and the headers that all of them carry.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderName, HeaderValue};

use crate::door::gate::Refusal;

pub(super) const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) type Response = hyper::Response<Full<Bytes>>;

pub(super) fn set(response: &mut Response, name: HeaderName, value: &str) {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
}

pub(super) fn typed(content_type: &str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    set(&mut response, header::CONTENT_TYPE, content_type);
    response
}

pub(super) fn plain(status: StatusCode, message: &str) -> Response {
    let mut response = typed(PLAIN_TEXT, format!("{message}\n"));
    *response.status_mut() = status;
    response
}

pub(super) fn secured(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub(super) fn refusal_status(refusal: Refusal) -> StatusCode {
    match refusal {
        Refusal::Full => StatusCode::SERVICE_UNAVAILABLE,
        Refusal::Address(_) => StatusCode::TOO_MANY_REQUESTS,
    }
}

/// A whole response, for a connection whose request will not be read.
pub(in crate::door) fn refusal_response(refusal: Refusal) -> String {
    let (status, body) = (refusal_status(refusal), format!("{refusal}\n"));
    format!(
        "HTTP/1.1 {status}\r\ncontent-type: {PLAIN_TEXT}\r\ncontent-length: {}\r\nconnection: close\r\n\r\n{body}",
        body.len()
    )
}
