//! Wire types: sweepstake.
