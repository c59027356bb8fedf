//! What only several nodes, Postgres or Redis can get wrong. The seeded fault test is in `faults`.

mod outages;
mod starting;
