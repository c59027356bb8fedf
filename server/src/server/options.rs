//! How to serve, and what is made of that before anything is started.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use ipnet::IpNet;

use crate::{Database, Draft, Error, WebApp, gateway::PublicUrl, mail::Mailer, outbound::Guard};

/// How to serve. Start from [`Options::new`] and change what differs.
#[non_exhaustive]
pub struct Options {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    pub database: Database,
    /// A `redis://` or `rediss://` URL. With it, and Postgres, any number of servers share their rooms.
    pub redis: Option<String>,
    /// The address by which people reach the site, which may have a path. Without it, links use each visitor's `Host`.
    pub public_url: Option<String>,
    /// False lifts the rates and the limits per address, never the sizes.
    pub rate_limits: bool,
    /// The proxies whose `X-Forwarded-*` headers are believed, as addresses or ranges such as `10.0.0.0/8`.
    pub trusted_proxies: Vec<String>,
    /// The addresses or ranges that webhooks, pushes and feeds may reach, besides public ones.
    pub allow_outbound: Vec<String>,
    /// An `smtp://` or `smtps://` URL. With it, `mail_from` and `public_url`, the site sends e-mail.
    pub smtp: Option<String>,
    pub mail_from: Option<String>,
    pub web_app: WebApp,
    /// Tells other processes that this server will not be back once it stops, so they may then take its database over.
    pub temporary: bool,
    /// For `parlour game dev`.
    #[doc(hidden)]
    pub draft: Option<Draft>,
}

impl Options {
    /// One server on `127.0.0.1:8080`, with the limits on and no web app.
    pub fn new(database: Database) -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 8080).into(),
            database,
            redis: None,
            public_url: None,
            rate_limits: true,
            trusted_proxies: Vec::new(),
            allow_outbound: Vec::new(),
            smtp: None,
            mail_from: None,
            web_app: WebApp::default(),
            temporary: false,
            draft: None,
        }
    }
}

/// What stands in front of the site, and what it may reach.
pub(super) struct Surroundings {
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<IpNet>,
    pub guard: Guard,
    pub mailer: Option<Mailer>,
}

impl Surroundings {
    pub fn parse(options: &Options) -> Result<Self, Error> {
        let mailer = match (&options.smtp, &options.mail_from, &options.public_url) {
            (None, None, _) => None,
            (Some(url), Some(from), Some(_)) => Some(Mailer::new(url, from)?),
            (Some(_), Some(_), None) => {
                return Err(Error::new(
                    "E-mail needs --public-url, since a mailed link is never built from a visitor's Host.",
                ));
            }
            _ => return Err(Error::new("E-mail needs both --smtp and --mail-from.")),
        };
        Ok(Self {
            public_url: options.public_url.as_deref().map(PublicUrl::parse).transpose()?,
            trusted_proxies: parse_ranges("The trusted proxy", &options.trusted_proxies)?,
            guard: Guard::allowing(parse_ranges("In --allow-outbound,", &options.allow_outbound)?),
            mailer,
        })
    }
}

fn parse_ranges(what: &str, texts: &[String]) -> Result<Vec<IpNet>, Error> {
    let parse = |text: &String| {
        let range = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
        range.ok_or_else(|| Error::new(format!("{what} {text:?} is not an address, or a range such as 10.0.0.0/8.")))
    };
    texts.iter().map(parse).collect()
}
