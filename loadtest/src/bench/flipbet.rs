//! Whether FlipBet stays as quick with a large board and a long past, and how soon a bet is seen.

use anyhow::{Result, ensure};
use nix::sys::signal::Signal;
use parlour_protocol::{Wire, flipbet::FlipBet};
use sqlx::Connection;
use tokio::time::Instant;

use super::{Args, database::Sqlite, node::Node};
use crate::{
    crowd::{Site, all_at_once},
    report::Report,
    scenarios::followers::{self, Gambler, SHOWN, shows},
};

pub async fn bet(args: &Args, report: &mut Report) -> Result<()> {
    let (node, _database) = Node::fresh(args).await?;
    bet_to_board(args, &node.site(), report).await
}

pub async fn bet_to_board(args: &Args, site: &Site, report: &mut Report) -> Result<()> {
    let (followers, seconds) = (args.scaled(100), args.seconds(10).as_secs());
    report.load = format!("five players who each bet once a second, and {followers} followers");
    let meter = followers::measure(site, &followers::Args { followers, players: 5, rate: 5, seconds }, report).await?;
    report.figure("slowest bet to reach the board", meter.latency(SHOWN).max, "ms").at_most(250.0);
    meter.add_to(report, "");
    Ok(())
}

/// The player is in the thick of the board. The followers are their own sockets, so that each bet changes what every
/// one of them sees, and each update needs a rank and its neighbours.
pub async fn board(args: &Args, report: &mut Report) -> Result<()> {
    let (bets, followers, rounds) = (args.scaled(4_000), args.scaled(500), args.scaled(50));
    report.load = format!("{bets} bets with nobody following, then {rounds} with {followers} followers");
    let (mut bet_costs, mut update_costs) = (Vec::new(), Vec::new());
    for accounts in [args.scaled(10_000), args.scaled(10_000) * 10] {
        let (node, _database) = serve_accounts(args, accounts).await?;
        let gambler = Gambler::sign_up(&node.site(), 0).await?;
        let total = gambler.client.api()?.board(FlipBet::KIND, 1, 0).await?.total;
        ensure!(total >= accounts as u64, "the board has only {total} of {accounts} accounts");

        let follow = |site: Site, number| {
            let client = gambler.client.clone();
            async move { Ok(site.twin(number, &client).await?.follow(FlipBet::KIND).await?) }
        };
        let mut boards = node.site().gather("Following", followers, follow).await?;
        let updates = async {
            for _ in 0..rounds {
                let balance = gambler.bet().await?;
                for board in &mut boards {
                    shows(board, balance).await?;
                }
            }
            Ok(rounds * followers)
        };
        update_costs.push((format!("{accounts} accounts"), node.cost(updates).await?));
        drop(boards);
        bet_costs.push((format!("{accounts} accounts"), node.cost(bet_often(gambler, bets)).await?));
    }
    report.compare("CPU per bet", "µs", &bet_costs).at_most(2.0);
    report.compare("CPU per follower's update", "µs", &update_costs).at_most(2.0);
    Ok(())
}

/// Signing so many up would take an hour of password hashing, so they are written straight into a stopped server's file.
async fn serve_accounts(args: &Args, accounts: usize) -> Result<(Node, Sqlite)> {
    let (node, database) = Node::fresh(args).await?;
    node.stop(Signal::SIGTERM).await?;
    let fill = format!(
        "BEGIN;
         INSERT INTO boards VALUES ('flipbet', 0) ON CONFLICT DO NOTHING;
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {accounts})
         INSERT INTO accounts (id, name, folded, password, created_at)
             SELECT printf('%020d', n), 'Member ' || n, 'member ' || n, '', 0 FROM numbers;
         INSERT INTO scores (board, entrant, score, reached, version)
             SELECT boards.name, id, 1 + abs(random() % 5000), version + accounts.rowid, version + accounts.rowid
             FROM accounts, boards WHERE boards.name = 'flipbet';
         UPDATE boards SET version = version + {accounts} WHERE name = 'flipbet';
         COMMIT;"
    );
    database.run(fill).await?.close().await?;
    Ok((database.serve(args).await?, database))
}

async fn bet_often(gambler: Gambler, bets: usize) -> Result<usize> {
    for _ in 0..bets {
        gambler.bet().await?;
    }
    Ok(bets)
}

/// The bets are really played, from many sockets so that they share commits. Each load is the first after a restart.
pub async fn old_room(args: &Args, report: &mut Report) -> Result<()> {
    const RESTARTS: usize = 15;
    /// A view lists this many bets, so a room with them shows how much of the difference is only its size.
    const FULL_VIEW: usize = 50;
    let sockets = args.scaled(500);
    let each = args.scaled(1_000_000) / sockets;
    report.load = format!("from `watch` to the first state, the median of {RESTARTS} restarts");
    let (mut node, database) = Node::fresh(args).await?;
    let sign_up = async |site: Site, number| Gambler::sign_up(&site, number).await;
    let gamblers = node.site().gather("Signing up", 4, sign_up).await?;
    bet_often(gamblers[2].clone(), FULL_VIEW).await?;
    let twin = |site: Site, number| {
        let Gambler { client, room } = gamblers[3].clone();
        async move { Ok(Gambler { client: site.twin(number, &client).await?, room }) }
    };
    let twins = node.site().gather("Connecting", sockets, twin).await?;
    let bets = all_at_once("Betting", twins.into_iter().map(|twin| bet_often(twin, each))).await;
    let bets = bets.into_iter().sum::<Result<usize>>()?;

    // The first room takes the cost of the server's first query.
    let mut times = [(); 4].map(|()| Vec::new());
    for _ in 0..RESTARTS {
        node.stop(Signal::SIGTERM).await?;
        node = database.serve(args).await?;
        for ((gambler, times), expected) in gamblers.iter().zip(&mut times).zip([0, 0, FULL_VIEW as u64, bets as u64]) {
            let client = node.site().twin(0, &gambler.client).await?;
            let start = Instant::now();
            let room = client.watch::<FlipBet>(gambler.room).await?;
            times.push(start.elapsed());
            let played = room.current()?.view.recent.last().map_or(0, |flip| flip.number);
            ensure!(played == expected, "a room loaded with {played} bets, not {expected}");
        }
    }
    let [_, new, young, old] = times.map(|mut times| times.select_nth_unstable(RESTARTS / 2).1.as_secs_f64() * 1000.0);
    report.figure(format!("time to load, {FULL_VIEW} bets"), young, "ms");
    report.compare("time to load", "ms", &[("a new room", new), (&format!("{bets} bets"), old)]).at_most(2.0);
    Ok(())
}
