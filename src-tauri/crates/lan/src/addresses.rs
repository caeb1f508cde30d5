//! Which addresses Gyoji listens on, and which it answers.

use std::net::{IpAddr, Ipv4Addr};

/// Whether only a local network can reach it.
pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => address.is_private() || address.is_link_local() || address.is_loopback(),
        IpAddr::V6(address) => address.is_loopback(),
    }
}

/// This computer's, the likeliest to be the venue's Wi-Fi first.
pub(crate) fn of_this_computer() -> std::io::Result<Vec<IpAddr>> {
    Ok(worth_listening_on(if_addrs::get_if_addrs()?.iter().map(if_addrs::Interface::ip)))
}

/// Only IPv4, since a screen's address has to be typed with a remote control.
fn worth_listening_on(addresses: impl Iterator<Item = IpAddr>) -> Vec<IpAddr> {
    let mut addresses: Vec<Ipv4Addr> = addresses
        .filter_map(|address| if let IpAddr::V4(address) = address { Some(address) } else { None })
        .filter(|&address| is_private(address.into()) && !address.is_loopback())
        .collect();
    // Routers and hotspots mostly use 192.168, VPNs and containers the others, and 169.254 means that no router answered.
    addresses
        .sort_by_key(|address| ([192, 10, 172, 169].iter().position(|&first| first == address.octets()[0]), *address));
    addresses.dedup();
    addresses.into_iter().map(IpAddr::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_private_addresses_are_listened_on_and_a_routers_comes_first() {
        let all = [
            "127.0.0.1",
            "172.17.0.1",
            "203.0.113.7",
            "169.254.3.4",
            "2001:db8::1",
            "192.168.1.20",
            "0.0.0.0",
            "10.8.0.2",
            "100.64.0.1",
        ];
        let chosen = worth_listening_on(all.iter().map(|address| address.parse().unwrap()));
        assert_eq!(
            Vec::from_iter(chosen.iter().map(IpAddr::to_string)),
            ["192.168.1.20", "10.8.0.2", "172.17.0.1", "169.254.3.4"]
        );
    }
}
