//! Whom a request really comes from: which site, and which address.

use std::net::{IpAddr, SocketAddr};

use hyper::Uri;
use hyper::header::{self, HeaderMap};

const FORWARDED_FOR: &str = "x-forwarded-for";
const SIGNS_OF_A_PROXY: [&str; 6] =
    [FORWARDED_FOR, "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "forwarded", "via"];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Origin {
    is_secure: bool,
    host: String,
    port: u16,
}

impl Origin {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
        let (is_secure, usual_port) = match uri.scheme_str()? {
            "http" => (false, 80),
            "https" => (true, 443),
            _ => return None,
        };
        let is_bare = uri.path() == "/" && !text.contains(['@', '*', '?']);
        is_bare.then_some(Self { is_secure, host: uri.host()?.into(), port: uri.port_u16().unwrap_or(usual_port) })
    }

    /// The site that the request was addressed to.
    fn of_host(headers: &HeaderMap, is_secure: bool) -> Option<Self> {
        let host = headers.get(header::HOST)?.to_str().ok()?;
        Self::parse(&format!("http{}://{host}", if is_secure { "s" } else { "" }))
    }

    fn is_loopback(&self) -> bool {
        let address = self.host.trim_matches(['[', ']']).parse::<IpAddr>();
        self.host == "localhost" || address.is_ok_and(|address| address.is_loopback())
    }
}

/// Browsers always name an origin, so a request with none cannot come from a hostile page.
pub(super) fn allows_origin(headers: &HeaderMap, is_tls: bool, allowed: &[Origin]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return true;
    };
    origin.to_str().ok().and_then(Origin::parse).is_some_and(|origin| {
        // A secure page may reach a plain listener, through a proxy.
        let own = Origin::of_host(headers, is_tls || origin.is_secure);
        origin.is_loopback() || allowed.contains(&origin) || own == Some(origin)
    })
}

/// Each proxy appends its own caller, so the list is believed from the right, as far as the trust goes.
pub(super) fn client_address(peer: IpAddr, headers: &HeaderMap, trusts: impl Fn(IpAddr) -> bool) -> IpAddr {
    let lists = headers.get_all(FORWARDED_FOR).iter().rev();
    let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
    let mut address = peer;
    while trusts(address)
        && let Some(caller) = hops.next().and_then(parse_hop)
    {
        address = caller.to_canonical();
    }
    address
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// Made on this machine, to this machine's own name, and not on behalf of anyone else.
pub(super) fn is_local(peer: IpAddr, headers: &HeaderMap) -> bool {
    let names_this_machine =
        !headers.contains_key(header::HOST) || Origin::of_host(headers, false).is_some_and(|host| host.is_loopback());
    peer.is_loopback() && names_this_machine && !SIGNS_OF_A_PROXY.iter().any(|&name| headers.contains_key(name))
}
