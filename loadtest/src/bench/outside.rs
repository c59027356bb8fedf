//! Work that comes from no player's request: a crowd of deadlines, a huge results feed, and a thousand alerts.

use std::{fmt::Write, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use parlour_client::{Client, Json};
use parlour_protocol::limits;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{Args, big_pool, bystanders::Bystanders, database::Sqlite, members::enrol, node::Node};
use crate::{
    crowd::{PATIENCE, in_batches},
    report::Report,
    scenarios::rush,
};

/// Stands in for a push service or a feed's host, on loopback, until it is dropped.
struct Service {
    url: String,
    answered: watch::Receiver<usize>,
    _task: JoinSet<()>,
}

impl Service {
    /// It answers each request with the next of `bodies`, going round.
    async fn start(bodies: Vec<String>) -> Result<Self> {
        let (listener, (count, answered)) = (TcpListener::bind("127.0.0.1:0").await?, watch::channel(0));
        let (url, bodies, mut task) = (format!("http://{}/", listener.local_addr()?), Arc::new(bodies), JoinSet::new());
        task.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(Self::serve(BufReader::new(stream), Arc::clone(&bodies), count.clone()));
            }
        });
        Ok(Self { url, answered, _task: task })
    }

    async fn serve(
        mut stream: BufReader<TcpStream>,
        bodies: Arc<Vec<String>>,
        count: watch::Sender<usize>,
    ) -> Result<()> {
        let (mut line, mut length) = (String::new(), 0);
        while stream.read_line(&mut line).await? > 0 {
            if let Some(given) = line.to_lowercase().strip_prefix("content-length:") {
                length = given.trim().parse()?;
            } else if line == "\r\n" {
                stream.read_exact(&mut vec![0; std::mem::take(&mut length)]).await?;
                let body = &bodies[*count.borrow() % bodies.len()];
                stream
                    .write_all(format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes())
                    .await?;
                count.send_modify(|count| *count += 1);
            }
            line.clear();
        }
        Ok(())
    }
}

async fn node_that_may_reach_loopback(args: &Args) -> Result<(Node, Sqlite)> {
    let database = Sqlite::new()?;
    Ok((Node::start(args, &["--database", &database.url(), "--allow-outbound", "127.0.0.1/32"]).await?, database))
}

pub async fn deadlines(args: &Args, report: &mut Report) -> Result<()> {
    let (count, notice) = (args.scaled(20_000), args.seconds(40));
    report.load = format!("{count} sweepstakes that nobody watches close in the same millisecond");
    let (node, database) = Node::fresh(args).await?;
    let organisers = node.site().gather("Connecting", 16, async |site, number| site.guest(number).await).await?;
    let (closes_at, due) = (organisers[0].now() + notice, Instant::now() + notice);
    let config = json!({
        "title": "Load test", "runners": [{"name": "One"}, {"name": "Two"}],
        "closes_at": closes_at, "starts_at": closes_at + Duration::from_hours(1),
    });
    let open = |number: usize| {
        let (organiser, config) = (organisers[number % organisers.len()].clone(), config.clone());
        async move { Ok(organiser.create_json("sweepstake", &config).await?) }
    };
    in_batches("Opening rooms", (0..count).map(open)).await?;
    let mut db = database.run("SELECT 1".to_owned()).await?;
    sleep_until(due).await;
    loop {
        let open = sqlx::query_scalar("SELECT count(*) FROM heads WHERE due = ?").bind(closes_at.0);
        let still_open: i64 = open.fetch_one(&mut db).await?;
        if still_open as usize <= count / 100 {
            break;
        }
        ensure!(due.elapsed() < PATIENCE, "{still_open} rooms never closed");
        sleep(Duration::from_millis(20)).await;
    }
    report.figure("until 99% of the closings are stored", due.elapsed().as_secs_f64(), "s").at_most(1.5);
    Ok(())
}

pub async fn huge_feed(args: &Args, report: &mut Report) -> Result<()> {
    const FETCHES: usize = 6;
    let count = args.scaled(limits::MATCHES).max(FETCHES);
    let file = |played: usize| {
        let mut file = "Round,Home,Away,Score,Notes\n".to_owned();
        for (number, game) in big_pool::matches(count, 0).as_array().into_iter().flatten().enumerate() {
            // They compress to about a fifth, as real feeds do or better.
            let notes: Vec<_> = (0..190).map(|_| format!("remark {:02}", rand::random_range(0..100))).collect();
            let (score, notes) = (if number < played { "2-1" } else { "" }, notes.join(" "));
            let _ = writeln!(file, "{},{},{},{score},{notes}", game["round"], game["home"], game["away"]);
        }
        file
    };
    let files: Vec<_> = (0..FETCHES).map(|fetch| file(count * fetch / FETCHES)).collect();
    report.load = format!("a pool's feed of {count} matches in {} bytes has new results at each fetch", files[0].len());
    let ((node, _database), host) = (node_that_may_reach_loopback(args).await?, Service::start(files).await?);
    let organiser = node.site().guest(0).await?;
    let ((room, _), api) = (big_pool::open(&organiser, big_pool::matches(count, 0)).await?, organiser.api()?);
    let (mut bystanders, feed) = (Bystanders::seat(args, &node, report).await?, format!("api/rooms/{room}/feed"));
    let follow = async {
        api.send::<Value>("PUT", &feed, &json!({"url": host.url})).await?;
        for _ in 1..FETCHES {
            sleep(args.seconds(1)).await;
            api.send::<Value>("POST", &format!("{feed}/refresh"), &json!({})).await?;
        }
        Ok(())
    };
    bystanders.beside("the feed", report, follow).await?;
    let view = api.room::<Json>(room).await?.view;
    let played = view["matches"].as_array().into_iter().flatten().filter(|game| !game["result"].is_null()).count();
    ensure!(played == count * (FETCHES - 1) / FETCHES, "{played} results came in: {}", api.get::<Value>(&feed).await?);
    Ok(())
}

pub async fn alerts(args: &Args, report: &mut Report) -> Result<()> {
    /// The receiver's public key in the example of RFC 8291.
    const KEY: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    let size = args.scaled(1_000);
    report.load = format!("a draw is pushed to the phones of {size} members");
    let ((node, _database), mut service) =
        (node_that_may_reach_loopback(args).await?, Service::start(vec![String::new()]).await?);
    let organiser = node.site().guest(0).await?;
    let room = rush::open(&organiser, 40, size.div_ceil(40)).await?;
    let api = organiser.api()?;
    let subscribe = |(number, invite): (usize, String)| {
        let (site, api, keys) = (node.site(), api.clone(), json!({"p256dh": KEY, "auth": "A".repeat(22)}));
        let subscription = json!({"endpoint": format!("{}{number}", service.url), "keys": keys});
        async move {
            let member: Client = site.guest(number).await?;
            member.act::<Json>(room, &json!({"type": "join", "invite": invite})).await?;
            Ok(api.token(member.token()).send::<Value>("PUT", &format!("api/rooms/{room}/push"), &subscription).await?)
        }
    };
    in_batches("Subscribing", enrol(&organiser, room, size).await?.into_iter().enumerate().map(subscribe)).await?;
    let mut bystanders = Bystanders::seat(args, &node, report).await?;
    let draw = async {
        // A draw's alert waits for further draws, unless a result follows.
        for action in [
            json!({"type": "draw_all"}),
            json!({"type": "close"}),
            json!({"type": "result", "places": [[0]], "final": true}),
        ] {
            organiser.act::<Json>(room, &action).await?;
        }
        let start = Instant::now();
        timeout(PATIENCE, service.answered.wait_for(|count| *count >= size))
            .await
            .context("some pushes never came")??;
        Ok(start.elapsed())
    };
    let took = bystanders.beside("the alerts", report, draw).await?;
    report.figure("until the last is pushed", took.as_secs_f64(), "s");
    Ok(())
}
