//! Where a server listens, and how people on the same network can reach it.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};

use nix::{ifaddrs::getifaddrs, net::if_::InterfaceFlags};
use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::local::say;

pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs().ok().and_then(|mut found| found.next()).ok_or("give a host and a port, such as 0.0.0.0:8080")
}

/// The site's URL for others on the local network, without a slash at the end. None if the machine is on no network.
pub fn network_url(listening_on: SocketAddr) -> Option<String> {
    network_address(listening_on.ip()).map(|ip| format!("http://{}", SocketAddr::new(ip, listening_on.port())))
}

pub fn invite_phones(address: SocketAddr, public_url: Option<String>) -> anyhow::Result<()> {
    if address.ip().is_loopback() {
        return public_url.map_or_else(
            || say("Only this machine can reach it. To let phones in, add --listen 0.0.0.0:8080"),
            |_| Ok(()),
        );
    }
    let Some(url) = public_url.or_else(|| network_url(address)) else {
        return say("This machine does not seem to be on a network.");
    };
    // Light on dark suits most terminals, and phones read either.
    let code = QrCode::new(&url)?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    say(format_args!("Phones on this network can open {url}\n{code}"))
}

/// The address of ours that others on the local network are likeliest to reach.
fn network_address(listening_on: IpAddr) -> Option<IpAddr> {
    if !listening_on.is_unspecified() {
        return Some(listening_on);
    }
    let is_virtual =
        |name: &str| ["docker", "br-", "veth", "virbr", "tun", "utun", "wg"].iter().any(|kind| name.starts_with(kind));
    let candidates = getifaddrs()
        .ok()?
        .filter(|interface| interface.flags.contains(InterfaceFlags::IFF_RUNNING))
        .filter_map(|interface| {
            let ip = interface.address?.as_sockaddr_in()?.ip();
            (!ip.is_loopback()).then(|| ((is_virtual(&interface.interface_name), !ip.is_private()), ip))
        });
    candidates.min_by_key(|(doubts, _)| *doubts).map(|(_, ip)| ip.into())
}
