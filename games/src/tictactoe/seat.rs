//! Who sits at the board, and what they are called.

use parlour_protocol::{
    Player, PlayerId, Refusal, code, text,
    tictactoe::{self as wire, Level, Mark, PerMark, Side},
};
use serde::{Deserialize, Serialize};

use crate::input;

const COMPUTERS: PerMark<&str> = PerMark { x: "Computer A", o: "Computer B" };
const GUESTS: PerMark<&str> = PerMark { x: "Guest A", o: "Guest B" };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Free,
    Computer(Level),
    Person(Person),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub identity: Identity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Identity {
    Guest,
    /// A guest who has given a name.
    Named(String),
    Account(String),
    /// An account that is no more, under a neutral name. It earns no scores.
    Deleted(String),
}

impl From<&Player> for Person {
    fn from(player: &Player) -> Self {
        Self { id: player.id, identity: player.name.clone().map_or(Identity::Guest, Identity::Account) }
    }
}

impl Person {
    /// An account keeps its own name, and a blank one is none.
    pub fn called(player: &Player, name: Option<&str>) -> Result<Self, Refusal> {
        let Some(name) = name.filter(|name| player.guest && !text::fold(name).is_empty()) else {
            return Ok(player.into());
        };
        let name = input::name(name)?;
        if is_stand_in(&text::fold(&name)) {
            return Err(Refusal::new(code::NAME_TAKEN, "That name is reserved. Please choose another."));
        }
        Ok(Self { id: player.id, identity: Identity::Named(name) })
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.identity, Identity::Guest | Identity::Named(_))
    }
}

/// Whether a folded name is that of a computer, or of a guest who has given none.
pub fn is_stand_in(folded: &str) -> bool {
    [COMPUTERS, GUESTS].iter().flat_map(|names| [names.x, names.o]).any(|name| text::fold(name) == folded)
}

impl Seat {
    pub fn new(side: Side, creator: &Person) -> Self {
        match side.level() {
            Some(level) => Self::Computer(level),
            None if side == Side::Me => Self::Person(creator.clone()),
            None => Self::Free,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.person().map(|person| person.id)
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            _ => None,
        }
    }

    pub fn is_account(&self) -> bool {
        matches!(self, Self::Person(Person { identity: Identity::Account(_), .. }))
    }

    pub fn is_deleted(&self) -> bool {
        matches!(self, Self::Person(Person { identity: Identity::Deleted(_), .. }))
    }

    /// On one screen the creator holds both seats, and O is whoever is sitting beside them.
    pub fn name(&self, mark: Mark, one_screen: bool) -> &str {
        match (self, mark) {
            (Self::Computer(_), _) => COMPUTERS[mark],
            (_, Mark::O) if one_screen => GUESTS.o,
            (
                Self::Person(Person {
                    identity: Identity::Named(name) | Identity::Account(name) | Identity::Deleted(name),
                    ..
                }),
                _,
            ) => name,
            _ => GUESTS[mark],
        }
    }

    pub fn view(&self, mark: Mark, one_screen: bool) -> Option<wire::Seat> {
        (*self != Self::Free).then(|| wire::Seat {
            player: self.player(),
            name: self.name(mark, one_screen).to_owned(),
            level: self.level(),
        })
    }
}
