//! Whether a sweepstake and a prediction pool stay as quick with ten times the members.

use std::ops::Range;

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

const MATCHES: usize = 380;
const ROUNDS: usize = 38;
const IN_A_ROUND: usize = MATCHES / ROUNDS;
const QUESTIONS: usize = 5;
/// The results that are timed are the season's last, when there is most to add up.
const TIMED: usize = 3;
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
pub async fn enrol(organiser: &Client, room: RoomId, members: usize) -> Result<Vec<String>> {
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
    report.load = format!(
        "a pool of {MATCHES} matches in {ROUNDS} rounds, with jokers and {QUESTIONS} questions, which every member has \
         predicted and whose table each follows"
    );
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
    report.compare("CPU per saved pick", "µs", &costs).at_most(1.3);
    report.figure("until a result reaches the last follower", slowest / 1000.0, "s").at_most(1.0);
    Ok(())
}

fn season() -> Value {
    // One side stays put and the others turn about it, so that all meet twice.
    let fixture = |id: usize| {
        let (round, table, others) = (id / IN_A_ROUND, id % IN_A_ROUND, ROUNDS / 2);
        let mut sides = [(round + table) % others, if table == 0 { others } else { (round + others - table) % others }];
        sides.rotate_left(round / others);
        let [home, away] = sides.map(|side| format!("Side {side}"));
        json!({"id": id.to_string(), "round": (round + 1).to_string(), "home": home, "away": away})
    };
    let sides = Value::from_iter((0..2 * IN_A_ROUND).map(|side| format!("Side {side}")));
    let question =
        |id: usize| json!({"id": id.to_string(), "text": format!("Question {id}"), "choices": sides, "points": 10});
    json!({
        "title": "Load test", "sport": "football", "max_members": 10_000, "jokers": 1, "tie_breaks": ["round_wins", "exact"],
        "matches": Value::from_iter((0..MATCHES).map(fixture)), "questions": Value::from_iter((0..QUESTIONS).map(question)),
    })
}

/// Each joker is a request of its own, so one in every round would make the pool slow to fill.
fn doubled() -> impl Iterator<Item = usize> {
    (0..MATCHES).step_by(4 * IN_A_ROUND)
}

/// The first member says 1–0 every time, and the others guess.
async fn fill_pool(site: &Site, organiser: &Client, size: usize) -> Result<(RoomId, Vec<Client>)> {
    let room = organiser.create_json("predictor", &season()).await?.room;
    let invite = organiser.watch::<Predictor>(room).await?.current()?.you.belonging.invite;
    let join = |site: Site, number| {
        let join = json!({"type": "join", "invite": invite, "name": format!("Member {number}")});
        let score = || if number == 0 { [1, 0] } else { [rand::random_range(0..4), rand::random_range(0..4)] };
        let picks: Map<String, Value> = (0..MATCHES).map(|id| (id.to_string(), json!(score()))).collect();
        let answer = |id: usize| (id.to_string(), format!("Side {}", rand::random_range(0..2 * IN_A_ROUND)));
        let answers = Value::from_iter((0..QUESTIONS).map(answer));
        async move {
            let member = site.guest(number).await?;
            member.act::<Json>(room, &join).await?;
            member.act::<Json>(room, &json!({"type": "predict", "picks": picks})).await?;
            member.act::<Json>(room, &json!({"type": "answer", "answers": answers})).await?;
            for id in doubled() {
                member.act::<Json>(room, &json!({"type": "joker", "match": id.to_string()})).await?;
            }
            Ok(member)
        }
    };
    Ok((room, site.gather("Joining and predicting", size, join).await?))
}

/// Each result is 1–0, so the leader's score after it is known.
async fn enter_results(organiser: &Client, room: RoomId, members: Vec<Client>) -> Result<Meter> {
    let results = |ids: Range<usize>| {
        let results = Value::from_iter(ids.map(|id| (id.to_string(), json!({"score": [1, 0]}))));
        json!({"type": "set_results", "results": results})
    };
    organiser.act::<Json>(room, &results(0..MATCHES - TIMED)).await?;
    let follow = |member: Client| async move { Ok(member.follow(&format!("pool:{room}")).await?) };
    let mut boards = in_batches("Following", members.into_iter().map(follow)).await?;
    let meter = Meter::default();
    for id in MATCHES - TIMED..MATCHES {
        let (start, best) = (Instant::now(), 4 * (id + 1 + doubled().count()) as i64);
        let waits = boards.into_iter().map(|mut board| {
            let meter = meter.clone();
            async move {
                let shown = board.until(|now| now.top.first().is_some_and(|leader| leader.score == best));
                meter.check(within("the new table", shown).await.map(|_| meter.record(REACHED, start)));
                board
            }
        });
        let result = results(id..id + 1);
        let shown = async { Ok(all_at_once("Waiting for the tables", waits).await) };
        (_, boards) = tokio::try_join!(organiser.act::<Json>(room, &result), shown)?;
    }
    Ok(meter)
}
