//! What an operator does and meets: commands, settings, backups, a proxy in front, and starts that must fail.

mod administration;
mod backup;
mod caddy;
mod files;
mod large;
mod manual;
mod names;
mod nginx;
mod own_account;
mod pruning;
mod refusing;
mod settings;
