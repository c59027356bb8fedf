//! What keeps a site on the open internet safe: permissions, limits per address, headers and secrets.

mod exposure;
mod permissions;
mod rates;
mod roles;
mod routes;
