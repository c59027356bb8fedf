//! Limits on what requests cost, where counting them is not enough: the processor time of long work, and the bytes stored.
//!
//! A cost is known only afterwards, so a request is refused once earlier ones have used up an allowance. Small actions in
//! small rooms are neither charged nor refused, so one guest's flood does not stop the games of the others at their address.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use parlour_protocol::{PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::{
    Address, Limits, Rate,
    rates::{Counter, Spender},
};

/// An action or a config is charged for if it has this many bytes, or if its room is heavy.
pub(crate) const CHARGED_FROM_BYTES: usize = 1 << 10;

/// Whose allowances a change to a room comes out of.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Payer(IpAddr, PlayerId);

impl Address {
    pub fn payer(&self, player: PlayerId) -> Payer {
        Payer(self.ip, player)
    }

    fn reading(&self) -> Counter {
        Counter(Rate::Reading, Spender::Address(self.ip, String::new()))
    }
}

impl Payer {
    /// The counters of time and of storage: first the player's, and then the address's.
    fn counters(self) -> [[Counter; 2]; 2] {
        let (player, address) = (Spender::Player(self.1), Spender::Address(self.0, String::new()));
        [
            [Counter(Rate::OwnWork, player.clone()), Counter(Rate::OwnStorage, player)],
            [Counter(Rate::Work, address.clone()), Counter(Rate::Storage, address)],
        ]
    }
}

impl Limits {
    pub fn check_payer(&self, payer: Payer) -> Result<(), Refusal> {
        let now = Instant::now();
        payer.counters().iter().flatten().try_for_each(|counter| self.windows.check(counter, now))
    }

    pub fn charge(&self, payer: Payer, took: Duration, stored: usize) {
        for [time, storage] in payer.counters() {
            self.add_cost(&time, took.as_millis() as usize);
            self.add_cost(&storage, stored >> 10);
        }
    }

    /// Refuses an address that has had its share of long answers over HTTP.
    pub fn check_reader(&self, address: &Address) -> Result<(), Refusal> {
        self.windows.check(&address.reading(), Instant::now())
    }

    pub fn charge_reader(&self, address: &Address, took: Duration) {
        self.add_cost(&address.reading(), took.as_millis() as usize);
    }

    fn add_cost(&self, counter: &Counter, amount: usize) {
        if amount > 0 {
            self.count_on_this_node(counter, amount.try_into().unwrap_or(i32::MAX));
        }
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
