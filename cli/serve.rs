//! `parlour serve`: starts the server, and says where to find it.

use std::{io::IsTerminal, net::SocketAddr, path::PathBuf};

use anyhow::Context;
use clap::builder::BoolishValueParser;
use parlour_server::{Database, Options, Server, WebApp, shutdown_signal};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

use crate::{
    Program,
    announce::{address, invite_phones},
    local::{say, say_made},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The address to listen on. 0.0.0.0:8080 lets in other machines; port 0 picks a free one
    #[arg(long, env = "PARLOUR_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// redis://… or rediss://…, to share rooms with other servers on the same Postgres
    #[arg(long, env = "PARLOUR_REDIS", hide_env_values = true, value_name = "URL")]
    redis: Option<String>,
    /// The address by which people reach the site, such as https://example.org/games
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Lift the rates and the limits per address, for load tests
    #[arg(long, env = "PARLOUR_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
    /// Believe the X-Forwarded-* headers from this address or range. May be repeated
    #[arg(long, env = "PARLOUR_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',')]
    trusted_proxy: Vec<String>,
    /// Let webhooks, pushes and feeds reach this address or range, though it is not public. May be repeated
    #[arg(long, env = "PARLOUR_ALLOW_OUTBOUND", value_name = "CIDR", value_delimiter = ',')]
    allow_outbound: Vec<String>,
    /// Send e-mail through smtps://USER:PASSWORD@HOST, smtp://HOST?tls=required or smtp://HOST
    #[arg(long, env = "PARLOUR_SMTP", hide_env_values = true, value_name = "URL")]
    smtp: Option<String>,
    /// Whom e-mail comes from, such as 'Parlour <parlour@example.org>'
    #[arg(long, env = "PARLOUR_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
    /// How to write the log on standard error
    #[arg(long, env = "PARLOUR_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// The least severe messages to log: error, warn, info or debug
    #[arg(long, env = "PARLOUR_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    /// Serve the web app from this folder instead of the one built in
    #[arg(long, env = "PARLOUR_WEB_ROOT", value_name = "DIR")]
    web_root: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub async fn run(args: Args, database: Database, program: Program) -> anyhow::Result<()> {
    start_log(args.log_level, args.log_format);
    let mut options = Options::new(database.clone());
    options.listen = args.listen;
    options.redis = args.redis.filter(|url| !url.is_empty());
    options.public_url = args.public_url.clone();
    options.rate_limits = !args.no_rate_limits;
    options.trusted_proxies = args.trusted_proxy;
    options.allow_outbound = args.allow_outbound;
    options.smtp = args.smtp.filter(|url| !url.is_empty());
    options.mail_from = args.mail_from.filter(|address| !address.is_empty());
    options.web_app = web_app(args.web_root, program.web_app)?;
    let is_new = database.is_blank().await?;
    let server = Server::start(options, program.games).await?;
    let shutdown = shutdown_signal();
    // A server goes on serving whether or not anyone reads its output.
    let _ = announce(server.address(), args.public_url, &database, is_new);
    server.run(shutdown).await;
    Ok(())
}

pub fn web_app(root: Option<PathBuf>, built_in: WebApp) -> anyhow::Result<WebApp> {
    let Some(folder) = root else { return Ok(built_in) };
    WebApp::read(&folder).with_context(|| format!("Cannot read the web app in {}", folder.display()))
}

pub fn start_log(level: LevelFilter, format: LogFormat) {
    // Other crates stay at warnings, since their detail may quote what they carry.
    let quiet = level.min(LevelFilter::WARN);
    let filter = Targets::new().with_default(quiet).with_target("parlour", level);
    let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let lines =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(colour).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_target(false).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines.with_filter(filter)).init();
}

fn announce(address: SocketAddr, public_url: Option<String>, database: &Database, is_new: bool) -> anyhow::Result<()> {
    say(format_args!("Parlour is listening on http://{address}"))?;
    if is_new { say_made(database) } else { say(format_args!("Its data is in {database}")) }?;
    invite_phones(address, public_url)
}
