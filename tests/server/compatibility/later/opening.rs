//! Checks that a sample still holds all this, and plays on.

use super::{
    super::{includes, making::FAR_OFF},
    *,
};

/// What is expected of a sample, and the listeners that its URLs now lead to.
pub struct Later {
    expected: Value,
    feed: Listener,
    channel: Listener,
}

/// Makes a sample that is not yet served as good as new: its URLs lead to this test, and nothing in it has expired.
pub async fn redirect(database: &Database, expected: &Value) -> Later {
    let (feed, channel, now) = (Listener::start().await, Listener::start().await, now());
    let [old_feed, old_channel] = [0, 1].map(|nth| expected["listeners"][nth].as_str().unwrap());
    let (new_feed, new_channel) = (feed.address.to_string(), channel.address.to_string());
    let changes = format!(
        "UPDATE feeds SET spec = replace(spec, '{old_feed}', '{new_feed}'), due = {FAR_OFF};
         UPDATE settings SET value = replace(value, '{old_feed}', '{new_feed}');
         UPDATE receivers SET target = replace(target, '{old_channel}', '{new_channel}'), paused_until = 0;
         UPDATE deliveries SET starts = {now}, ends = {now}, due = {now};
         UPDATE tokens SET used_at = {now}"
    );
    database.execute(&changes).await;
    let expected = expected.to_string().replace(old_feed, &new_feed).replace(old_channel, &new_channel);
    Later { expected: serde_json::from_str(&expected).unwrap(), feed, channel }
}

fn fields<'a>(expected: &'a Value, name: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    expected[name].as_object().unwrap().iter()
}

impl Later {
    /// A backup holds no unsent alerts, and restoring it reveals each live seed.
    pub async fn is_whole_and_plays_on(&self, site: &Site, is_restored: bool) {
        let expected = &self.expected;
        // First, since it has a clock.
        arena::finish_the_round_in_play(site, expected).await;
        let mut grace = site.resume(expected["token"].as_str().unwrap()).await;
        for (path, then) in fields(expected, "routes") {
            let now = ask(site, &grace.token, &format!("GET /api/{path}"), Value::Null).await.ok();
            assert!(includes(&now, then), "{path} was {then}, and is {now}");
        }
        for (path, words) in fields(expected, "pages") {
            assert!(site.get(path).await.text().contains(words.as_str().unwrap()), "{path}");
        }
        grace.error(json!({"type": "create", "game": "liars_dice"}), "no_such_game").await;

        for (name, then) in fields(expected, "rooms") {
            let (room, mut then) = (then["room"].as_str().unwrap(), then.clone());
            let next = then.as_object_mut().unwrap().remove("next").unwrap();
            let mut now = show(site, &mut grace, room).await;
            let (seq, has_draws) = (now["seq"].as_u64(), now["view"].get("fair").is_some());
            if is_restored && has_draws && now["seq"] != then["seq"] {
                let last = now["history"].as_array_mut().unwrap().pop().unwrap();
                assert_eq!(last["event"]["type"], "revealed", "{name}");
                (then["seq"], then["view"]["fair"]) = (last["seq"].clone(), json!({}));
            }
            assert!(includes(&now, &then), "{name} was {then}, and is {now}");
            assert!(grace.act(room, next).await["seq"].as_u64() > seq, "{name}");
            if has_draws {
                site.run(&["verify", &format!("{}/r/{room}", site.url())]).await.success();
            }
        }
        self.feed_goes_on(site, &grace).await;
        crate::reach::nothing_is_due(site).await;
        assert_eq!(self.channel.requests().len(), if is_restored { 0 } else { 4 });
    }

    /// Saving the feed again is what moves it to its new address.
    async fn feed_goes_on(&self, site: &Site, grace: &Socket) {
        let room = self.expected["fed"].as_str().unwrap();
        self.feed.serve(organised::league("2-2"));
        let source = self.expected["routes"]["me/export"]["feeds"][0]["source"].clone();
        ask(site, &grace.token, &format!("PUT /api/rooms/{room}/feed"), source).await.ok();
        assert_eq!(site.room(room).await["view"]["matches"][1]["result"]["score"], json!([2, 2]));
    }
}
