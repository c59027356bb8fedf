//! The one place where a node's parts are made and given each other, from the bottom layer up. A server passes in the
//! real seams, and the simulation its own.

use std::sync::Arc;

use tokio::sync::Notify;

use crate::{
    Error, Games,
    accounts::{Accounts, Online, passwords::Passwords},
    alerts::{Couriers, Dispatcher, Receivers, Sender},
    availability::Availability,
    background::Jobs,
    board_signals::BoardSignals,
    boards::{Boards, Indexes, house},
    change_feed::ChangeFeed,
    cluster::{Cluster, Connection},
    feeds::Feeds,
    freezes::Freezes,
    health::Health,
    library::Library,
    limits::Limits,
    mail::Mailer,
    operator::Admin,
    origin::Origin,
    outbound::Outbound,
    pairing::Pairing,
    peers::Peers,
    pruning::Pruning,
    rater::Rater,
    rooms::{self, Backfill, Rooms},
    session::Services,
    settings::LiveSettings,
    shutdown::Shutdown,
    stats::Stats,
    store::{Store, Writer},
    talk::Talk,
    workbench::{Draft, Workbench},
    world::{Chance, Clock, Tasks},
};

/// What a node is made from.
pub(crate) struct Inputs {
    pub games: Games,
    pub clock: Clock,
    pub chance: Chance,
    pub tasks: Tasks,
    pub store: Store,
    pub indexes: Box<dyn Indexes>,
    /// None for a node that serves its database alone.
    pub cluster: Option<(Arc<Cluster>, Connection)>,
    pub limits: Limits,
    pub passwords: Passwords,
    pub outbound: Arc<dyn Outbound>,
    pub mailer: Option<Mailer>,
    pub public_url: Option<Origin>,
    pub draft: Option<Draft>,
}

/// What a node offers to whoever runs it.
pub(crate) struct Wired {
    pub services: Arc<Services>,
    pub admin: Admin,
    pub receivers: Arc<Receivers>,
    pub feeds: Arc<Feeds>,
    pub library: Library,
    pub workbench: Option<Arc<Workbench>>,
    pub store: Store,
    pub settings: LiveSettings,
    pub health: Health,
    /// The node works only while these are run.
    pub jobs: Jobs,
    pub shutdown: Shutdown,
}

pub(crate) async fn wire(inputs: Inputs) -> Result<Wired, Error> {
    let Inputs {
        games,
        clock,
        chance,
        tasks,
        store,
        indexes,
        cluster,
        limits,
        passwords,
        outbound,
        mailer,
        public_url,
        draft,
    } = inputs;
    let (cluster, connection) = cluster.unzip();
    let mut games = games.afresh();
    games.journal = draft.as_ref().map(|_| Arc::default());
    let library = Library::new(store.clone(), games.clone(), clock.clone());
    let furnish = async {
        house::seat_all(&store, &games).await?;
        library.store_shipped().await
    };
    if let Err(error) = furnish.await {
        tracing::warn!(%error, "the database cannot be written; serving what it holds");
    }
    // The position is read first, so that no change falls between the settings and the feed.
    let (mut db, settings) = (store.read().await?, LiveSettings::default());
    let position = db.newest_change().await?;
    settings.reload(&mut db).await?;
    library.refresh(&mut db).await?;
    drop(db);

    let (stats, limits) = (Arc::new(Stats::new(clock.clone())), Arc::new(limits));
    let writer = Writer::start(&store, Arc::clone(&stats), clock.clone(), &tasks)?;
    let signals = Arc::new(BoardSignals::new(cluster.clone()));
    let availability = Arc::new(Availability::starting_at(clock.now()));
    let rater =
        Rater { store: store.clone(), boards: Arc::clone(&signals), clock: clock.clone(), round_ended: Arc::default() };
    let rooms = Rooms::new(rooms::Dependencies {
        games: games.clone(),
        library: library.clone(),
        store: store.clone(),
        writer: writer.clone(),
        settings: settings.clone(),
        cluster: cluster.clone(),
        limits: Arc::clone(&limits),
        availability: Arc::clone(&availability),
        boards: Arc::clone(&signals),
        round_ended: Arc::clone(&rater.round_ended),
        faults: rooms::Faults::default(),
        clock: clock.clone(),
        chance: chance.clone(),
        tasks: tasks.clone(),
    });
    let boards = Arc::new(Boards {
        games: games.clone(),
        store: store.clone(),
        indexes,
        rooms: rooms.clone(),
        signals: Arc::clone(&signals),
        clock: clock.clone(),
        tasks: tasks.clone(),
        loaded: Default::default(),
    });
    let pairing = Arc::new(Pairing {
        games: games.clone(),
        store: store.clone(),
        rooms: rooms.clone(),
        cluster: cluster.clone(),
        clock: clock.clone(),
        chance: chance.clone(),
        tasks: tasks.clone(),
        state: Default::default(),
    });
    let talk = Arc::new(Talk {
        store: store.clone(),
        rooms: rooms.clone(),
        cluster: cluster.clone(),
        clock: clock.clone(),
        tasks: tasks.clone(),
        channels: Default::default(),
    });
    let feeds = Arc::new(Feeds {
        store: store.clone(),
        rooms: rooms.clone(),
        outbound: Arc::clone(&outbound),
        settings: settings.clone(),
        limits: Arc::clone(&limits),
        clock: clock.clone(),
        tasks: tasks.clone(),
    });
    let couriers = Couriers {
        outbound,
        mailer,
        public_url,
        secret: Arc::clone(&store.secret),
        settings: settings.clone(),
        clock: clock.clone(),
        relay_is_failing: false.into(),
    };
    let (dispatcher, sender, receivers) = wire_alerts(couriers, &store, &rooms, (&clock, &chance, &tasks));
    let accounts = Arc::new(Accounts {
        games: games.clone(),
        store: store.clone(),
        passwords: passwords.clone(),
        limits: Arc::clone(&limits),
        clock: clock.clone(),
        chance: chance.clone(),
    });
    let (online, change_announced) = (Arc::<Online>::default(), Arc::<Notify>::default());
    let changes = Arc::new(ChangeFeed {
        store: store.clone(),
        cluster: cluster.clone(),
        settings: settings.clone(),
        library: library.clone(),
        online: Arc::clone(&online),
        rooms: rooms.clone(),
        boards: Arc::clone(&signals),
        position: position.into(),
        announced: Arc::clone(&change_announced),
        renamed: Arc::default(),
    });

    let mut jobs = Jobs::new(clock.clone());
    jobs.tend_rooms(&rooms, &changes, cluster.is_some() || store.is_postgres());
    jobs.backfill_prompts(Backfill::new(store.clone(), games.clone(), tasks.clone()));
    jobs.send_alerts(dispatcher, sender);
    jobs.follow_feeds(&feeds);
    jobs.audit_chat(&talk);
    jobs.follow_changes(&changes);
    jobs.keep_library(&library);
    jobs.pair_and_rate(&pairing, rater);
    jobs.prune(Pruning::new(store.clone(), games.clone(), settings.clone(), clock.clone(), tasks.clone()));
    jobs.clean_up(&accounts, &limits, &stats);
    let freezes = cluster.is_some().then(|| Arc::new(Freezes::starting_at(clock.instant())));
    freezes.iter().for_each(|freezes| jobs.notice_freezes(freezes, &online));
    if let (Some(cluster), Some(connection)) = (cluster.clone(), connection) {
        let (rooms, pairing, clock, tasks) = (rooms.clone(), Arc::clone(&pairing), clock.clone(), tasks.clone());
        jobs.serve_peers(
            Peers {
                cluster,
                rooms,
                talk: Arc::clone(&talk),
                boards: signals,
                pairing,
                change_announced,
                availability,
                clock,
                tasks,
            },
            connection,
        );
    }

    let workbench = draft.zip(games.journal.clone()).map(|(draft, journal)| {
        let (games, library, store, rooms) = (games.clone(), library.clone(), store.clone(), rooms.clone());
        Arc::new(Workbench {
            draft,
            journal,
            games,
            library,
            store,
            rooms,
            clock: clock.clone(),
            latest: Default::default(),
        })
    });
    if let Some(workbench) = &workbench {
        workbench.follow_saves().await?;
        jobs.follow_saves(workbench);
    }

    let admin =
        Admin { store: store.clone(), games: games.clone(), passwords, clock: clock.clone(), chance: chance.clone() };
    let shutdown = Shutdown { cluster: cluster.clone(), clock: clock.clone(), tasks: tasks.clone() };
    let health = Health {
        store: store.clone(),
        writer,
        cluster,
        alarms: jobs.alarms.clone(),
        clock: clock.clone(),
        tasks: tasks.clone(),
    };
    let services = Services {
        games,
        rooms,
        talk,
        boards,
        pairing,
        accounts,
        online,
        changes,
        freezes,
        limits,
        stats,
        clock,
        chance,
        tasks,
    };
    Ok(Wired {
        services: Arc::new(services),
        admin,
        receivers: Arc::new(receivers),
        feeds,
        library,
        workbench,
        store,
        settings,
        health,
        jobs,
        shutdown,
    })
}

fn wire_alerts(
    couriers: Couriers,
    store: &Store,
    rooms: &Rooms,
    (clock, chance, tasks): (&Clock, &Chance, &Tasks),
) -> (Dispatcher, Sender, Receivers) {
    let shared = (store.clone(), rooms.clone(), Arc::new(couriers), clock.clone(), Arc::<Notify>::default());
    let (store, rooms, couriers, clock, queued) = shared.clone();
    let dispatcher = Dispatcher { store, rooms, couriers, clock, queued };
    let (store, rooms, couriers, clock, queued) = shared.clone();
    let (busy, sealing) = Default::default();
    let sender = Sender { store, rooms, couriers, clock, queued, tasks: tasks.clone(), busy, sealing };
    let (store, rooms, couriers, clock, queued) = shared;
    (dispatcher, sender, Receivers { store, rooms, couriers, clock, queued, chance: chance.clone() })
}
