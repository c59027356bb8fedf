//! What happens to a roster, how it is applied, and what the public history says of it.

use parlour_protocol::{
    PlayerId,
    membership::{Change, Invited, MemberId, Named, latest::MemberChange},
};
use serde::{Deserialize, Serialize};

use super::{Carryover, Devices, Identity, Member, Roster, Signature};
use crate::review::{self, ChangeKind};

/// Some hold codes, so an event cannot be printed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Joined {
        member: MemberId,
        name: Option<String>,
        code: String,
        identity: Option<Identity>,
        player: PlayerId,
    },
    /// The creator became a member, with the code that they had already.
    FounderJoined {
        member: MemberId,
        name: Option<String>,
    },
    Added {
        members: Vec<Invited>,
        by: Signature,
    },
    /// A player showed that they are this member.
    Seated {
        member: MemberId,
        player: PlayerId,
    },
    /// One of the creator's devices switched to somebody else's member.
    Visited {
        member: MemberId,
        player: PlayerId,
    },
    /// A player stopped being their member, and with `untrusted` gave up the creator's rights too.
    Left {
        player: PlayerId,
        untrusted: bool,
    },
    /// A player showed the creator's code.
    Trusted {
        player: PlayerId,
    },
    Named {
        member: MemberId,
        name: String,
    },
    Renamed {
        member: MemberId,
        was: Option<String>,
        name: String,
        by: Signature,
    },
    /// The member's account was deleted, and this is their neutral name. They may have been removed.
    Forgotten {
        member: MemberId,
        name: String,
    },
    /// Without a member, it is the shared code.
    Reissued {
        member: Option<MemberId>,
        code: String,
        by: Signature,
    },
    Promoted {
        member: MemberId,
        name: Option<String>,
        by: Signature,
    },
    Removed {
        member: MemberId,
        name: Option<String>,
        by: Signature,
    },
    /// With the name and code that they had, unless those are another's by now.
    Restored {
        member: MemberId,
        name: Option<String>,
        code: String,
        by: Signature,
    },
    Resized {
        max_members: u32,
    },
    /// The people of the room that this one follows.
    Inherited(Box<Carryover>),
}

impl Event {
    pub fn chronicle(&self) -> Option<MemberChange> {
        Some(MemberChange::Basic(match self.clone() {
            Self::Renamed { member, was, name, by } => {
                return Some(MemberChange::MemberRenamed { member, was, name, by: by.into() });
            }
            Self::Restored { member, name, by, .. } => {
                return Some(MemberChange::MemberRestored { member, name, by: by.into() });
            }
            Self::Joined { member, name, .. } | Self::FounderJoined { member, name } => {
                Change::MemberJoined { member, name }
            }
            Self::Added { members, by } => {
                let members = members.into_iter().map(|Invited { member, name, .. }| Named { member, name }).collect();
                Change::MembersAdded { members, by: by.into() }
            }
            Self::Inherited(carryover) => {
                let named = |member: Member| Some(Named { member: member.id, name: member.name? });
                Change::MembersAdded {
                    members: carryover.members.into_iter().filter_map(named).collect(),
                    by: carryover.by.into(),
                }
            }
            Self::Named { member, name } | Self::Forgotten { member, name } => Change::MemberNamed { member, name },
            Self::Reissued { member, by, .. } => Change::CodeReissued { member, by: by.into() },
            Self::Promoted { member, name, by } => Change::OrganiserAdded { member, name, by: by.into() },
            Self::Removed { member, name, by } => Change::MemberRemoved { member, name, by: by.into() },
            Self::Seated { .. }
            | Self::Visited { .. }
            | Self::Left { .. }
            | Self::Trusted { .. }
            | Self::Resized { .. } => return None,
        }))
    }

    /// The change that an organiser makes by this event, if it is one that can be previewed.
    pub fn reviewed_change(&self) -> Option<review::Change> {
        let (what, member) = match self {
            Self::Renamed { member, .. } => ("renamed a member", member),
            Self::Removed { member, .. } => ("removed a member", member),
            Self::Restored { member, .. } => ("restored a member", member),
            _ => return None,
        };
        Some(review::Change::new(ChangeKind::Amendment, what, [format!("member {member}")]))
    }
}

impl Roster {
    pub fn apply(&mut self, event: &Event) {
        match event.clone() {
            Event::Joined { member, name, code, identity, player } => {
                self.enrol(member, name, code, identity);
                self.seat(member, player);
            }
            Event::FounderJoined { member, name } => {
                self.enrol(member, name, self.founder.code.clone(), None);
                self.members_mut().change(member, |member| member.organiser = true);
                self.founder.member = Some(member);
            }
            Event::Added { members, .. } => {
                for Invited { member, name, invite } in members {
                    self.enrol(member, Some(name), invite, None);
                }
            }
            Event::Seated { member, player } => self.seat(member, player),
            Event::Visited { member, player } => {
                self.seat(member, player);
                self.founder.visiting.add(player);
            }
            Event::Left { player, untrusted } => {
                self.unseat(player);
                self.founder.devices.retain(|device| !untrusted || device != player);
            }
            Event::Trusted { player } => self.founder.devices.add(player),
            Event::Named { member, name } | Event::Renamed { member, name, .. } => {
                self.members_mut().change(member, |member| member.name = Some(name));
            }
            Event::Forgotten { member, name } => {
                self.aliases.insert(member, name.clone());
                self.rename_former(member, &name);
                self.members_mut().change(member, |member| member.name = Some(name));
            }
            Event::Reissued { member: None, code, .. } => self.shared_code = code,
            Event::Reissued { member: Some(member), code, .. } => {
                if self.founder.member == Some(member) {
                    (self.founder.code, self.founder.devices) = (code.clone(), Devices::default());
                }
                self.members_mut().change(member, |member| (member.code, member.devices) = (code, Devices::default()));
            }
            Event::Promoted { member, .. } => self.members_mut().change(member, |member| member.organiser = true),
            Event::Removed { member, .. } => self.remove(member),
            Event::Restored { member, name, code, .. } => self.restore(member, name, code),
            Event::Resized { max_members } => self.max_members = max_members,
            Event::Inherited(carryover) => self.take_over(*carryover),
        }
    }

    fn enrol(&mut self, id: MemberId, name: Option<String>, code: String, identity: Option<Identity>) {
        self.members_mut().insert(Member { id, name, code, organiser: false, identity, devices: Devices::default() });
        self.last_id = id;
    }

    /// A device is one member at a time.
    fn seat(&mut self, member: MemberId, player: PlayerId) {
        self.unseat(player);
        self.members_mut().change(member, |member| member.devices.add(player));
    }

    fn unseat(&mut self, player: PlayerId) {
        if let Some(before) = self.members.on_device(player).map(|member| member.id) {
            self.members_mut().change(before, |before| before.devices.retain(|device| device != player));
        }
        self.founder.visiting.retain(|device| device != player);
    }
}
