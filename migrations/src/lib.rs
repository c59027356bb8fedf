//! Parlour's database schema, embedded. A released migration is never edited: add the next one to both lists.

/// The migrations for SQLite, oldest first, as (description, SQL). A migration's version is its place, from 1.
pub const SQLITE: &[(&str, &str)] =
    &[("site", include_str!("../both/0001_site.sql")), ("rooms", include_str!("../sqlite/0002_rooms.sql"))];

/// The same for Postgres.
pub const POSTGRES: &[(&str, &str)] =
    &[("site", include_str!("../both/0001_site.sql")), ("rooms", include_str!("../postgres/0002_rooms.sql"))];
