//! The largest pool there can be, beside other rooms; and what one pick sends back.

use std::{ops::Range, time::Duration};

use anyhow::{Result, ensure};
use parlour_client::{Client, Json};
use parlour_protocol::{RoomId, limits, predictor::Predictor};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use super::{Args, bystanders::Bystanders, node::Node, probe::Probe};
use crate::{crowd::Site, meter::Meter, report::Report};

const IN_A_ROUND: usize = 40;
const PICKED: &str = "pick saved";

/// Matches between sides whose names have `name_chars` characters or more.
pub fn matches(count: usize, name_chars: usize) -> Value {
    let side = |number: usize| format!("{:x<name_chars$}", format!("Side {number} "));
    let fixture = |id: usize| {
        let (round, table) = (id / IN_A_ROUND, id % IN_A_ROUND);
        let (home, away) = (side(table), side(IN_A_ROUND + (table + round) % 53));
        json!({"id": id.to_string(), "round": (round + 1).to_string(), "home": home, "away": away})
    };
    (0..count).map(fixture).collect()
}

/// Gives the pool and its shared code.
pub async fn open(organiser: &Client, matches: Value) -> Result<(RoomId, Option<String>)> {
    let config = json!({"title": "Load test", "sport": "football", "matches": matches, "tie_breaks": ["exact"]});
    let room = organiser.create_json("predictor", &config).await?.room;
    Ok((room, organiser.watch::<Predictor>(room).await?.current()?.you.belonging.invite))
}

fn scores(ids: Range<usize>) -> impl Iterator<Item = (String, Value)> {
    ids.map(|id| (id.to_string(), json!([rand::random_range(0..4), rand::random_range(0..4)])))
}

fn predict(ids: Range<usize>) -> Value {
    json!({"type": "predict", "picks": Value::from_iter(scores(ids))})
}

fn set_results(ids: Range<usize>) -> Value {
    json!({"type": "set_results", "results": Value::from_iter(scores(ids).map(|(id, score)| (id, json!({"score": score}))))})
}

/// Does `step` so many times at a steady pace, giving it its number and when it was due.
async fn paced(count: usize, gap: Duration, mut step: impl AsyncFnMut(usize, Instant) -> Result<()>) -> Result<()> {
    let start = Instant::now();
    for number in 0..count {
        let due = start + gap * number as u32;
        sleep_until(due).await;
        step(number, due).await?;
    }
    Ok(())
}

pub async fn big_pool(args: &Args, report: &mut Report) -> Result<()> {
    let (count, members) = (args.scaled(limits::MATCHES).max(IN_A_ROUND), args.scaled(limits::MEMBERS));
    report.load = format!("a pool of {count} matches, nearly all played, which {members} members have all predicted");
    let (node, _database) = Node::fresh(args).await?;
    let organiser = node.site().guest(0).await?;
    let (room, invite) = open(&organiser, matches(count, 0)).await?;
    let join = |site: Site, number| {
        let join = json!({"type": "join", "invite": invite, "name": format!("Member {number}")});
        async move {
            let member = site.guest(number).await?;
            member.act::<Json>(room, &join).await?;
            member.act::<Json>(room, &predict(0..count)).await?;
            Ok((number == 0).then_some(member))
        }
    };
    let pickers: Vec<_> =
        node.site().gather("Joining and predicting", members, join).await?.into_iter().flatten().collect();
    let (played, standings) = (count - IN_A_ROUND / 2, json!({"type": "standings", "members": [1, 2]}));
    organiser.act::<Json>(room, &set_results(0..played)).await?;

    let (mut bystanders, second, api) =
        (Bystanders::seat(args, &node, report).await?, args.seconds(1), organiser.api()?);
    let export = async |_, _| {
        let csv = api.bytes("GET", &format!("api/rooms/{room}/export.csv"), Vec::new()).await?;
        ensure!(csv.iter().filter(|byte| **byte == b'\n').count() == members + 1, "the export lacks rows");
        Ok(())
    };
    let results = paced(5, 2 * second, async |number, due| {
        organiser.act::<Json>(room, &set_results(played + number..played + number + 1)).await?;
        organiser.act::<Json>(room, &standings).await?;
        export(number, due).await
    });
    bystanders.beside("a result, standings and an export every 2 s", report, results).await?;

    let meter = Meter::default();
    let picks = paced(120, second / 20, async |_, due| {
        pickers[0].act::<Json>(room, &predict(count - 1..count)).await?;
        meter.record(PICKED, due);
        Ok(())
    });
    let both = async { tokio::try_join!(paced(30, second / 5, export), picks) };
    bystanders.beside("five exports a second", report, both).await?;
    report.figure("p99 of a pick beside them", meter.latency(PICKED).p99, "ms").at_most(100.0);
    meter.add_to(report, "");
    Ok(())
}

pub async fn sheet(args: &Args, report: &mut Report) -> Result<()> {
    report.load = "one pick by a member who has a full sheet, and takes patches of `you`".to_owned();
    let (node, _database) = Node::fresh(args).await?;
    for count in [380, limits::MATCHES] {
        let (room, invite) = open(&node.site().guest(0).await?, matches(count, 0)).await?;
        let mut member = Probe::connect(&node.url).await?;
        member.act(room, json!({"type": "join", "invite": invite, "name": "Member"})).await?;
        member.act(room, predict(0..count)).await?;
        member.watch(room, false).await?;
        let before = member.received;
        let picked = member.act(room, json!({"type": "predict", "picks": {"7": [9, 8]}})).await?;
        member.catch_up(picked["seq"].as_u64().unwrap_or(u64::MAX)).await?;
        report.figure(format!("sent back, {count} matches"), (member.received - before) as f64, "bytes").at_most(500.0);
    }
    Ok(())
}
