//! Requests that are few but costly: huge actions, their history, and a file that cannot be read.

use anyhow::{Result, ensure};
use nix::sys::signal::Signal;
use parlour_client::{Api, Json};
use parlour_protocol::{RoomId, code, limits};
use serde_json::{Value, json};

use super::{Args, big_pool, bystanders::Bystanders, database::Sqlite, node::Node, probe::Probe};
use crate::{crowd::all_at_once, report::Report};

/// Each differs from the one before, and takes most of a message.
fn set_matches(args: &Args) -> [Value; 2] {
    [99, 100]
        .map(|chars| json!({"type": "set_matches", "matches": big_pool::matches(args.scaled(limits::MATCHES), chars)}))
}

pub async fn heavy_guest(args: &Args, report: &mut Report) -> Result<()> {
    let count = args.scaled(200);
    report.load = format!("one guest sends {count} `set_matches` of long-named matches, under the default limits");
    let database = Sqlite::new()?;
    let node = Node::start_with_limits(args, &["--database", &database.url()]).await?;
    let mut guest = Probe::connect(&node.url).await?;
    let config = json!({"sport": "football", "matches": big_pool::matches(1, 0)});
    let room = guest.ask(json!({"type": "create", "game": "predictor", "config": config})).await?["room"].take();
    let (mut bystanders, actions) = (Bystanders::seat(args, &node, report).await?, set_matches(args));
    let (cpu, bytes) = (node.cpu()?, database.bytes()?);
    let flood = async move {
        for number in 0..count {
            guest
                .send(json!({"type": "act", "room": room, "key": number.to_string(), "action": actions[number % 2]}))
                .await?;
        }
        let mut accepted = 0_u32;
        for _ in 0..count {
            let reply = guest.next_reply().await?;
            ensure!(reply["type"] == "ok" || reply["code"] == code::RATE_LIMITED, "{}", reply["message"]);
            accepted += u32::from(reply["type"] == "ok");
        }
        Ok(accepted)
    };
    let accepted = bystanders.beside("the guest", report, async { tokio::spawn(flood).await? }).await?;
    report.figure("accepted", accepted.into(), "");
    report.figure("server CPU", (node.cpu()? - cpu).as_secs_f64(), "s");
    report.figure("disk", (database.bytes()? - bytes) as f64 / 1e6, "MB");
    Ok(())
}

pub async fn long_history(args: &Args, report: &mut Report) -> Result<()> {
    const READERS: usize = 16;
    let count = args.scaled(200);
    report.load = format!("{READERS} reads at once of a history that holds {count} such `set_matches`");
    let (node, database) = Node::fresh(args).await?;
    let (organiser, actions) = (node.site().guest(0).await?, set_matches(args));
    let (room, _): (RoomId, _) = big_pool::open(&organiser, big_pool::matches(1, 0)).await?;
    for action in actions.iter().cycle().take(count) {
        organiser.act::<Json>(room, action).await?;
    }
    node.stop(Signal::SIGTERM).await?;

    let node = database.serve(args).await?;
    let api = Api::new(&node.url)?;
    api.room::<Json>(room).await?;
    let before = node.peak_memory()?;
    let read = |_| {
        let api = api.clone();
        async move { api.bytes("GET", &format!("api/rooms/{room}/history?all=true"), Vec::new()).await }
    };
    let pages = all_at_once("Reading", (0..READERS).map(read)).await.into_iter().collect::<Result<Vec<_>, _>>()?;
    report.figure("a page", pages[0].len() as f64 / 1e6, "MB").at_most(3.0);
    report.figure("more memory", node.peak_memory()? - before, "MiB");
    Ok(())
}

pub async fn wide_import(args: &Args, report: &mut Report) -> Result<()> {
    const COLUMNS: usize = 499;
    let bytes = args.scaled(3_000_000);
    report.load = format!("files of {bytes} bytes in {COLUMNS} columns with no headings, given to each importer");
    let (node, _database) = Node::fresh(args).await?;
    let (api, mut slowest) = (Api::new(&node.url)?, 0.0_f64);
    let fillings: [fn(usize) -> String; 4] = [
        |cell| (cell % 7).to_string(),
        |cell| format!("Side {}", cell % 23),
        |cell| format!("{}-{}", cell % 4, cell % 3),
        |cell| format!("2026-06-{:02}", cell % 28 + 1),
    ];
    for (filling, importer) in fillings.into_iter().flat_map(|filling| ["matches", "runners"].map(|it| (filling, it))) {
        let mut file = String::new();
        for cell in (1..).take_while(|cell| (cell - 1) * (filling(0).len() + 1) < bytes) {
            file.extend([filling(cell).as_str(), if cell % COLUMNS == 0 { "\n" } else { "," }]);
        }
        let before = node.cpu()?;
        // Most are refused, which is an answer too.
        let read = api.bytes("POST", &format!("api/import/{importer}"), file.into()).await;
        ensure!(read.as_ref().err().is_none_or(|error| error.code().is_some()), "{read:?}");
        slowest = slowest.max((node.cpu()? - before).as_secs_f64());
    }
    report.figure("CPU for the slowest", slowest, "s").at_most(0.5);
    Ok(())
}
