//! The sending half of a connection, which any task can write to without waiting.

use std::{
    io,
    os::fd::{AsRawFd, RawFd},
};

use futures_util::future::BoxFuture;
use nix::sys::socket::{MsgFlags, Shutdown, send, shutdown};
use tokio::net::tcp::OwnedWriteHalf;

/// The most that the kernel may hold unsent. Otherwise a slow reader's buffer fills with views that are out of date.
#[cfg(target_os = "linux")]
const UNSENT_BYTES: u32 = 16 << 10;

/// Bytes arrive in order or not at all.
pub(crate) trait Wire: Send + Sync {
    /// Returns how many of the bytes were taken, or `WouldBlock`.
    fn try_write(&self, bytes: &[u8]) -> io::Result<usize>;
    /// Completes when a write that would have blocked is worth trying again.
    fn writable(&self) -> BoxFuture<'_, io::Result<()>>;
    /// Tells the peer that nothing more will come.
    fn shut_down(&self);
}

pub(crate) struct TcpWire {
    stream: OwnedWriteHalf,
    /// The stream's descriptor, which is open for as long as the stream lives.
    fd: RawFd,
}

impl TcpWire {
    pub fn new(stream: OwnedWriteHalf) -> Self {
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(stream.as_ref()).set_tcp_notsent_lowat(UNSENT_BYTES);
        Self { fd: stream.as_ref().as_raw_fd(), stream }
    }
}

impl Wire for TcpWire {
    fn try_write(&self, bytes: &[u8]) -> io::Result<usize> {
        // Tokio's note of whether the socket is ready costs a cache miss, and matters only once a write has failed.
        send(self.fd, bytes, MsgFlags::empty()).or_else(|_| self.stream.try_write(bytes))
    }

    fn writable(&self) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(self.stream.writable())
    }

    fn shut_down(&self) {
        let _ = shutdown(self.fd, Shutdown::Write);
    }
}
