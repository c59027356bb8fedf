//! The game's pages, and the ways between them.

mod account;
mod art;
mod betting;
mod leaderboard;
mod money;
mod page;
mod status;

use parlour_client::Client;
use parlour_protocol::flipbet::{Config, FlipBet};

use self::page::{front, heading};
use crate::{
    Error, Stop,
    ui::{Line, Tone, Ui, width},
};

/// The rules, as `parlour flipbet help` prints them.
pub const HOW_TO_PLAY: &str = "\
Call heads or tails, and bet on the flip. It is play money.

  You start with $250, and may bet from $1 to all you have.
  A win returns your stake and as much again. The second in
  a row adds 2×, the third 3×, and so on: your multiplier.
  A loss costs the stake, and ends the streak.
  At $0, the house gives you $50 to go on with.

Build a streak, and climb past the leaders on the board.
Your game is saved after every flip, and is also on the web.";

#[derive(Clone, Copy)]
enum Start {
    Enter,
    Help,
    Quit,
}

#[derive(Clone, Copy)]
enum Home {
    Play,
    Leaderboard,
    Logout,
}

pub async fn run(ui: &mut Ui, client: &Client) -> Result<(), Stop> {
    let mut news = vec![Line::default()];
    loop {
        let items = [("START", Start::Enter), ("HOW TO PLAY", Start::Help), ("QUIT", Start::Quit)];
        let choice = ui.menu(|| front(news.clone()), &items).await?;
        news = vec![Line::default()];
        match choice {
            Some(Start::Enter) => match visit(ui, client).await {
                // Being signed out elsewhere, or any other refusal, need not end the program.
                Err(Stop::Failed(Error::Server(why))) => news = Tone::Bad.paragraph(&why, width()),
                ended => ended?,
            },
            Some(Start::Help) => {
                let rules = || HOW_TO_PLAY.lines().chain([""]).flat_map(|line| Tone::Plain.paragraph(line, width()));
                ui.menu(|| heading("HOW TO PLAY").into_iter().chain(rules()).collect(), &[("BACK", ())]).await?;
            }
            Some(Start::Quit) => return Ok(()),
            None => {}
        }
    }
}

/// One player's stay, from signing in to logging out.
async fn visit(ui: &mut Ui, client: &Client) -> Result<(), Stop> {
    if !client.player().guest {
        ui.wait(client.logout()).await??;
    }
    let Some(name) = account::sign_in(ui, client).await? else { return Ok(()) };
    let opened = ui.wait(client.create::<FlipBet>(&Config {})).await??;
    let mut room = ui.wait(client.watch::<FlipBet>(opened.room)).await??;
    loop {
        let view = room.current()?.view;
        let greeting = Tone::Plain.line("Hello, ").and(Tone::Strong, &name).and(Tone::Plain, ".");
        let page = || front([vec![greeting.clone()], status::lines(&view)].concat());
        let items = [("PLAY", Home::Play), ("LEADERBOARD", Home::Leaderboard), ("LOGOUT", Home::Logout)];
        match ui.menu(page, &items).await? {
            Some(Home::Play) => betting::play(ui, &mut room, &name).await?,
            Some(Home::Leaderboard) => leaderboard::show(ui, client).await?,
            Some(Home::Logout) => break,
            None => {}
        }
    }
    drop(room);
    Ok(ui.wait(client.logout()).await??)
}
