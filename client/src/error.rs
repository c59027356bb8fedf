//! Why a call failed.

use parlour_protocol::Refusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server said no. A socket waits out `unavailable`, and `rate_limited` too unless it is for a login.
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("`{0}` is not a server's address, which looks like http://127.0.0.1:8080.")]
    BadUrl(String),
    #[error("Cannot reach {url}: {cause}")]
    Unreachable { url: String, cause: String },
    /// No answer came within the client's [`patience`](crate::Options::patience).
    #[error("The server did not answer in time. The request may or may not have happened.")]
    TimedOut,
    /// The client is another player than the one who asked, and so did not send the request again.
    #[error("The player who made this request has been signed out.")]
    SignedOut,
    /// The two ends did not understand each other.
    #[error("Unexpected message: {0}")]
    Protocol(String),
    /// The runtime that the client was connected on has shut down.
    #[error("The client has stopped.")]
    Stopped,
}

impl Error {
    /// The refusal's stable code, such as `not_your_turn`, if this is one.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Refused(refusal) => Some(&refusal.code),
            _ => None,
        }
    }

    pub(crate) fn protocol(cause: impl ToString) -> Self {
        Self::Protocol(cause.to_string())
    }

    /// Names the innermost cause, which is the one that says what to mend.
    pub(crate) fn unreachable(url: &url::Url, error: &(dyn std::error::Error + 'static)) -> Self {
        let cause = std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error);
        Self::Unreachable { url: url.to_string(), cause: cause.to_string() }
    }
}
