//! Rules: sweepstake.
