//! FlipBet for the terminal.
