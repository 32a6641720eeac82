//! Where the server is, and the checks of `Host` and `Origin` that keep other web pages out.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use hyper::Uri;

use super::Request;
use crate::web::refusal::{Answer, Refusal};

pub(in crate::web) struct Address {
    bound: SocketAddr,
    /// What links start with, such as `http://192.168.1.20:8642`.
    origin: String,
    /// The host in `origin`.
    host: String,
}

impl Address {
    /// `url` is where people reach the server, if that is not the address that it is bound to.
    pub fn new(bound: SocketAddr, url: Option<&str>) -> Result<Self, String> {
        let own = || format!("http://{}", SocketAddr::new(reachable(bound.ip()), bound.port()));
        let url = url.map_or_else(own, str::to_ascii_lowercase);
        let parsed = url.parse::<Uri>().ok().filter(|uri| uri.path() == "/");
        let parts = parsed.as_ref().and_then(|uri| uri.scheme_str().zip(uri.authority()));
        match parts {
            Some((scheme @ ("http" | "https"), authority)) => {
                let usual_port = if scheme == "http" { ":80" } else { ":443" };
                let shown =
                    authority.as_str().strip_suffix(usual_port).unwrap_or(authority.as_str());
                Ok(Self {
                    bound,
                    origin: format!("{scheme}://{shown}"),
                    host: authority.host().into(),
                })
            }
            _ => Err(format!(
                "{url} is not an address without a path, such as https://contest.example"
            )),
        }
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn port(&self) -> u16 {
        self.bound.port()
    }

    /// Whether links work on this machine alone.
    pub fn is_local(&self) -> bool {
        self.host == "localhost" || parse_ip(&self.host).is_some_and(|ip| ip.is_loopback())
    }

    pub fn is_encrypted(&self) -> bool {
        self.origin.starts_with("https:")
    }

    /// The address that a request came from. A proxy on this machine says whom it speaks for.
    pub fn sender(&self, request: &Request) -> IpAddr {
        let is_proxied = self.bound.ip().is_loopback() && !self.is_local();
        let forwarded = request.header("x-forwarded-for").and_then(|list| list.rsplit(',').next());
        let forwarded = forwarded.filter(|_| is_proxied).and_then(|last| parse_ip(last.trim()));
        forwarded.unwrap_or(request.peer)
    }

    pub fn check(&self, request: &Request) -> Answer<()> {
        let authority = request.header("host").unwrap_or_default().to_ascii_lowercase();
        if !self.answers_to(&authority) {
            return Err(Refusal::ForeignHost);
        }
        let own_origin = |origin: &str| {
            origin == self.origin || origin.strip_prefix("http://") == Some(&authority)
        };
        // Another site may link to a page, and do nothing else. Another port is another site.
        let from_elsewhere =
            matches!(request.header("sec-fetch-site"), Some("cross-site" | "same-site"));
        let is_visit =
            request.method() == "GET" && request.header("sec-fetch-dest") == Some("document");
        match request.header("origin").is_none_or(own_origin) && (is_visit || !from_elsewhere) {
            true => Ok(()),
            false => Err(Refusal::ForeignOrigin),
        }
    }

    /// Anyone can point a name of their own at this machine, so only known names and numbers pass.
    fn answers_to(&self, authority: &str) -> bool {
        let Ok(authority) = authority.parse::<hyper::http::uri::Authority>() else { return false };
        let host = authority.host();
        let could_be_ours = |ip: IpAddr| ip.is_loopback() || !self.bound.ip().is_loopback();
        host == self.host || host == "localhost" || parse_ip(host).is_some_and(could_be_ours)
    }
}

fn parse_ip(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

/// For a server on every interface, the address that others on its network most likely reach.
fn reachable(bound: IpAddr) -> IpAddr {
    if !bound.is_unspecified() {
        return bound;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|found| {
        found.is_oper_up() && found.ip().is_ipv4() && !found.is_loopback() && !found.is_link_local()
    });
    // Docker and WSL take addresses in 172.16.0.0/12 for networks that end on this machine.
    let is_likely_virtual = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.octets()[0] == 172);
    usable
        .map(|found| found.ip())
        .min_by_key(is_likely_virtual)
        .unwrap_or(Ipv4Addr::LOCALHOST.into())
}
