//! Whether a sweepstake and a prediction pool stay as quick with ten times the members.

use anyhow::{Context, Result, bail};
use parlour_client::{Client, Json};
use parlour_protocol::{
    RoomId,
    membership::{AddMembers, Answer},
    predictor::Predictor,
    sweepstake::{Action, Outcome, Sweepstake},
};
use serde_json::{Map, Value, json};
use tokio::time::Instant;

use super::{Args, node::Node};
use crate::{
    crowd::{Site, all_at_once, in_batches, within},
    meter::Meter,
    report::Report,
    scenarios::rush,
};

const MATCHES: usize = 127;
const REACHED: &str = "result on a follower's table";

fn sizes(args: &Args) -> [usize; 2] {
    [args.scaled(1_000), args.scaled(1_000) * 10]
}

/// The same number of picks is made at both sizes, one at a time, so that only the membership differs.
pub async fn picks(args: &Args, report: &mut Report) -> Result<()> {
    const ROOMS: usize = 5;
    let picks = args.scaled(200);
    report.load = format!("{picks} picks in each of {ROOMS} sweepstakes of 40 runners, with no watchers");
    let mut costs = Vec::new();
    for members in sizes(args) {
        let (node, _database) = Node::fresh(args).await?;
        let pickers =
            node.site().gather("Connecting", picks, async |site: Site, number| site.guest(number).await).await?;
        let (organiser, mut rooms) = (node.site().guest(0).await?, Vec::new());
        for _ in 0..ROOMS {
            let room = rush::open(&organiser, 40, picks.div_ceil(40)).await?;
            for (picker, invite) in pickers.iter().zip(enrol(&organiser, room, members).await?) {
                picker.act::<Json>(room, &json!({"type": "join", "invite": invite})).await?;
            }
            rooms.push(room);
        }
        let pick_all = async {
            for &room in &rooms {
                for picker in &pickers {
                    rush::pick(picker, room).await?.context("no runner was left")?;
                }
            }
            Ok(ROOMS * picks)
        };
        costs.push((format!("{members} members"), node.cost(pick_all).await?));
    }
    report.compare("CPU per pick", "µs", &costs).at_most(2.0);
    Ok(())
}

/// Adds named members, and returns their personal codes.
async fn enrol(organiser: &Client, room: RoomId, members: usize) -> Result<Vec<String>> {
    let names: Vec<_> = (0..members).map(|number| format!("Member {number}")).collect();
    let mut codes = Vec::new();
    for names in names.chunks(500) {
        let added = organiser.act::<Sweepstake>(room, &Action::AddMembers(AddMembers { names: names.into() })).await?;
        let Some(Outcome::Membership(Answer::Added { members })) = added.result else { bail!("no codes came back") };
        codes.extend(members.into_iter().map(|member| member.invite));
    }
    Ok(codes)
}

pub async fn pool(args: &Args, report: &mut Report) -> Result<()> {
    report.load = format!("a pool of {MATCHES} matches, which every member has predicted and whose table each follows");
    let (mut costs, mut slowest) = (Vec::new(), 0.0);
    for size in sizes(args) {
        let (node, _database) = Node::fresh(args).await?;
        let organiser = node.site().guest(0).await?;
        let (room, members) = fill_pool(&node.site(), &organiser, size).await?;
        let saves = args.scaled(4_000);
        let save_all = async {
            // The first member's picks stay as they are, and no save repeats the score that it replaces.
            for (member, number) in members[1..].iter().cycle().zip(0..saves) {
                let picks = json!({(number % MATCHES).to_string(): [4 + number / MATCHES, 0]});
                member.act::<Json>(room, &json!({"type": "predict", "picks": picks})).await?;
            }
            Ok(saves)
        };
        let case = format!("{size} members");
        costs.push((case.clone(), node.cost(save_all).await?));
        let meter = enter_results(&organiser, room, members).await?;
        meter.add_to(report, &format!(", {case}"));
        slowest = meter.latency(REACHED).max;
    }
    report.compare("CPU per saved pick", "µs", &costs).at_most(2.0);
    report.figure("until a result reaches the last follower", slowest / 1000.0, "s").at_most(1.0);
    Ok(())
}

/// The first member says 1–0 every time, and the others guess.
async fn fill_pool(site: &Site, organiser: &Client, size: usize) -> Result<(RoomId, Vec<Client>)> {
    let fixture =
        |id| json!({"id": format!("{id}"), "round": "1", "home": format!("Home {id}"), "away": format!("Away {id}")});
    let matches: Vec<_> = (0..MATCHES).map(fixture).collect();
    let config = json!({"title": "Load test", "sport": "football", "max_members": 10_000, "matches": matches});
    let room = organiser.create_json("predictor", &config).await?.room;
    let invite = organiser.watch::<Predictor>(room).await?.current()?.you.belonging.invite;
    let join = |site: Site, number| {
        let join = json!({"type": "join", "invite": invite, "name": format!("Member {number}")});
        let score = || if number == 0 { [1, 0] } else { [rand::random_range(0..4), rand::random_range(0..4)] };
        let picks: Map<String, Value> = (0..MATCHES).map(|id| (id.to_string(), json!(score()))).collect();
        async move {
            let member = site.guest(number).await?;
            member.act::<Json>(room, &join).await?;
            member.act::<Json>(room, &json!({"type": "predict", "picks": picks})).await?;
            Ok(member)
        }
    };
    Ok((room, site.gather("Joining and predicting", size, join).await?))
}

/// Each result is 1–0, so the leader's score after it is known.
async fn enter_results(organiser: &Client, room: RoomId, members: Vec<Client>) -> Result<Meter> {
    let follow = |member: Client| async move { Ok(member.follow(&format!("pool:{room}")).await?) };
    let mut boards = in_batches("Following", members.into_iter().map(follow)).await?;
    let meter = Meter::default();
    for played in 1..=3 {
        let start = Instant::now();
        let waits = boards.into_iter().map(|mut board| {
            let meter = meter.clone();
            async move {
                let shown = board.until(|now| now.top.first().is_some_and(|leader| leader.score == 4 * played));
                meter.check(within("the new table", shown).await.map(|_| meter.record(REACHED, start)));
                board
            }
        });
        let result = json!({"type": "set_results", "results": {played.to_string(): {"score": [1, 0]}}});
        let shown = async { Ok(all_at_once("Waiting for the tables", waits).await) };
        (_, boards) = tokio::try_join!(organiser.act::<Json>(room, &result), shown)?;
    }
    Ok(meter)
}
