//! A followed leaderboard.

use parlour_protocol::{push, request::Follow};

use crate::{
    Client, Error, Result,
    driver::{Feed, Subscription, Topic},
};

/// A leaderboard that is kept current, across reconnections, until this is dropped. Every wait is safe to cancel.
///
/// ```no_run
/// # async fn show(client: parlour_client::Client) -> parlour_client::Result<()> {
/// let mut board = client.follow("flipbet").await?;
/// loop {
///     for entry in board.next().await?.top {
///         println!("{} {} {}", entry.rank, entry.name, entry.score);
///     }
/// }
/// # }
/// ```
pub struct Board(Subscription);

impl Board {
    pub(crate) async fn follow(client: Client, follow: Follow) -> Result<Self> {
        Ok(Self(Subscription::open(client, Topic::Board(follow.board.clone()), Some(follow)).await?))
    }

    /// The newest standings that have arrived.
    pub fn current(&self) -> Result<push::Board> {
        standings(&self.0.feed())
    }

    /// Waits for standings that neither this nor [`until`](Self::until) has returned yet; the first call returns at once.
    pub async fn next(&mut self) -> Result<push::Board> {
        self.0.next(standings).await
    }

    /// Returns the first standings, from the current ones on, that pass `test`.
    pub async fn until(&mut self, test: impl FnMut(&push::Board) -> bool) -> Result<push::Board> {
        self.0.until(standings, test).await
    }
}

fn standings(feed: &Feed) -> Result<push::Board> {
    feed.check()?;
    feed.board.as_deref().cloned().ok_or(Error::Stopped)
}
