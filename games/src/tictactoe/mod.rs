//! Rules: tictactoe.
