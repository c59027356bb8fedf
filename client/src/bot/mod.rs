//! A bot that plays rated rounds for ever, from one function.

mod playing;
mod seat;

use std::{convert::Infallible, sync::Mutex, time::Duration};

use parlour_protocol::{Refusal, arena::MatchOptions, code};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::{select, time::sleep};

use self::{playing::Playing, seat::read};
use crate::{Client, Error, Options, Result};

const BAD_TOKEN: &str =
    "The bot's token is missing, wrong or has been replaced. Its owner's account page gives a new one.";
const GUEST: &str = "That is a guest's token, and guests are not rated. Use a bot's.";
/// The pause between attempts at the first connection.
const DIAL_EVERY: Duration = Duration::from_secs(1);

/// Plays one game against whoever pairing finds, round after round.
///
/// ```no_run
/// # use serde_json::{Value, json};
/// # async fn run(token: String) -> parlour_client::Result<()> {
/// let choose = |view: Value, _you: Value| {
///     let column = view["columns"].as_array()?.iter().position(|discs| discs[5].is_null())?;
///     Some(json!({"type": "drop", "column": column}))
/// };
/// match parlour_client::Bot::new("http://127.0.0.1:8080", token).play("four_in_a_row", choose).await? {}
/// # }
/// ```
#[must_use]
pub struct Bot {
    options: Options,
    pairing: MatchOptions,
    log: Box<dyn Fn(&str) + Send + Sync>,
}

impl Bot {
    /// For the site whose home page is `url`, with a bot account's token.
    pub fn new(url: impl Into<String>, token: impl Into<String>) -> Self {
        Self::with(Options::new([url]).token(token))
    }

    /// With several addresses, or other [`Options`]. They must have a token, and their `patience` is not used.
    pub fn with(options: Options) -> Self {
        let options = options.keep_player().patience(Duration::MAX);
        Self { options, pairing: MatchOptions::default(), log: Box::new(|line| println!("{line}")) }
    }

    /// How many sit at each table: two unless given, or the game's least if that is more.
    pub fn seats(mut self, seats: u32) -> Self {
        self.pairing.seats = Some(seats);
        self
    }

    /// Whether a person's account is seated with bot accounts.
    pub fn bots(mut self, bots: bool) -> Self {
        self.pairing.bots = Some(bots);
        self
    }

    /// Takes the lines that say what the bot does, which are otherwise printed.
    pub fn log(self, log: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { log: Box::new(log), ..self }
    }

    /// Plays until the future is dropped. It rides out drops and restarts, and first finishes a round that is in play.
    ///
    /// On each of the bot's turns, `choose(view, you)` gives the game's action, or `None` to wait. At a table, `view` is
    /// the rules' view, and `you` has the bot's `seat`, and the rules' `you` as `game`.
    ///
    /// It fails if the token is bad, if the server will not pair this game, or if a view does not fit its type.
    pub async fn play<View: DeserializeOwned, You: DeserializeOwned, Action: Serialize>(
        self,
        game: &str,
        mut choose: impl FnMut(View, You) -> Option<Action> + Send,
    ) -> Result<Infallible> {
        let mut choose = |view: &Value, you: &Value| {
            choose(read(view)?, read(you)?).map(serde_json::to_value).transpose().map_err(Error::protocol)
        };
        let Err(error) = self.run(game, &mut choose).await;
        Err(if error.code() == Some(code::BAD_TOKEN) { Refusal::new(code::BAD_TOKEN, BAD_TOKEN).into() } else { error })
    }

    async fn run(&self, game: &str, choose: playing::Choose<'_>) -> Result<Infallible> {
        let home = self.options.urls.first().map_or("", |url| url.trim_end_matches('/'));
        let client = self.connect(home).await?;
        if client.player().guest {
            return Err(Refusal::new(code::ACCOUNT_REQUIRED, GUEST).into());
        }
        let playing = Playing { client: &client, home, game, choose: Mutex::new(choose), log: &*self.log };
        select! {
            biased;
            error = self.report_status(&client, home) => Err(error),
            outcome = playing.run(&self.pairing) => outcome,
        }
    }

    async fn connect(&self, home: &str) -> Result<Client> {
        if self.options.token.as_deref().unwrap_or_default().is_empty() {
            return Err(Refusal::new(code::BAD_TOKEN, BAD_TOKEN).into());
        }
        let mut told = false;
        loop {
            match self.options.clone().connect().await {
                Err(Error::Unreachable { .. }) if told => {}
                Err(Error::Unreachable { .. }) => self.log_status(home, false),
                outcome => return outcome,
            }
            told = true;
            sleep(DIAL_EVERY).await;
        }
    }

    /// Logs each time that the client goes offline or comes back. Returns the reason once the client has stopped.
    async fn report_status(&self, client: &Client, home: &str) -> Error {
        let mut online = true;
        loop {
            self.log_status(home, online);
            online = !online;
            if let Err(error) = client.0.driver.until_online(online).await {
                return error;
            }
        }
    }

    fn log_status(&self, home: &str, online: bool) {
        (self.log)(&if online {
            format!("Connected to {home}")
        } else {
            format!("Cannot reach {home}. Trying again.")
        });
    }
}
