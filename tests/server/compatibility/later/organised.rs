//! Sweepstakes and pools: slips that were mended, later terms, feeds and further editions.

use super::{super::making::FAR_OFF, *};

/// The file that the pool's feed serves, with the score of its second match.
pub fn league(second: &str) -> Answer {
    let rows = format!("1,A,Oak,Ash,1-0\n1,A,Elm,Yew,{second}\n2,A,Oak,Elm,\n2,A,Ash,Yew,\n");
    Answer::with(200, &[], &format!("Round,Group,Home,Away,Score\n{rows}"))
}

/// Enough text to bring on a snapshot, with an event after it.
fn bring_on_a_snapshot() -> [Value; 3] {
    ["a".repeat(9_000), "b".repeat(9_000), "Good luck.".to_owned()].map(|intro| json!({"type": "edit", "intro": intro}))
}

async fn run_again(story: &Story, site: &Site, room: &str, body: Value) -> String {
    story.ask(site, &format!("POST /api/rooms/{room}/again"), body).await["room"].as_str().unwrap().to_owned()
}

pub async fn furnish(story: &mut Story, site: &Site) {
    mended_sweepstake(story, site).await;
    sweepstake_of_teams(story, site).await;
    mended_pool(story).await;
    season(story, site).await;
    listed_competition(story, site).await;
}

async fn mended_sweepstake(story: &mut Story, site: &Site) {
    let terms = json!({"stake": 100, "non_runner": "refund", "zone": "Europe/London"});
    let room = story.grace.create("sweepstake", with(sweepstake(3, FAR_OFF - now()), terms)).await;
    story.grace.act(&room, json!({"type": "join", "name": "Grace"})).await;
    let added = story.grace.act(&room, json!({"type": "add_members", "names": ["Bbo", "Cyd"]})).await;
    let join =
        |nth: usize| json!({"type": "join", "invite": added["result"]["members"][nth]["invite"], "switch": true});
    site.account("race leaver").await.act(&room, join(1)).await;
    let result = |places| json!({"type": "result", "places": places, "final": true, "complete": false});
    let actions = [
        join(0),
        only("leave"),
        only("close"),
        json!({"type": "reopen", "closes_at": FAR_OFF - HOUR}),
        only("draw_all"),
        json!({"type": "rename_member", "member": 2, "name": "Bob"}),
        json!({"type": "edit", "runners": [{"id": 0, "name": "Many Clouds"}]}),
        json!({"type": "remove_member", "member": 2}),
        json!({"type": "restore_member", "member": 2}),
        json!({"type": "withdraw", "runner": 1}),
        json!({"type": "reinstate", "runner": 1}),
        only("void"),
        only("resume"),
        only("close"),
        result(json!([[0, 1, 2]])),
        json!({"type": "remove_member", "member": 2}),
        json!({"type": "dismiss", "through": 12}),
    ];
    story.act(&room, actions).await;
    delete(site, "race leaver").await;
    story.act(&room, bring_on_a_snapshot()).await;
    story.rooms.push(("a mended sweepstake", room, result(json!([[2], [0]]))));
}

async fn sweepstake_of_teams(story: &mut Story, site: &Site) {
    let side_prizes = json!([{"name": "First out", "share": 10}]);
    let terms = json!({"of": "teams", "pots": 2, "stake": 100, "prizes": [90], "side_prizes": side_prizes});
    let room = story.grace.create("sweepstake", with(sweepstake(6, FAR_OFF - now()), terms)).await;
    let actions = [
        json!({"type": "join", "name": "Grace"}),
        json!({"type": "add_members", "names": ["Bob"]}),
        json!({"type": "set_tickets", "member": 1, "tickets": 4}),
        only("draw_all"),
        only("close"),
        json!({"type": "set_out", "runners": [1, 2], "out": true}),
        json!({"type": "award", "prize": "First out", "runners": [2]}),
    ];
    story.act(&room, actions.into_iter().chain(bring_on_a_snapshot())).await;
    let again = run_again(story, site, &room, json!({"config": {"of": "songs", "stake": 500}})).await;
    story.rooms.push(("a sweepstake of teams", room, json!({"type": "result", "places": [[0]], "final": true})));
    story.rooms.push(("a sweepstake run again", again, only("draw_all")));
}

async fn mended_pool(story: &mut Story) {
    let matches = json!([{"id": "1", "round": "Final", "home": "North", "away": "South", "starts_at": FAR_OFF}]);
    let room = story.grace.create("predictor", with(pool(), json!({"matches": matches}))).await;
    let second_leg =
        json!({"id": "2", "round": "Final", "home_label": "The other", "second_leg_of": "1", "final": true});
    let file = json!({"matches": [{"id": "a", "home": "The South", "away": "North", "result": {"score": [0, 1]}}]});
    let result = |shootout| json!({"type": "set_results", "results": {"2": {"score": [0, 1], "shootout": shootout}}});
    let actions = [
        json!({"type": "join", "name": "Grcae"}),
        json!({"type": "rename_member", "member": 1, "name": "Grace"}),
        json!({"type": "predict", "picks": {"1": [1, 0]}}),
        json!({"type": "remove_member", "member": 1}),
        json!({"type": "restore_member", "member": 1}),
        json!({"type": "set_matches", "matches": [{"id": "1", "home": "South", "away": "North"}]}),
        json!({"type": "lock", "matches": ["1"]}),
        json!({"type": "reopen", "matches": ["1"]}),
        json!({"type": "remove_matches", "matches": ["1"]}),
        json!({"type": "restore_matches", "matches": ["1"]}),
        json!({"type": "edit", "zone": "Europe/Berlin", "away_goals": true}),
        json!({"type": "set_matches", "matches": [second_leg]}),
        json!({"type": "set_matches", "matches": [{"id": "2", "home": "North", "away": "South"}]}),
        json!({"type": "merge_file", "file": file, "names": {"The South": "South"}, "zone": "Asia/Qatar"}),
        result([4, 2]),
        json!({"type": "dismiss", "through": 4}),
        json!({"type": "set_matches", "matches": [{"id": "3", "home": "East", "away": "West", "date": "2100-01-02"}]}),
        json!({"type": "remove_matches", "matches": ["3"]}),
    ];
    story.act(&room, actions.into_iter().chain(bring_on_a_snapshot())).await;
    story.rooms.push(("a mended pool over two legs", room, result([2, 4])));
}

async fn season(story: &mut Story, site: &Site) {
    story.feed.serve(league(""));
    let source = json!({"url": story.feed.url(), "zone": "Europe/London", "headers": {"X-Key": "a key"}});
    let mut matches = story.ask(site, "POST /api/import/feed", source.clone()).await["matches"].take();
    let [first, third] = [0, 2].map(|nth| matches[nth]["id"].as_str().unwrap().to_owned());
    matches[0].as_object_mut().unwrap().remove("result");
    let last = json!({"id": "last", "round": "Final", "home_label": "1A", "away_label": "2A"});
    matches.as_array_mut().unwrap().push(last);
    let config = json!({
        "title": "The Season", "sport": "football", "matches": matches, "jokers": 1, "questions": [question()],
        "tie_breaks": ["round_wins", "exact"], "group_order": "head_to_head", "more_to_come": true,
        "stake": 100, "currency": "GBP", "prizes": [90], "last_place": 10,
    });
    let room = story.grace.create("predictor", config).await;
    let actions = [
        json!({"type": "join", "name": "Grace"}),
        json!({"type": "add_members", "names": ["Bob"]}),
        json!({"type": "set_teams", "teams": [{"member": 1, "team": "Sales"}]}),
        json!({"type": "predict", "picks": {&first: [1, 0], &third: [2, 2]}}),
        json!({"type": "joker", "match": first}),
        json!({"type": "answer", "answers": {"q": "North"}}),
        json!({"type": "remove_questions", "questions": ["q"]}),
        json!({"type": "set_questions", "questions": [{"id": "q"}]}),
        json!({"type": "settle", "answers": {"q": ["North"]}}),
        json!({"type": "adjust", "member": 2, "points": 3, "reason": "Joined late"}),
        json!({"type": "set_paid", "member": 1, "paid": true}),
        json!({"type": "edit", "jokers": 2}),
    ];
    story.act(&room, actions).await;
    let locks_at = now() + 2_000;
    let timed = with(question(), json!({"id": "timed", "text": "Top scorer?", "locks_at": locks_at}));
    story.grace.act(&room, json!({"type": "set_questions", "questions": [timed]})).await;
    story.ask(site, &format!("PUT /api/rooms/{room}/feed"), source).await;
    until_time(locks_at).await;
    story.act(&room, bring_on_a_snapshot()).await;

    let again = run_again(story, site, &room, json!({"config": {"predict": "winner", "questions": null}})).await;
    story.facts["fed"] = json!(room);
    story.rooms.push(("a season with a feed", room, json!({"type": "joker", "match": third})));
    story.rooms.push(("a season run again", again, json!({"type": "set_default", "score": [1, 0], "winner": "home"})));
}

/// The pool stops following it, and keeps its credit.
async fn listed_competition(story: &mut Story, site: &Site) {
    let game = json!({"matchID": 9, "matchDateTimeUTC": "2100-08-07T14:00:00Z", "group": {"groupName": "1. Spieltag"},
        "team1": {"teamName": "Eiche"}, "team2": {"teamName": "Esche"}, "matchIsFinished": false, "matchResults": []});
    story.feed.serve(Answer::with(200, &[], &json!([game]).to_string()));
    site.run(&["settings", "set", "feeds", "openligadb_url", &format!("http://{}", story.feed.address)])
        .await
        .success();
    site.run(&["settings", "set", "feeds", "football_data_key", "a key"]).await.success();
    // Settings take effect in order, so the mirror is in use once the key is.
    let listed = async || site.get("/api/competitions").await;
    eventually("the settings to take effect", async || listed().await.text().contains("Premier League")).await;
    let listed = listed().await.ok();
    let is_mirrored = |it: &&Value| it["name"].as_str().unwrap().starts_with("Bundesliga");
    let competition = listed["competitions"].as_array().unwrap().iter().find(is_mirrored).unwrap();

    let scoring = json!({"exact": 5, "margin": 3, "outcome": 1, "within": 2});
    let room = story.grace.create("predictor", json!({"sport": "points", "scoring": scoring})).await;
    story.ask(site, &format!("PUT /api/rooms/{room}/feed"), json!({"competition": competition["id"]})).await;
    story.ask(site, &format!("DELETE /api/rooms/{room}/feed"), Value::Null).await;
    story.feed.serve(league(""));
    story.rooms.push(("a pool of points", room, json!({"type": "join", "name": "Grace"})));
}
