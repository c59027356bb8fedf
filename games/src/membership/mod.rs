//! Members and organisers, for any game to embed.
//!
//! A game keeps a [`Roster`] in its state, hands it the membership actions, and wraps each [`Event`] in one of its
//! own. Members are found through an index, so no action goes through them all.
//!
//! A *device* is a player, usually one browser's guest, who acts as a member; a member may have several. The *founder* is
//! the room's creator.

mod carryover;
mod event;
mod forgetting;
mod joining;
mod members;
mod organising;
mod reach;
mod removal;
mod vouch;

#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use parlour_protocol::{
    Player, PlayerId, Refusal, Wire,
    again::Edition,
    limits,
    membership::{Admission, Answer, Belonging, MemberId, code},
};
use serde::{Deserialize, Serialize};

pub use carryover::Carryover;
pub use event::Event;
pub use forgetting::{Aliases, Signature};
pub use joining::JoinRules;
pub use members::Member;
use members::{Devices, Identity, Members};
pub use organising::page;
use removal::Former;

use crate::{Context, Decision, Game};

const NAMELESS_FOUNDER: &str = "The organiser";

/// Whether a folded name is the one that a room shows for a founder who has given none. `Member 3` is left free, since
/// the first release's load tool registers such names.
pub fn is_stand_in(folded: &str) -> bool {
    folded == parlour_protocol::text::fold(NAMELESS_FOUNDER)
}

/// Who belongs to a room, and who runs it. It holds the codes, so it cannot be printed. It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
pub struct Roster {
    admission: Admission,
    max_members: u32,
    shared_code: String,
    founder: Founder,
    members: Arc<Members>,
    last_id: MemberId,
    /// The accounts and vouched users whom an organiser removed, who would otherwise walk straight back in.
    barred: BTreeSet<Identity>,
    /// The removed members that each player had played as.
    #[serde(default)]
    removed: BTreeMap<PlayerId, BTreeSet<MemberId>>,
    /// The removed members who can be restored.
    #[serde(default)]
    former: Arc<BTreeMap<MemberId, Former>>,
    #[serde(default)]
    aliases: Aliases,
    #[serde(default)]
    editions: Vec<Edition>,
}

/// The room's creator, who is an organiser whether or not they play.
#[derive(Clone, Serialize, Deserialize)]
struct Founder {
    /// Nothing takes this player's rights away, so a room always has an organiser.
    player: PlayerId,
    code: String,
    /// The others who have shown the code.
    devices: Devices,
    /// The member that the creator joined as, whose personal code is the same one.
    member: Option<MemberId>,
    /// The creator's devices that have switched to somebody else's member.
    #[serde(default)]
    visiting: Devices,
}

impl Founder {
    fn is(&self, player: PlayerId) -> bool {
        self.player == player || self.devices.contains(player)
    }
}

/// The events and the result of an accepted membership action, for a game to wrap in its own [`Decision`].
pub struct RosterDecision {
    pub events: Vec<Event>,
    pub answer: Option<Answer>,
}

impl RosterDecision {
    fn new(events: impl IntoIterator<Item = Event>, answer: Option<Answer>) -> Self {
        Self { events: events.into_iter().collect(), answer }
    }

    /// The same as a game's decision, given the variants that wrap a membership event and answer.
    pub fn decision<G: Game>(
        self,
        event: impl Fn(Event) -> G::Event,
        outcome: impl Fn(Answer) -> <G::Wire as Wire>::Outcome,
    ) -> Decision<G> {
        Decision { events: self.events.into_iter().map(event).collect(), outcome: self.answer.map(outcome) }
    }
}

/// Ninety-six random bits, safe in a link.
fn new_code(cx: &mut Context) -> String {
    let mut bytes = [0; 12];
    cx.rng.fill_bytes(&mut bytes);
    URL_SAFE_NO_PAD.encode(bytes)
}

impl Roster {
    /// Takes the `members` and `max_members` of a config.
    pub fn open(
        admission: Admission,
        max_members: Option<u32>,
        by: &Player,
        cx: &mut Context,
    ) -> Result<Self, Refusal> {
        let mut roster = Self {
            admission,
            max_members: limits::MEMBERS as u32,
            shared_code: new_code(cx),
            founder: Founder {
                player: by.id,
                code: new_code(cx),
                devices: Devices::default(),
                member: None,
                visiting: Devices::default(),
            },
            members: Arc::default(),
            last_id: MemberId(0),
            barred: BTreeSet::new(),
            removed: BTreeMap::new(),
            former: Arc::default(),
            aliases: Aliases::default(),
            editions: Vec::new(),
        };
        if let Some(most) = max_members {
            roster.apply(&roster.resize(most)?);
        }
        Ok(roster)
    }

    /// A new `max_members`. The caller checks that an organiser asks.
    pub fn resize(&self, max_members: u32) -> Result<Event, Refusal> {
        let allowed = self.count().max(1)..=limits::MEMBERS as u32;
        if !allowed.contains(&max_members) {
            let (least, most) = allowed.into_inner();
            return Err(Refusal::bad_config(format!("`max_members` must be from {least} to {most}.")));
        }
        Ok(Event::Resized { max_members })
    }

    pub fn admission(&self) -> Admission {
        self.admission
    }

    pub fn max_members(&self) -> u32 {
        self.max_members
    }

    pub fn count(&self) -> u32 {
        self.members.count()
    }

    /// Every member, in the order added.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.after(None)
    }

    pub fn get(&self, member: MemberId) -> Option<&Member> {
        self.members.get(member)
    }

    /// The name of a member, or of one who was removed.
    pub fn label(&self, member: MemberId) -> String {
        self.get(member).or_else(|| self.former(member)).map_or_else(|| format!("Member {member}"), Member::label)
    }

    fn members_mut(&mut self) -> &mut Members {
        Arc::make_mut(&mut self.members)
    }

    /// The member that `player` plays as.
    pub fn member_of(&self, player: PlayerId) -> Option<&Member> {
        let as_founder = || self.get(self.founder.member.filter(|_| self.founder.is(player))?);
        self.members.on_device(player).or_else(as_founder)
    }

    /// Everyone for whom [`Roster::member_of`] may give this member, while they are one.
    pub fn players_of(&self, member: MemberId) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.get(member).into_iter().flat_map(|member| member.devices.iter()).collect();
        if self.founder.member == Some(member) {
            players.extend(self.founder.devices.iter().chain([self.founder.player]));
        }
        players
    }

    pub fn is_organiser(&self, player: PlayerId) -> bool {
        self.founder.is(player) || self.member_of(player).is_some_and(|member| member.organiser)
    }

    /// The caller's member, or `not_member`.
    pub fn require_member(&self, by: &Player) -> Result<&Member, Refusal> {
        self.member_of(by.id)
            .ok_or_else(|| Refusal::new(code::NOT_MEMBER, "Only members can play. Ask the organiser for a link."))
    }

    /// How the history records this organiser's act, or `forbidden`.
    pub fn require_organiser(&self, by: &Player) -> Result<Signature, Refusal> {
        self.signature(by.id).ok_or_else(|| Refusal::forbidden("Only an organiser can do that."))
    }

    fn signature(&self, organiser: PlayerId) -> Option<Signature> {
        match self.member_of(organiser).filter(|member| member.organiser) {
            Some(Member { id, name: Some(name), .. }) => Some(Signature::Named { member: *id, name: name.clone() }),
            _ if self.founder.is(organiser) => Some(Signature::Nameless(NAMELESS_FOUNDER.to_owned())),
            member => member.map(|member| Signature::Nameless(member.label())),
        }
    }

    /// The member with this id, or `no_such_member`.
    pub fn require(&self, member: MemberId) -> Result<&Member, Refusal> {
        self.get(member).ok_or_else(|| Refusal::new(code::NO_SUCH_MEMBER, format!("There is no member {member} here.")))
    }

    /// The membership's part of a player's `you`.
    pub fn belonging(&self, player: PlayerId) -> Belonging {
        let (member, organiser) = (self.member_of(player), self.is_organiser(player));
        let code = if self.founder.is(player) { Some(&self.founder.code) } else { member.map(|member| &member.code) };
        Belonging {
            member: member.map(|member| member.id),
            name: member.and_then(|member| member.name.clone()),
            organiser,
            code: code.cloned(),
            invite: (organiser && self.admission == Admission::Invite).then(|| self.shared_code.clone()),
        }
    }
}
