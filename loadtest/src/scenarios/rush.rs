//! Members race for the runners of one sweepstake while a crowd watches.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use anyhow::{Result, bail, ensure};
use parlour_client::{Client, Json, Room};
use parlour_protocol::{
    RoomId, Seq,
    sweepstake::{Action, Outcome, RunnerId, Sweepstake, View},
};
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use super::{count, rate, report_setbacks};
use crate::{
    crowd::{Site, all_at_once, within},
    meter::Meter,
    report::Report,
};

#[derive(clap::Args)]
pub struct Args {
    /// Members, who each try for one runner
    #[arg(long, default_value_t = 200, value_parser = clap::builder::RangedU64ValueParser::<usize>::from(1..=10_000))]
    members: usize,
    /// Runners in the field
    #[arg(long, default_value_t = 40, value_parser = clap::builder::RangedU64ValueParser::<usize>::from(2..=1_000))]
    runners: usize,
    /// Sockets that only watch
    #[arg(long, default_value_t = 1_000, value_parser = count(0))]
    watchers: usize,
    /// Members who start each second; 0 for all at once
    #[arg(long, default_value_t = 0, value_parser = rate())]
    rate: u32,
}

pub async fn run(site: &Site, &Args { members, runners, watchers, rate }: &Args) -> Result<Report> {
    let mut report = Report::new("rush", format!("{members} members, {runners} runners and {watchers} watchers"));
    let organiser = site.guest(0).await?;
    let room = open(&organiser, runners, 1).await?;
    let invite = organiser.watch::<Sweepstake>(room).await?.current()?.you.belonging.invite;
    let join = |site: Site, number| {
        let join = json!({"type": "join", "invite": invite, "name": format!("Member {number}")});
        async move {
            let member = site.guest(number).await?;
            member.act::<Json>(room, &join).await?;
            Ok(member)
        }
    };
    let members = site.gather("Joining", members, join).await?;
    let watch = |site: Site, number| async move { Ok(site.guest(number).await?.watch::<Sweepstake>(room).await?) };
    let watchers = site.gather("Watching", watchers, watch).await?;

    let (meter, start, gap) = (Meter::default(), Instant::now(), Duration::from_secs(1).checked_div(rate));
    let picks = members.iter().cloned().zip(0..).map(|(member, number)| {
        let (meter, due) = (meter.clone(), start + gap.unwrap_or_default() * number);
        async move {
            sleep_until(due).await;
            let picked = meter.check(pick(&member, room).await)?;
            meter.record(if picked.is_some() { "pick" } else { "told that none is left" }, due);
            picked
        }
    });
    let picks: Vec<RunnerId> = all_at_once("Picking", picks).await.into_iter().flatten().collect();

    let (end, last) = (Instant::now(), Arc::new(organiser.api()?.room::<Sweepstake>(room).await?));
    let ends = watchers.into_iter().map(|watcher| {
        let (meter, last) = (meter.clone(), last.clone());
        async move {
            let same = ends_on(watcher, last.seq, &last.view).await;
            meter.check(same.map(|()| meter.record("watcher current after the last answer", end)));
        }
    });
    all_at_once("Checking watchers", ends).await;
    meter.check(audit(&picks, members.len().min(runners), &last.view));
    report.figure("runners drawn", picks.len() as f64, "");
    report_setbacks(&mut report, &members);
    meter.add_to(&mut report, "");
    Ok(report)
}

/// A sweepstake that is open for a day to anyone with its shared code.
pub async fn open(organiser: &Client, runners: usize, copies: usize) -> Result<RoomId> {
    let runners: Vec<_> = (0..runners).map(|number| json!({"name": format!("Runner {number}")})).collect();
    let starts_at = organiser.now() + Duration::from_hours(25);
    let config = json!({
        "title": "Load test", "starts_at": starts_at, "runners": runners, "copies": copies, "max_members": 10_000,
    });
    Ok(organiser.create_json("sweepstake", &config).await?.room)
}

/// Spins and stops. None if no runner was left.
pub async fn pick(member: &Client, room: RoomId) -> Result<Option<RunnerId>> {
    let drawn = async {
        member.act::<Sweepstake>(room, &Action::Spin { name: None }).await?;
        member.act::<Sweepstake>(room, &Action::Stop { entropy: Default::default() }).await
    };
    match drawn.await.map(|acted| acted.result) {
        Ok(Some(Outcome::Picked { runner })) => Ok(Some(runner)),
        Ok(_) => bail!("a pick named no runner"),
        Err(error) if error.code() == Some("none_left") => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// The `seq` may have moved on by a spin that lapsed, so only the field is compared.
async fn ends_on(mut watcher: Room<Sweepstake>, seq: Seq, view: &View) -> Result<()> {
    let seen = within("a watcher's last view", watcher.until(|now| now.seq >= seq)).await?;
    ensure!(seen.view.runners == view.runners, "a watcher ended on another view");
    Ok(())
}

fn audit(picks: &[RunnerId], expected: usize, view: &View) -> Result<()> {
    let told: BTreeMap<_, _> = picks.iter().map(|&runner| (runner, 1)).collect();
    let held = view.runners.iter().filter(|it| !it.picks.is_empty()).map(|it| (it.id, it.picks.len())).collect();
    ensure!(told.len() == picks.len(), "a runner went to two members");
    ensure!(picks.len() == expected, "{} runners were drawn, where {expected} should have been", picks.len());
    ensure!(told == held, "the view does not show the picks that members were told of");
    Ok(())
}
