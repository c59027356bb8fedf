//! Wire types: tictactoe.
