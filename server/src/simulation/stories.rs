//! Scripted stories on a simulated site: the bugs that the random runs have found, races that they seldom reach, and
//! what would take minutes in real time. Each is told under several seeds, and so with its tasks in several orders.

use std::{sync::Arc, time::Duration};

use futures_util::future::{join, join_all};
use parlour_protocol::limits::SILENCE;
use serde_json::{Value, json};

use super::{
    game::Roll,
    seams::{Outage, Socket, World},
    site::{ROOMS, Site},
};

/// Tells the story on a new site for each seed, and then requires the site to settle.
fn tell<Story: Future<Output = ()> + Send + 'static>(seeds: u64, story: fn(Arc<Site>) -> Story) {
    for seed in 0..seeds {
        let site = Site::new(&World::new(seed), None);
        let play = |site: Arc<Site>| async move {
            site.open().await;
            site.settle().await;
            story(Arc::clone(&site)).await;
            site.settle().await;
        };
        site.run(play).unwrap_or_else(|failure| panic!("\n{failure}\nseed {seed} failed"));
    }
}

/// A new guest who watches the room that nobody else does.
fn watcher(site: &Site, machine: usize) -> Socket {
    let socket = site.machines[machine].connect().unwrap();
    socket.send(&json!({"type": "hello", "id": 0, "protocol": 1}).to_string());
    socket.send(&json!({"type": "watch", "id": 0, "room": ROOMS[2]}).to_string());
    socket
}

/// The token serves as the request's id and its key.
fn act(socket: &Socket, action: Roll) {
    let id = action.token;
    socket
        .send(&json!({"type": "act", "id": id, "room": ROOMS[2], "key": id.to_string(), "action": action}).to_string());
}

/// Reads, and so answers pings, until a message has this value in this field.
async fn hear(socket: &mut Socket, field: &str, value: u64) -> Value {
    loop {
        let message: Value = serde_json::from_str(&socket.next().await.unwrap()).unwrap();
        if message[field] == value {
            return message;
        }
    }
}

#[test]
fn a_peer_that_vanishes_is_dropped_and_one_that_only_pongs_is_not() {
    tell(1, |site| async move {
        let mut ada = watcher(&site, 0);
        hear(&mut ada, "watching", 1).await;
        let (mut phone, vanished_at) = (watcher(&site, 1), site.world.now());
        hear(&mut ada, "watching", 2).await;

        // The phone reads nothing, so it answers no ping. Ada, silent for longer, answers them as she waits.
        site.world.timeout(2 * SILENCE, hear(&mut ada, "watching", 1)).await.expect("the phone is still counted");
        assert_eq!((site.world.now() - vanished_at).as_secs(), SILENCE.as_secs());
        while phone.next().await.is_some() {}
        assert_eq!(phone.close_code, Some(1001));
        assert_eq!(site.world.timeout(2 * SILENCE, ada.next()).await, None);
    });
}

#[test]
fn a_deadline_fires_in_a_turn_whose_only_action_is_refused_as_late() {
    tell(20, |site| async move {
        let mut ada = watcher(&site, 0);
        act(&ada, Roll { token: 1, alarm_in_millis: Some(1_000), ..Roll::default() });
        assert_eq!(hear(&mut ada, "id", 1).await["seq"], 1);

        act(&ada, Roll { token: 2, ..Roll::default() });
        let processes: Vec<_> = site.machines.iter().filter_map(|machine| machine.process()).collect();
        join_all(processes.iter().map(|process| process.freeze_for(Duration::from_secs(2)))).await;
        assert_eq!(hear(&mut ada, "id", 2).await["code"], "unavailable");
    });
}

/// Plays until the checksum has changed from even to odd, or back.
async fn flip_checksum(site: &Site, socket: &mut Socket) {
    loop {
        let token = site.world.next_id();
        act(socket, Roll { token, ..Roll::default() });
        if hear(socket, "id", token).await["result"].as_u64().is_some_and(|roll| !roll.is_multiple_of(2)) {
            return;
        }
    }
}

#[test]
fn an_owner_that_has_not_heard_of_its_successor_refuses_nothing_from_its_old_state() {
    tell(5, |site| async move {
        let (mut ada, mut friend) = (watcher(&site, 0), watcher(&site, 1));
        flip_checksum(&site, &mut ada).await;
        site.machines[0].to_redis.disrupt(Outage::Silent, Duration::from_secs(2));
        site.redis.empty();
        flip_checksum(&site, &mut friend).await;

        act(&ada, Roll { token: 1, only_if_even: true, ..Roll::default() });
        assert_eq!(hear(&mut ada, "id", 1).await["code"], "unavailable");
    });
}

#[test]
fn a_node_that_stops_in_order_answers_all_that_is_forwarded_to_it() {
    tell(20, |site| async move {
        let (mut ada, mut friend) = (watcher(&site, 0), watcher(&site, 1));
        flip_checksum(&site, &mut ada).await;
        drop(ada);
        let stop = async {
            site.world.sleep(site.world.millis(100..200)).await;
            assert!(site.machines[0].terminate().await);
        };
        let play = async {
            while site.machines[0].process().is_some() {
                let token = site.world.next_id();
                act(&friend, Roll { token, ..Roll::default() });
                let answer = site.world.timeout(Duration::from_secs(1), hear(&mut friend, "id", token)).await;
                answer.expect("a forwarded action was left to time out");
            }
        };
        join(stop, play).await;
        site.machines[0].start();
    });
}
