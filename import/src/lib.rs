//! Reads runners and matches from tables as people save them.
