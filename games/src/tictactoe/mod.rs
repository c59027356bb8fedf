//! Tic-tac-toe: a room's state, how events change it, and what is shown of it. The `referee` judges actions.

mod computer;
mod event;
mod reach;
mod referee;
mod round;
mod seat;
#[cfg(test)]
mod tests;

use parlour_protocol::{
    Player, PlayerId, Refusal, Timestamp,
    tictactoe::{
        self as wire, Config, Entry, Mark, PerMark, Previous, View, You,
        latest::{Action, Setup},
    },
};
use serde::{Deserialize, Serialize};

use self::{
    event::Event,
    round::Round,
    seat::{Identity, Person, Seat},
};
pub use crate::released::TicTacToe;
use crate::{
    Alert, Board, Context, Decision, Entrant, Game, Notice, Placing, Prompt, Role, Score, Sending,
    table::{MOST_MOVE_SECONDS, PAIRED_MOVE_SECONDS},
};

/// One room of tic-tac-toe.
#[derive(Debug, Serialize, Deserialize)]
pub struct Duel {
    config: Config,
    seats: PerMark<Seat>,
    /// The creator, where two computers play.
    host: Option<PlayerId>,
    round: Round,
    previous: Option<Previous>,
    score: wire::Score,
    due: Option<Timestamp>,
}

impl Duel {
    fn marks(&self, player: PlayerId) -> impl Iterator<Item = Mark> {
        Mark::BOTH.into_iter().filter(move |&mark| self.seats[mark].player() == Some(player))
    }

    fn between_computers(&self) -> bool {
        self.host.is_some()
    }

    fn on_one_screen(&self) -> bool {
        self.seats.x.player().is_some_and(|x| Some(x) == self.seats.o.player())
    }

    fn on_two_screens(&self) -> bool {
        self.seats.x.player().zip(self.seats.o.player()).is_some_and(|(x, o)| x != o)
    }

    fn name(&self, mark: Mark) -> &str {
        self.seats[mark].name(mark, self.on_one_screen())
    }

    fn move_by(&self) -> Option<Timestamp> {
        self.due.filter(|_| !self.between_computers())
    }

    fn seated(&self, player: PlayerId) -> Option<&Person> {
        self.seats[self.marks(player).next()?].person()
    }
}

impl Game for Duel {
    type Wire = wire::latest::TicTacToe;
    type Event = Event;

    const BOARD: Board = Board::Site { house: &[] };
    const TALLIES: &'static [&'static str] = &["won", "lost", "drawn"];
    const RATED: bool = true;

    fn open(setup: Setup, by: &Player, cx: &mut Context) -> Result<Self, Refusal> {
        let config = Config { x: setup.x, o: setup.o, move_seconds: setup.move_seconds };
        let creator = Person::called(by, setup.name.as_deref())?;
        if config.move_seconds.is_some_and(|seconds| !(1..=MOST_MOVE_SECONDS).contains(&seconds)) {
            return Err(Refusal::bad_config(format!("`move_seconds` must be from 1 to {MOST_MOVE_SECONDS}.")));
        }
        let mut game = Self {
            config,
            seats: PerMark { x: Seat::new(config.x, &creator), o: Seat::new(config.o, &creator) },
            host: config.x.level().and(config.o.level()).map(|_| by.id),
            round: Round::new(1),
            previous: None,
            score: wire::Score::default(),
            due: None,
        };
        game.due = game.due_in(&game.round, cx.now);
        if let Some(first_move) = game.computer_answer(&game.round, cx) {
            game.apply(&first_move);
        }
        Ok(game)
    }

    fn decide(&self, by: &Player, action: Action, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let mut events = match action {
            Action::Join { name } => self.join(Person::called(by, name.as_deref())?, cx),
            Action::Move { cell, round } => self.take(by, cell, round, cx),
            Action::NewGame { round } => self.begin_round(by, round, cx),
            _ => Err(Refusal::bad_request("These rules do not know that action.")),
        }?;
        // A move can overtake the news that its player has signed up, and must still count for the account.
        if !by.guest && self.seated(by.id).is_some_and(Person::is_guest) {
            events.insert(0, Event::Renamed(by.into()));
        }
        Ok(Decision::events(events))
    }

    fn apply(&mut self, event: &Event) {
        match event {
            Event::Joined { mark, person, due } => {
                self.seats[*mark] = Seat::Person(person.clone());
                self.due = *due;
            }
            Event::Moved { mark, cell, due, .. } => {
                self.round.board[cell.index()] = Some(*mark);
                self.round.opened_alone |= self.seats[mark.other()] == Seat::Free;
                self.due = *due;
            }
            Event::Ended { .. } => self.due = None,
            Event::Lapsed { result, .. } => (self.round.result, self.due) = (Some(*result), None),
            Event::Extended { due } => self.due = Some(*due),
            Event::Began { round, due } => {
                self.previous = Some(Previous { board: self.round.board, result: self.round.result });
                self.round = Round::new(*round);
                self.due = *due;
            }
            Event::Renamed(person) => {
                for mark in Mark::BOTH {
                    if self.seats[mark].player() == Some(person.id) {
                        self.seats[mark] = Seat::Person(person.clone());
                    }
                }
            }
        }
        if let Some(ending) = event.ending() {
            self.round.result = Some(ending);
            match ending.winner {
                Some(Mark::X) => self.score.x += 1,
                Some(Mark::O) => self.score.o += 1,
                None => self.score.draws += 1,
            }
        }
    }

    fn view(&self) -> View {
        let seat = |mark| self.seats[mark].view(mark, self.on_one_screen());
        View {
            round: self.round.number,
            board: self.round.board,
            turn: self.round.turn(),
            result: self.round.result,
            seats: PerMark { x: seat(Mark::X), o: seat(Mark::O) },
            score: self.score,
            previous: self.previous,
            config: self.config,
            move_by: self.move_by(),
        }
    }

    fn you(&self, player: PlayerId) -> You {
        You { marks: self.marks(player).collect(), host: self.host == Some(player) }
    }

    fn title(&self) -> String {
        ["Tic-tac-toe: ", self.name(Mark::X), " v ", self.name(Mark::O)].concat()
    }

    fn chronicle(event: &Event) -> Option<Entry> {
        event.entry()
    }

    fn opening(&self) -> Option<Entry> {
        let first_move = wire::Cell::ALL.into_iter().find(|cell| self.round.board[cell.index()].is_some());
        Some(Entry::Opened { config: self.config, first_move })
    }

    fn due(&self) -> Option<Timestamp> {
        self.due
    }

    fn wake(&self, cx: &mut Context) -> Vec<Event> {
        self.computer_move(&self.round, cx).or_else(|| self.time_out()).into_iter().collect()
    }

    fn is_finished(&self) -> bool {
        self.round.result.is_some()
    }

    fn deadlines(&self) -> Vec<(&'static str, Timestamp)> {
        self.move_by().map(|time| ("move_by", time)).into_iter().collect()
    }

    fn notice(&self, notice: &Notice, _cx: &mut Context) -> Vec<Event> {
        let person = match notice {
            Notice::Renamed(player) => player.into(),
            Notice::Deleted { player, name } => Person { id: *player, identity: Identity::Deleted(name.clone()) },
            Notice::Outage { until } => return self.extend_clock(*until).into_iter().collect(),
            _ => return Vec::new(),
        };
        match self.seated(person.id) {
            Some(known) if *known != person && !matches!(known.identity, Identity::Deleted(_)) => {
                vec![Event::Renamed(person)]
            }
            _ => Vec::new(),
        }
    }

    fn scores(&self, event: &Event) -> Vec<Score> {
        // Nobody gets a record, good or bad, out of playing both sides.
        let Some(ending) = event.ending().filter(|_| !self.on_one_screen()) else { return Vec::new() };
        let ranked = self.seats.x.is_account() && self.seats.o.is_account();
        let mut scores = Vec::new();
        for mark in Mark::BOTH {
            let Some(Person { id, .. }) = self.seats[mark].person().filter(|_| !self.seats[mark].is_deleted()) else {
                continue;
            };
            let (tally, points) = match ending.winner {
                Some(winner) if winner == mark => ("won", 3),
                Some(_) => ("lost", 0),
                None => ("drawn", 1),
            };
            scores.push(Score::Tally(*id, tally));
            scores.extend(ranked.then_some(Score::Add(Entrant::Player(*id), points)));
        }
        scores
    }

    fn placings(&self, event: &Event) -> Option<Vec<Placing>> {
        if let Event::Began { round: 2, .. } = event {
            return Some(Vec::new());
        }
        let ending = self.round.result.filter(|_| self.round.number == 1 && !matches!(event, Event::Renamed(_)))?;
        let place = |mark: Mark| if ending.winner == Some(mark.other()) { 2 } else { 1 };
        let movers = Mark::BOTH.into_iter().filter(|mark| self.round.board.contains(&Some(*mark)));
        Some(movers.filter_map(|mark| Some(Placing::new(self.seats[mark].player()?, place(mark)))).collect())
    }

    fn role(&self, player: PlayerId) -> Option<Role> {
        Some(self.marks(player).next().map_or(Role::Spectator, |mark| Role::Player(self.name(mark).to_owned())))
    }

    fn prompter(&self) -> Option<impl Fn(PlayerId) -> Option<Prompt>> {
        let awaited = self.awaited();
        Some(move |player| (awaited == Some(player)).then(|| Prompt::new("Your turn", self.move_by())))
    }

    fn alerts(&self, event: &Event) -> Vec<Alert> {
        self.alert_of(event).into_iter().collect()
    }

    fn alert_text(&self, alert: &Sending) -> Option<String> {
        self.alert_message(alert)
    }

    fn reserves_name(folded: &str) -> bool {
        seat::is_stand_in(folded)
    }

    fn pairing() -> Option<(Setup, Action)> {
        let config = Config { move_seconds: Some(PAIRED_MOVE_SECONDS), ..Config::default() };
        Some((config.into(), Action::Join { name: None }))
    }
}
