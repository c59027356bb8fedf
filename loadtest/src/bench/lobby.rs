//! What a crowd in one room is sent, and what it does to other rooms.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_client::{Client, Json};
use parlour_protocol::{RoomId, sweepstake::Sweepstake};
use serde_json::{Value, json};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until},
};

use super::{Args, bystanders::Bystanders, members::enrol, node::Node, probe::Probe};
use crate::{
    crowd::{all_at_once, in_batches},
    report::Report,
    scenarios::rush,
};

const RUNNERS: usize = 40;
const SLOW_BYTES_PER_SECOND: u32 = 12_000;

/// A sweepstake with a runner for each member, and a socket for each that watches it.
async fn fill(node: &Node, size: usize, talk: bool) -> Result<(Client, RoomId, Vec<Probe>)> {
    let organiser = node.site().guest(0).await?;
    let room = rush::open(&organiser, RUNNERS, size.div_ceil(RUNNERS)).await?;
    let join = |invite: String| {
        let url = node.url.clone();
        async move {
            let mut member = Probe::connect(&url).await?;
            member.act(room, json!({"type": "join", "invite": invite})).await?;
            Ok(member)
        }
    };
    let members = in_batches("Joining", enrol(&organiser, room, size).await?.into_iter().map(join)).await?;
    let watch = |mut member: Probe| async move { member.watch(room, talk).await.map(|()| member) };
    Ok((organiser, room, in_batches("Watching", members.into_iter().map(watch)).await?))
}

/// Has a probe read until it holds the view at the `seq` that `end` will give. Gives the bytes that took, and when it was done.
async fn follow_to(mut end: watch::Receiver<Option<u64>>, probe: &mut Probe, had: usize) -> Result<(usize, Instant)> {
    let last = probe.read_until(async { end.wait_for(Option::is_some).await.map(|last| *last) }).await??;
    let current_at = probe.catch_up(last.unwrap_or_default()).await?;
    Ok((probe.received - had, current_at))
}

/// The megabytes that all were sent, and when the last was current.
async fn total(followers: JoinSet<Result<(usize, Instant)>>) -> Result<(f64, Instant)> {
    let all = followers.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let last = all.iter().map(|(_, at)| *at).max().context("nobody watched")?;
    Ok((all.iter().map(|(bytes, _)| bytes).sum::<usize>() as f64 / 1e6, last))
}

fn seq_of(reply: &Value) -> u64 {
    reply["seq"].as_u64().unwrap_or(u64::MAX)
}

pub async fn rush(args: &Args, report: &mut Report) -> Result<()> {
    let (size, length) = (args.scaled(1_000), args.seconds(10));
    report.load = format!("{size} members who watch with patches and compression all spin and stop within {length:?}");
    let (node, _database) = Node::fresh(args).await?;
    let (organiser, room, members) = fill(&node, size, false).await?;
    let mut slow = Probe::connect_slowly(&node.url, SLOW_BYTES_PER_SECOND).await?;
    slow.view = Some(Value::Null);
    slow.watch(room, false).await?;
    let mut bystanders = Bystanders::seat(args, &node, report).await?;

    let (start, (tell_end, end), (picked, mut picks)) =
        (Instant::now(), watch::channel(None), tokio::sync::mpsc::channel(size));
    let play = |(number, mut member): (usize, Probe)| {
        let (end, picked, spins_at) =
            (end.clone(), picked.clone(), start + length.mul_f64(0.9 * number as f64 / size as f64));
        async move {
            let had = member.received;
            member.read_until(sleep_until(spins_at)).await?;
            member.act(room, json!({"type": "spin"})).await?;
            member.read_until(sleep_until(spins_at + length / 10)).await?;
            picked.send(seq_of(&member.act(room, json!({"type": "stop"})).await?)).await?;
            drop(picked);
            follow_to(end, &mut member, had).await
        }
    };
    let members: JoinSet<_> = members.into_iter().enumerate().map(play).collect();
    drop(picked);
    let slow = tokio::spawn(async move { follow_to(end, &mut slow, 0).await.map(|(_, at)| (at, slow.view)) });
    let last_pick = async {
        let mut last = 0;
        while let Some(seq) = picks.recv().await {
            last = last.max(seq);
        }
        tell_end.send_replace(Some(last));
        Ok(Instant::now())
    };
    let ended = bystanders.beside("the rush", report, last_pick).await?;
    report.figure("sent to the members", total(members).await?.0, "MB").at_most(60.0);
    let (current_at, view) = slow.await??;
    ensure!(
        view == Some(organiser.api()?.room::<Json>(room).await?.view),
        "the slow watcher's patches led to another view"
    );
    let behind = current_at.saturating_duration_since(ended).as_secs_f64();
    report.figure("from the last pick until a watcher on 12 kB/s has it", behind, "s").at_most(5.0);
    Ok(())
}

pub async fn draw_all(args: &Args, report: &mut Report) -> Result<()> {
    let size = args.scaled(2_000);
    report.load = format!("one `draw_all` for {size} members, who all watch with patches and compression");
    let (node, _database) = Node::fresh(args).await?;
    let (organiser, room, members) = fill(&node, size, false).await?;
    let (tell_end, end) = watch::channel(None);
    let follow = |mut member: Probe| {
        let (end, had) = (end.clone(), member.received);
        async move { follow_to(end, &mut member, had).await }
    };
    let (members, start): (JoinSet<_>, _) = (members.into_iter().map(follow).collect(), Instant::now());
    tell_end.send_replace(Some(organiser.act::<Json>(room, &json!({"type": "draw_all"})).await?.seq.0));
    let (sent, current_at) = total(members).await?;
    ensure!(
        organiser.api()?.room::<Sweepstake>(room).await?.view.chosen as usize == size,
        "not everyone was drawn for"
    );
    report.figure("sent", sent, "MB").at_most(200.0);
    report.figure("until all are current", (current_at - start).as_secs_f64(), "s").at_most(1.5);
    Ok(())
}

pub async fn chat_flood(args: &Args, report: &mut Report) -> Result<()> {
    const MESSAGES: u32 = 10;
    /// The most that one player may keep up.
    const GAP: Duration = Duration::from_millis(500);
    let size = args.scaled(500);
    report.load =
        format!("{size} members of one room each send a message and a reaction twice a second, to all the others");
    let (node, _database) = Node::fresh(args).await?;
    let (_organiser, room, members) = fill(&node, size, true).await?;
    let (mut bystanders, start) = (Bystanders::seat(args, &node, report).await?, Instant::now());
    let talk = |(number, mut member): (usize, Probe)| async move {
        for said in 0..MESSAGES {
            member.read_until(sleep_until(start + GAP * said + GAP.mul_f64(number as f64 / size as f64))).await?;
            member
                .ask(json!({"type": "say", "room": room, "key": said.to_string(), "text": "Come on, my horse!"}))
                .await?;
            member.ask(json!({"type": "signal", "room": room, "data": {"reaction": "👏"}})).await?;
        }
        Ok(member)
    };
    let flood = async { all_at_once("Talking", members.into_iter().enumerate().map(talk)).await.into_iter().collect() };
    let _members: Vec<Probe> = bystanders.beside("the chat", report, flood).await?;
    report.figure("messages stored", f64::from(MESSAGES) * size as f64 / start.elapsed().as_secs_f64(), "/s");
    Ok(())
}
