//! Stops a node without losing anything that is in flight.

use std::{sync::Arc, time::Duration};

use crate::{
    cluster::Cluster,
    world::{Clock, Tasks},
};

const HAND_OVER_WITHIN: Duration = Duration::from_millis(250);
/// A node that read one of this node's leases just before they ended may yet call it, and would wait long for no answer.
const LAST_CALLS_WITHIN: Duration = Duration::from_millis(100);
const FINISH_WITHIN: Duration = Duration::from_secs(8);

pub(crate) struct Shutdown {
    pub cluster: Option<Arc<Cluster>>,
    pub clock: Clock,
    pub tasks: Tasks,
}

impl Shutdown {
    /// Answers what is in flight, closes sockets with 1012 and hands the node's rooms over. The background jobs must
    /// run until it returns.
    pub async fn drain(&self) {
        self.tasks.begin_shutdown();
        let finish = async {
            if let Some(cluster) = &self.cluster {
                // Until it leaves, the node goes on judging for the others, so nobody waits.
                self.clock.timeout(HAND_OVER_WITHIN, self.tasks.drained()).await;
                cluster.leave().await;
                self.clock.sleep(LAST_CALLS_WITHIN).await;
            }
            self.tasks.drained().await;
        };
        self.clock.timeout(FINISH_WITHIN, finish).await;
        if let Some(cluster) = &self.cluster {
            cluster.flush().await;
        }
    }
}
