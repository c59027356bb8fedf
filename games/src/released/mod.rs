//! The first release's `Game`s, frozen. Their wire types cannot grow, so each is a thin adapter over the game that
//! replaced it. Only programs written against that release use them.

use parlour_protocol::{Player, PlayerId, Refusal, Timestamp, Wire, predictor, sweepstake, tictactoe};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Board, Context, Decision, Game, Notice, Score, Shelf, predictor::Pool, sweepstake::Sweep, tictactoe::Duel,
};

/// Converts between a released type and its successor through JSON, in which each can read the other.
fn recast<T: DeserializeOwned>(value: impl Serialize) -> Result<T, String> {
    serde_json::to_string(&value).and_then(|json| serde_json::from_str(&json)).map_err(|why| why.to_string())
}

macro_rules! adapter {
    ($(#[$doc:meta])* $name:ident($successor:ty) speaks $wire:ty, by $outcome:expr, $entry:expr) => {
        $(#[$doc])*
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name($successor);

        impl Game for $name {
            type Wire = $wire;
            type Event = <$successor as Game>::Event;

            const BOARD: Board = <$successor>::BOARD;
            const TALLIES: &'static [&'static str] = <$successor>::TALLIES;

            fn open(config: <$wire as Wire>::Config, by: &Player, cx: &mut Context) -> Result<Self, Refusal> {
                <$successor>::open(recast(config).map_err(Refusal::bad_config)?, by, cx).map(Self)
            }

            fn decide(
                &self,
                by: &Player,
                action: <$wire as Wire>::Action,
                cx: &mut Context,
            ) -> Result<Decision<Self>, Refusal> {
                let decision = self.0.decide(by, recast(action).map_err(Refusal::bad_request)?, cx)?;
                Ok(Decision { events: decision.events, outcome: decision.outcome.and_then($outcome) })
            }

            fn apply(&mut self, event: &Self::Event) {
                self.0.apply(event);
            }

            fn view(&self) -> <$wire as Wire>::View {
                recast(self.0.view()).expect("a view only gains fields")
            }

            fn you(&self, player: PlayerId) -> <$wire as Wire>::You {
                recast(self.0.you(player)).expect("a `you` only gains fields")
            }

            fn seen_only_by(&self, event: &Self::Event) -> Option<Vec<PlayerId>> {
                self.0.seen_only_by(event)
            }

            fn title(&self) -> String {
                self.0.title()
            }

            fn chronicle(event: &Self::Event) -> Option<<$wire as Wire>::Entry> {
                <$successor>::chronicle(event).and_then($entry)
            }

            fn redactor(&self) -> impl Fn(&mut Self::Event) + Send + 'static {
                self.0.redactor()
            }

            fn opening(&self) -> Option<<$wire as Wire>::Entry> {
                self.0.opening().and_then($entry)
            }

            fn due(&self) -> Option<Timestamp> {
                self.0.due()
            }

            fn wake(&self, cx: &mut Context) -> Vec<Self::Event> {
                self.0.wake(cx)
            }

            fn is_finished(&self) -> bool {
                self.0.is_finished()
            }

            fn deadlines(&self) -> Vec<(&'static str, Timestamp)> {
                self.0.deadlines()
            }

            fn notice(&self, notice: &Notice, cx: &mut Context) -> Vec<Self::Event> {
                self.0.notice(notice, cx)
            }

            fn scores(&self, event: &Self::Event) -> Vec<Score> {
                self.0.scores(event)
            }

            fn member(&self, player: PlayerId) -> Option<u32> {
                self.0.member(player)
            }

            fn export(&self) -> Option<Vec<Vec<String>>> {
                self.0.export()
            }

            fn reserves_name(folded: &str) -> bool {
                <$successor>::reserves_name(folded)
            }

            fn pairing() -> Option<(<$wire as Wire>::Config, <$wire as Wire>::Action)> {
                recast(<$successor>::pairing()?).ok()
            }

            fn shelve_successor(shelf: &mut impl Shelf) -> bool {
                shelf.add::<$successor>();
                true
            }
        }
    };
}

adapter! {
    /// A [`Sweep`] in the wire types of the first release. A server that is given it hosts the whole game.
    Sweepstake(Sweep) speaks sweepstake::Sweepstake,
    by sweepstake::latest::Outcome::basic, sweepstake::latest::Entry::abridged
}

adapter! {
    /// A [`Pool`] in the wire types of the first release. A server that is given it hosts the whole game.
    Predictor(Pool) speaks predictor::Predictor,
    by predictor::latest::Outcome::basic, predictor::latest::Entry::abridged
}

adapter! {
    /// A [`Duel`] in the wire types of the first release. A server that is given it hosts the whole game.
    #[derive(Debug)]
    TicTacToe(Duel) speaks tictactoe::TicTacToe, by Some, Some
}
