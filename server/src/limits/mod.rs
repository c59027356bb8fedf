//! What one socket, one address and the whole node may use. The limits per address are set so that an office of 500
//! behind one router never meets them.

mod bucket;
mod rates;
mod work;

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Weak},
};

pub(crate) use bucket::{Bucket, Pace};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use parking_lot::Mutex;
use parlour_protocol::Refusal;
pub(crate) use rates::Rate;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
pub(crate) use work::{CHARGED_FROM_BYTES, Payer};

use crate::cluster::Redis;

/// From one address: a browser opens up to six connections for a page, and one socket for each tab.
const CONNECTIONS_PER_ADDRESS: usize = 4_000;
const SOCKETS_PER_ADDRESS: usize = 2_000;
const LARGE_MESSAGES_PER_ADDRESS: usize = 64;
/// Messages of more than 16 KiB that are partly read. Each may take 1 MiB.
const LARGE_MESSAGES: usize = 256;
/// Files for the importers that are kept in memory, 4 MiB each, and how many of them are read at once.
const UPLOADS: usize = 32;
const UPLOADS_PER_ADDRESS: usize = 4;
const IMPORTERS: usize = 2;
/// Pages of history, calendars and schemas that are being made.
const LONG_ANSWERS: usize = 4;
/// The memory for actions that wait for their answer, and what each counts for besides its own bytes.
const ACTION_BYTES: usize = 128 << 20;
const ACTION_OVERHEAD: usize = 1 << 10;
/// File descriptors kept from sockets, for the database and for telling newcomers that the node is full.
const SPARE_FILES: u64 = 256;
const MOST_FILES: u64 = 1 << 20;

pub(crate) struct Limits {
    /// False with `--no-rate-limits`.
    pub enforced: bool,
    addresses: Mutex<HashMap<IpAddr, Weak<Address>>>,
    windows: rates::Windows,
    /// Where the counts that all nodes share are kept.
    redis: Option<Arc<Redis>>,
    password_threads: usize,
    pub sockets: Arc<Semaphore>,
    most_sockets: usize,
    large_messages: Arc<Semaphore>,
    action_bytes: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
    pub importers: Arc<Semaphore>,
    pub long_answers: Arc<Semaphore>,
}

/// What is shared by everyone at one address, while any of them is connected.
pub(crate) struct Address {
    ip: IpAddr,
    pub connections: Arc<Semaphore>,
    pub sockets: Arc<Semaphore>,
    large_messages: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
    passwords: Semaphore,
}

impl Address {
    /// An address has only a few places in the queue for hashing, so its flood of logins delays only itself.
    pub async fn turn_at_passwords(&self) -> Option<SemaphorePermit<'_>> {
        self.passwords.acquire().await.ok()
    }
}

/// Raises this process's limit on open files as far as it may, and returns it.
fn most_files() -> u64 {
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE).unwrap_or((1_024, 1_024));
    let wanted = hard.min(MOST_FILES).max(soft);
    if setrlimit(Resource::RLIMIT_NOFILE, wanted, hard).is_ok() { wanted.min(MOST_FILES) } else { soft }
}

fn places(count: usize) -> Arc<Semaphore> {
    Arc::new(Semaphore::new(count))
}

impl Limits {
    pub fn new(enforced: bool, redis: Option<Arc<Redis>>, password_threads: usize) -> Self {
        let files = most_files();
        let most_sockets = (files - SPARE_FILES.min(files / 2)) as usize;
        Self {
            enforced,
            addresses: Mutex::default(),
            windows: rates::Windows::default(),
            redis,
            password_threads,
            sockets: places(most_sockets),
            most_sockets,
            large_messages: places(LARGE_MESSAGES),
            action_bytes: places(ACTION_BYTES),
            uploads: places(UPLOADS),
            importers: places(IMPORTERS),
            long_answers: places(LONG_ANSWERS),
        }
    }

    pub fn open_sockets(&self) -> usize {
        self.most_sockets - self.sockets.available_permits()
    }

    pub fn address(&self, ip: IpAddr) -> Arc<Address> {
        // One IPv6 customer has a whole /64.
        let ip = match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        let mut addresses = self.addresses.lock();
        let known = addresses.entry(ip).or_default();
        known.upgrade().unwrap_or_else(|| {
            let limited = |count| places(if self.enforced { count } else { MOST_FILES as usize });
            let address = Arc::new(Address {
                ip,
                connections: limited(CONNECTIONS_PER_ADDRESS),
                sockets: limited(SOCKETS_PER_ADDRESS),
                large_messages: limited(LARGE_MESSAGES_PER_ADDRESS),
                uploads: limited(UPLOADS_PER_ADDRESS),
                passwords: Semaphore::new(self.password_threads + 1),
            });
            *known = Arc::downgrade(&address);
            address
        })
    }

    pub fn large_messages(&self, address: &Address) -> [Arc<Semaphore>; 2] {
        [Arc::clone(&address.large_messages), Arc::clone(&self.large_messages)]
    }

    /// Waits for the memory to hold one file for the importers: first among the address's files, then among everyone's.
    pub async fn reserve_upload(&self, address: &Address) -> impl Send + use<> {
        let own = Arc::clone(&address.uploads).acquire_owned().await;
        (own, Arc::clone(&self.uploads).acquire_owned().await)
    }

    /// The memory for an action of this size, until it is answered.
    pub fn reserve_action(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Refusal> {
        let reserved = Arc::clone(&self.action_bytes).try_acquire_many_owned((bytes + ACTION_OVERHEAD) as u32);
        reserved.map_err(|_| Refusal::unavailable("The server is overloaded. Please try again."))
    }

    /// Forgets addresses that have left and windows that have ended.
    pub fn tidy(&self) {
        self.addresses.lock().retain(|_, address| address.strong_count() > 0);
        self.windows.tidy();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_4000_connections_however_it_is_written_and_an_ipv6_customer_is_one_address() {
        let limits = Limits::new(true, None, 1);
        let address = |ip: &str| limits.address(ip.parse().unwrap());
        for [one, same, other] in [
            ["192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"],
            ["2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"],
        ] {
            let one = address(one);
            let _all = one.connections.try_acquire_many(4_000).unwrap();
            limits.tidy();
            assert!(address(same).connections.try_acquire().is_err(), "{same}");
            assert!(address(other).connections.try_acquire().is_ok(), "{other}");
        }
    }
}
