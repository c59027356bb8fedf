//! Parlour's Game trait, fair chance and the rules of its games.
