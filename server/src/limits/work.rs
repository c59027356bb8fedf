//! Limits on what requests cost, where counting them is not enough: the processor time of long work, and the bytes stored.
//!
//! A cost is known only afterwards, so a request is refused once earlier ones have used up an allowance. Small actions in
//! small rooms are neither charged nor refused, so one guest's flood does not stop the games of the others at their address.

use std::{net::IpAddr, time::Duration};

use parlour_protocol::{PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::{Address, Limits, Rate};

/// An action or a config is charged for if it has this many bytes, or if its room is heavy.
pub(crate) const CHARGED_FROM_BYTES: usize = 1 << 10;

/// Whose allowances a change to a room comes out of.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Payer(IpAddr, PlayerId);

impl Address {
    pub fn payer(&self, player: PlayerId) -> Payer {
        Payer(self.ip, player)
    }
}

impl Payer {
    fn allowances(self, took: Duration, stored: usize) -> [(Rate, String, usize); 4] {
        let (Self(address, player), millis, kib) = (self, took.as_millis() as usize, stored >> 10);
        [
            (Rate::OwnWork, player.to_string(), millis),
            (Rate::OwnStorage, player.to_string(), kib),
            (Rate::Work, address.to_string(), millis),
            (Rate::Storage, address.to_string(), kib),
        ]
    }
}

impl Limits {
    pub fn check_payer(&self, payer: Payer) -> Result<(), Refusal> {
        payer.allowances(Duration::ZERO, 0).into_iter().try_for_each(|(rate, whose, _)| self.add(rate, &whose, 0))
    }

    pub fn charge(&self, payer: Payer, took: Duration, stored: usize) {
        for (rate, whose, amount) in payer.allowances(took, stored).into_iter().filter(|(.., amount)| *amount > 0) {
            let _ = self.add(rate, &whose, amount);
        }
    }

    /// Counts the time that it took to make a long answer over HTTP. Refuses if the address has had its share.
    pub fn charge_reader(&self, address: &Address, took: Duration) -> Result<(), Refusal> {
        self.add(Rate::Reading, &address.ip.to_string(), took.as_millis() as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_player_runs_out_long_before_the_others_at_their_address() {
        for (took, stored, players_to_fill) in [(Duration::from_millis(10_001), 0, 3), (Duration::ZERO, 8_193 << 10, 4)]
        {
            let limits = Limits::new(true, None, 1);
            let payer = |ip: &str, player| limits.address(ip.parse().unwrap()).payer(PlayerId([player; 15]));
            for player in 0..players_to_fill {
                assert!(limits.check_payer(payer("192.0.2.1", player)).is_ok());
                limits.charge(payer("192.0.2.1", player), took, stored);
                assert!(limits.check_payer(payer("192.0.2.2", player)).is_err());
            }
            assert!(limits.check_payer(payer("192.0.2.1", 9)).unwrap_err().message.contains("your address"));
            assert!(limits.check_payer(payer("192.0.2.2", 9)).is_ok());
        }
    }
}
