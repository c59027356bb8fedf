//! Opens new rooms.

use std::sync::Arc;

use parlour_games::{Context, Score, table::engine::Listing};
use parlour_protocol::{Key, Player, PlayerId, Refusal, RoomId, Seq, Timestamp, code, talk::ChatMode};

use super::{
    Rooms,
    room::{first_snapshot, fits, view_too_large},
};
use crate::{
    games::{Fault, Kind},
    limits::{CHARGED_FROM_BYTES, Payer},
    rating::Contender,
    signing::sign,
    store::{RoomNum, RoomRow, Stored, entrant, prompts_in_head},
};

/// A table's code is drawn at random, so it may be another's.
const CODES_TRIED: usize = 5;

/// Derived from the site's secret, so it is as hard to guess as a random id, and needs no table of keys.
pub(super) fn derived_id(secret: &str, request: &str) -> RoomId {
    let signature = sign(secret, request);
    RoomId(std::array::from_fn(|at| signature[at]))
}

/// The player's one room of a personal game.
pub(crate) fn own_room_id(secret: &str, kind: &Kind, player: PlayerId) -> RoomId {
    derived_id(secret, &format!("own room:{player}:{}", kind.name))
}

/// What a room may be opened with besides its game's config.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extras<'a> {
    /// They have seats from the start.
    pub others: &'a [PlayerId],
    pub chat: ChatMode,
    /// The accounts between whom its first round is rated.
    pub contenders: &'a [Contender],
    /// Who is charged if the config is large.
    pub payer: Option<Payer>,
}

impl Rooms {
    /// The id that a `create` must give however often it is sent, if it has a key or is for a personal game.
    pub fn fixed_id(&self, kind: &Kind, by: &Player, key: Option<&Key>) -> Option<RoomId> {
        let secret = &self.deps.store.secret;
        if kind.personal {
            return Some(own_room_id(secret, kind, by.id));
        }
        key.map(|key| derived_id(secret, &format!("room:{}:{}", by.id, key.as_str())))
    }

    /// Stores a new room at `seq` 0 under `id`, unless there is one already.
    pub async fn open(
        &self,
        id: RoomId,
        kind: &Arc<Kind>,
        config: &str,
        by: &Player,
        extras: Extras<'_>,
    ) -> Result<(), Refusal> {
        let is_large = config.len() >= CHARGED_FROM_BYTES;
        let payer = extras.payer.filter(|_| is_large);
        payer.map(|payer| self.deps.limits.check_payer(payer)).transpose()?;
        for _ in 0..CODES_TRIED {
            let (kind, now) = (Arc::clone(kind), self.deps.clock.now());
            let (settings, chance) = (self.deps.settings.current(), self.deps.chance.clone());
            let (scripted, game) = (kind.scripted().cloned(), kind.name.to_owned());
            let board = kind.board_of(id);
            let (config, creator, seated) = (config.to_owned(), by.clone(), extras.others.to_vec());
            let deps = Arc::clone(&self.deps);
            let make = move || {
                let (before, mut chance) = (deps.clock.thread_time(), &chance);
                let made = Opening::make(
                    &kind,
                    &config,
                    &creator,
                    &seated,
                    &mut Context::new(id, now, &mut chance, &settings),
                );
                if let Some(payer) = payer {
                    let stored = made.as_ref().map_or(0, |opening| opening.snapshot.len());
                    deps.limits.charge(payer, deps.clock.thread_time() - before, stored);
                }
                made
            };
            let opening = match scripted {
                Some(scripted) => scripted.pace.offload(&self.deps.tasks, make).await.0?,
                None => self.deps.tasks.offload_if(is_large, async move { make() }).await?,
            };
            let (num, title) = (RoomNum::default(), opening.title.clone());
            let row = RoomRow { num, id, game, title, created_by: by.id, created_at: now, seq: Seq(0) };
            if self.store_opening(&row, opening, board, extras).await? {
                return Ok(());
            }
        }
        Err(Refusal::unavailable("No free code was found for the table. Please try again."))
    }

    /// Returns false, having stored nothing, if another table has the code.
    async fn store_opening(
        &self,
        row: &RoomRow,
        Opening { snapshot, due, scores, prompts, listing, .. }: Opening,
        board: Option<String>,
        Extras { others, chat, contenders, .. }: Extras<'_>,
    ) -> Stored<bool> {
        let mut tx = self.deps.store.write().await?;
        let Some(num) = tx.add_room(row, &snapshot).await? else { return Ok(true) };
        if let Some(listing) = &listing
            && !tx.add_listing(num, listing, row.created_at).await?
        {
            return Ok(false);
        }
        tx.set_head(num, row.seq, due).await?;
        for player in others.iter().filter(|other| **other != row.created_by).chain([&row.created_by]) {
            tx.add_seat(*player, num, row.created_at).await?;
        }
        tx.set_prompts(num, row.seq, &prompts, &[]).await?;
        if !contenders.is_empty() {
            tx.add_contest(num, &row.game, contenders, row.created_at).await?;
        }
        if chat != ChatMode::On {
            tx.set_chat_mode(num, chat).await?;
        }
        let board = board.filter(|_| !scores.is_empty());
        if let Some(board) = &board {
            for change in scores.into_iter().filter_map(entrant::change) {
                tx.change_score(board, &change).await?;
            }
        }
        tx.commit().await?;
        board.iter().for_each(|board| self.deps.boards.changed_everywhere(board));
        Ok(true)
    }
}

/// What a game makes of a config.
struct Opening {
    title: String,
    snapshot: String,
    due: Option<Timestamp>,
    scores: Vec<Score>,
    prompts: String,
    listing: Option<Listing>,
}

impl Opening {
    fn make(kind: &Kind, config: &str, by: &Player, others: &[PlayerId], cx: &mut Context) -> Result<Self, Refusal> {
        let open = || {
            let rules = kind.open(config, by, cx)?;
            if !fits(&rules.view()) {
                return Err(view_too_large());
            }
            Ok(Self {
                title: rules.title(),
                snapshot: first_snapshot(&*rules, cx.now, others),
                due: rules.due(),
                scores: rules.opening_scores(),
                prompts: prompts_in_head(&rules.prompts(vec![by.id])),
                listing: rules.as_table().map(|table| table.listing()),
            })
        };
        let failed = |_| Err(Refusal::new(code::INTERNAL, "The game failed on this config, and no room was opened."));
        Fault::guard("`open`", open).unwrap_or_else(failed)
    }
}
