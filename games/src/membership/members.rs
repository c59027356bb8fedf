//! The members of a room, indexed every way that they are looked up. Only the list is stored.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    ops::Bound,
};

use parlour_protocol::{PlayerId, limits, membership::MemberId, text};
use serde::{Deserialize, Serialize, Serializer};

/// Past this, a member's oldest device is signed out. Refusing the newest would lock out an embedded page that is denied
/// storage, which is a new device at every visit.
const MOST_DEVICES: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Option<String>,
    pub(super) code: String,
    pub(super) organiser: bool,
    pub(super) identity: Option<Identity>,
    pub(super) devices: Devices,
}

impl Member {
    /// The member's name, or a stand-in until they give one.
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("Member {}", self.id))
    }
}

/// What makes someone the same member on any device, with no code.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Identity {
    Account(PlayerId),
    /// The `sub` of a token.
    Vouched(String),
}

/// The players who act as one person, oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Devices(VecDeque<PlayerId>);

impl Devices {
    pub fn iter(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().copied()
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.0.contains(&player)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() == MOST_DEVICES
    }

    pub fn add(&mut self, player: PlayerId) {
        if self.is_full() {
            self.0.pop_front();
        }
        self.0.push_back(player);
    }

    pub fn retain(&mut self, keep: impl Fn(PlayerId) -> bool) {
        self.0.retain(|player| keep(*player));
    }
}

impl FromIterator<PlayerId> for Devices {
    fn from_iter<T: IntoIterator<Item = PlayerId>>(players: T) -> Self {
        let mut devices = Self::default();
        for player in players {
            if !devices.contains(player) {
                devices.add(player);
            }
        }
        devices
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(from = "Vec<Member>")]
pub struct Members {
    by_id: BTreeMap<MemberId, Member>,
    by_key: HashMap<Key, MemberId>,
}

/// Anything that belongs to one member alone.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Code(String),
    FoldedName(String),
    Identity(Identity),
    Device(PlayerId),
}

fn keys(member: &Member) -> impl Iterator<Item = Key> {
    let name = member.name.as_deref().map(|name| Key::FoldedName(text::fold(name)));
    let own = [Some(Key::Code(member.code.clone())), name, member.identity.clone().map(Key::Identity)];
    own.into_iter().flatten().chain(member.devices.0.iter().copied().map(Key::Device))
}

impl Members {
    pub fn count(&self) -> u32 {
        self.by_id.len() as u32
    }

    pub fn after(&self, member: Option<MemberId>) -> impl Iterator<Item = &Member> {
        self.by_id.range((member.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded)).map(|(_, member)| member)
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.by_id.get(&id)
    }

    pub fn with_code(&self, code: &str) -> Option<&Member> {
        self.find(&Key::Code(code.to_owned()))
    }

    pub fn called(&self, name: &str) -> Option<&Member> {
        self.find(&Key::FoldedName(text::fold(name)))
    }

    pub fn known_as(&self, identity: &Identity) -> Option<&Member> {
        self.find(&Key::Identity(identity.clone()))
    }

    pub fn on_device(&self, player: PlayerId) -> Option<&Member> {
        self.find(&Key::Device(player))
    }

    fn find(&self, key: &Key) -> Option<&Member> {
        self.get(*self.by_key.get(key)?)
    }

    /// For someone who cannot be asked for another name: this one, cut to length, and numbered if anyone but `owner`
    /// has it.
    pub fn free_name(&self, name: &str, owner: Option<MemberId>) -> String {
        let numbered = |number: u32| {
            let suffix = if number == 1 { String::new() } else { format!(" ({number})") };
            let stem: String = name.chars().take(limits::NAME_CHARS - suffix.len()).collect();
            format!("{}{suffix}", stem.trim_end())
        };
        let is_free = |name: &String| self.called(name).is_none_or(|member| Some(member.id) == owner);
        (1..).map(numbered).find(is_free).expect("there are more numbers than members")
    }

    pub fn insert(&mut self, member: Member) {
        self.by_key.extend(keys(&member).map(|key| (key, member.id)));
        self.by_id.insert(member.id, member);
    }

    pub fn remove(&mut self, id: MemberId) -> Option<Member> {
        let member = self.by_id.remove(&id)?;
        for key in keys(&member) {
            self.by_key.remove(&key);
        }
        Some(member)
    }

    pub fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        if let Some(mut member) = self.remove(id) {
            change(&mut member);
            self.insert(member);
        }
    }
}

impl From<Vec<Member>> for Members {
    fn from(stored: Vec<Member>) -> Self {
        let mut members = Self::default();
        stored.into_iter().for_each(|member| members.insert(member));
        members
    }
}

impl Serialize for Members {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.by_id.values())
    }
}
