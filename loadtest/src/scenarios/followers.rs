//! FlipBet players move the leaderboard while others follow it.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use parlour_client::{Board, Client};
use parlour_protocol::{
    RoomId, Wire,
    flipbet::{Action, Config, FlipBet, Outcome, Side},
};

use super::{count, rate, report_setbacks, seconds};
use crate::{
    crowd::{Site, all_at_once, wait, within},
    meter::Meter,
    report::Report,
    schedule::{Schedule, drive},
};

pub const SHOWN: &str = "bet shown on the board";
/// The most that can be followed, so that the players are among them on a quiet site.
const TOP: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// Sockets that only follow the board
    #[arg(long, default_value_t = 1_000, value_parser = count(0))]
    pub followers: usize,
    /// New accounts that bet, each with a second socket on the next node to see its own entry
    #[arg(long, default_value_t = 20, value_parser = count(1))]
    pub players: usize,
    /// Bets a second, over all players; 0 for as fast as the board shows them
    #[arg(long, default_value_t = 20, value_parser = rate())]
    pub rate: u32,
    /// How long to bet
    #[arg(long, default_value_t = 10, value_parser = seconds())]
    pub seconds: u64,
}

/// An account with its FlipBet room.
#[derive(Clone)]
pub struct Gambler {
    pub client: Client,
    pub room: RoomId,
}

impl Gambler {
    pub async fn sign_up(site: &Site, number: usize) -> Result<Self> {
        let client = site.account(number).await?;
        Ok(Self { room: client.create::<FlipBet>(&Config {}).await?.room, client })
    }

    /// Bets a dollar, and returns the balance.
    pub async fn bet(&self) -> Result<u64> {
        let bet = Action::Bet { side: Side::Heads, amount: 1.into(), entropy: Default::default() };
        match self.client.act::<FlipBet>(self.room, &bet).await?.result {
            Some(Outcome::Flipped(flipped)) => Ok(flipped.flip.balance),
            _ => bail!("a bet had no flip"),
        }
    }
}

/// Waits for a board to show its follower with this balance.
pub async fn shows(board: &mut Board, balance: u64) -> Result<()> {
    let shown = board.until(|now| now.you.as_ref().is_some_and(|you| you.score == balance.cast_signed()));
    within("the board with the new balance", shown).await.map(drop)
}

pub async fn run(site: &Site, args: &Args) -> Result<Report> {
    let Args { followers, players, rate, seconds } = args;
    let pace = if *rate == 0 { "flat out".to_owned() } else { format!("{rate} times a second") };
    let load = format!("{followers} followers, and {players} players who bet {pace} for {seconds} s");
    let mut report = Report::new("followers", load);
    measure(site, args, &mut report).await?.add_to(&mut report, "");
    Ok(report)
}

pub async fn measure(site: &Site, args: &Args, report: &mut Report) -> Result<Meter> {
    let sign_up = async |site: Site, number| {
        let gambler = Gambler::sign_up(&site, number).await?;
        let screen = site.twin(number + 1, &gambler.client).await?.follow(FlipBet::KIND).await?;
        Ok((gambler, screen))
    };
    let players = site.gather("Signing up", args.players, sign_up).await?;
    let follow = async |site: Site, number| Ok(site.guest(number).await?.follow_sized(FlipBet::KIND, TOP, 0).await?);
    let followers = site.gather("Following", args.followers, follow).await?;

    let meter = Meter::default();
    let play = |(gambler, mut screen): (Gambler, Board), mut schedule: Schedule| {
        let meter = meter.clone();
        async move {
            while let Some(due) = schedule.next().await {
                let Some(balance) = meter.check(gambler.bet().await) else { break };
                meter.record("bet confirmed", due);
                meter.check(shows(&mut screen, balance).await.map(|()| meter.record(SHOWN, due)));
            }
            gambler.client
        }
    };
    let (clients, ()) =
        drive(players, args.rate, &meter, play, wait("Betting", Duration::from_secs(args.seconds))).await;

    let last = Arc::new(clients.first().context("nobody played")?.api()?.board(FlipBet::KIND, TOP, 0).await?);
    let ends = followers.into_iter().map(|mut board| {
        let (meter, last) = (meter.clone(), last.clone());
        async move { _ = meter.check(within("a follower's last board", board.until(|now| now.top == last.top)).await) }
    });
    all_at_once("Checking followers", ends).await;
    report_setbacks(report, &clients);
    Ok(meter)
}
