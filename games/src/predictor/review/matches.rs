//! What an act does to a match, in words.

use parlour_protocol::predictor::{End, MatchResult, Status, latest::Match};

use super::sides_of;
use crate::{
    predictor::{Pool, turning},
    review::{Change, ChangeKind},
};

impl Pool {
    fn sides(&self, game: &Match) -> [Option<String>; 2] {
        let [home, away] = self.tournament.bracket.names(&self.tournament.draw, game);
        [home.or(game.home_label.clone()), away.or(game.away_label.clone())]
    }

    /// `Oak v Ash`, or what can be said of a match whose sides are not known.
    pub(super) fn named(&self, game: &Match) -> String {
        match self.sides(game) {
            [None, None] if game.round.is_empty() => format!("match {}", game.id),
            [None, None] => format!("match {} ({})", game.id, game.round),
            sides => sides.map(|side| side.unwrap_or_else(|| "an undrawn side".to_owned())).join(" v "),
        }
    }

    pub(super) fn match_changes(&self, new: &Match, turned: bool) -> Vec<Change> {
        let change = |kind, what: String, subject: &str| Change::new(kind, what, [format!("{subject} {}", new.id)]);
        let Some(old) = self.tournament.draw.0.get(&new.id) else {
            // Its id may have been a removed match's, which a stale page still shows.
            let subjects = [format!("match {}", new.id), sides_of(&new.id)];
            return vec![Change::new(ChangeKind::Routine, format!("added {}", self.named(new)), subjects)];
        };
        let (was, now, mut changes) = (self.named(old), self.named(new), Vec::new());
        if turned {
            changes.push(change(ChangeKind::Amendment, format!("turned {was} round to {now}"), "match"));
        } else if (&old.home, &old.away) != (&new.home, &new.away) && was == now {
            changes.push(change(ChangeKind::Routine, format!("confirmed {now}"), "match"));
        } else if (&old.home, &old.away) != (&new.home, &new.away) {
            changes.push(change(ChangeKind::Amendment, format!("changed {was} to {now}"), "match"));
        }
        if (old.starts_at, &old.date) != (new.starts_at, &new.date) {
            changes.push(change(ChangeKind::Amendment, format!("changed the time of {now}"), "time"));
        }
        let carried = if turned { old.result.map(turning::result) } else { old.result };
        if carried != new.result {
            changes.push(self.new_result(new, carried, new.result));
        }
        let details = |game: &Match| {
            let Match { round, group, replay_of, second_leg_of, is_final, home_label, away_label, .. } = game.clone();
            (round, group, replay_of, second_leg_of, is_final, home_label, away_label)
        };
        if details(old) != details(new) {
            changes.push(change(ChangeKind::Amendment, format!("changed the details of {now}"), "details"));
        }
        changes
    }

    pub(super) fn new_result(&self, game: &Match, old: Option<MatchResult>, new: Option<MatchResult>) -> Change {
        let (name, said) = (self.named(game), |result| result_in_words(result, &self.sides(game)));
        let (kind, what) = match (old.map(said), new.map(said)) {
            (None, new) => (ChangeKind::Routine, format!("entered {} for {name}", new.unwrap_or_default())),
            (Some(old), Some(new)) => (ChangeKind::Amendment, format!("corrected {name} from {old} to {new}")),
            (Some(old), None) => (ChangeKind::Amendment, format!("took back {old} for {name}")),
        };
        Change::new(kind, what, [format!("result {}", game.id)])
    }
}

fn result_in_words(result: MatchResult, [home, away]: &[Option<String>; 2]) -> String {
    let score = |[home, away]: [u32; 2]| format!("{home}–{away}");
    let winner = match result.winner {
        Some(End::Away) => away.as_deref().unwrap_or("the away side"),
        _ => home.as_deref().unwrap_or("the home side"),
    };
    match result.status {
        Status::Void => "no result (void)".to_owned(),
        Status::Walkover => format!("a walkover by {winner}"),
        Status::Retired => format!("a win by {winner} on a retirement"),
        Status::Played => {
            let regular = result.regular.map(|it| format!(" ({} after 90 minutes)", score(it)));
            let shootout = result.shootout.map(|it| format!(" ({} on penalties)", score(it)));
            [result.score.map(score), regular, shootout].into_iter().flatten().collect()
        }
    }
}
