//! Many clients at once: connecting them across a site's nodes, and showing how far a step has got.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_client::{Client, Options};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};

/// How many clients are set up at a time, so that setting up is not itself a storm.
const AT_ONCE: usize = 128;
/// How long anything is waited for before it counts as an error.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The addresses of one site's nodes.
#[derive(Clone)]
pub struct Site(Arc<[String]>);

impl Site {
    pub fn new(urls: &[String]) -> Self {
        Self(urls.into())
    }

    /// Neighbouring numbers start on different nodes, and each falls back on the others.
    fn options(&self, number: usize) -> Options {
        Options::new(self.0.iter().cycle().skip(number % self.0.len()).take(self.0.len())).patience(PATIENCE)
    }

    pub async fn guest(&self, number: usize) -> Result<Client> {
        Ok(self.options(number).connect().await?)
    }

    /// A new account under a random name, whose password nobody keeps.
    pub async fn account(&self, number: usize) -> Result<Client> {
        let client = self.guest(number).await?;
        let (name, password) = rand::random::<(u64, u128)>();
        client.register(&format!("load-{name:x}"), &format!("{password:032x}")).await?;
        Ok(client)
    }

    /// Another socket for the same player.
    pub async fn twin(&self, number: usize, of: &Client) -> Result<Client> {
        Ok(self.options(number).token(of.token()).connect().await?)
    }

    /// Makes `count` of something, each from this site and its number.
    pub async fn gather<T: Send + 'static, F: Future<Output = Result<T>> + Send + 'static>(
        &self,
        what: &'static str,
        count: usize,
        mut make: impl FnMut(Self, usize) -> F,
    ) -> Result<Vec<T>> {
        in_batches(what, (0..count).map(|number| make(self.clone(), number))).await
    }
}

/// Runs the jobs, a limited number at a time, and gives their results in order. The first failure ends the rest.
pub async fn in_batches<T: Send + 'static>(
    what: &'static str,
    jobs: impl ExactSizeIterator<Item = impl Future<Output = Result<T>> + Send + 'static>,
) -> Result<Vec<T>> {
    let (bar, mut jobs) = (progress(what, jobs.len() as u64), jobs.enumerate());
    let (mut running, mut done) = (JoinSet::new(), Vec::new());
    loop {
        for (number, job) in jobs.by_ref().take(AT_ONCE - running.len()) {
            running.spawn(async move { job.await.map(|made| (number, made)) });
        }
        let Some(finished) = running.join_next().await else { break };
        done.push(finished?.with_context(|| format!("{what} failed after {}", done.len()))?);
        bar.inc(1);
    }
    done.sort_by_key(|(number, _)| *number);
    Ok(done.into_iter().map(|(_, made)| made).collect())
}

/// Runs all the jobs together, each on a task of its own, and gives their results as they finish.
pub async fn all_at_once<T: Send + 'static>(
    what: &'static str,
    jobs: impl IntoIterator<Item = impl Future<Output = T> + Send + 'static>,
) -> Vec<T> {
    let mut running: JoinSet<T> = jobs.into_iter().collect();
    let (bar, mut done) = (progress(what, running.len() as u64), Vec::new());
    while let Some(finished) = running.join_next().await {
        done.push(finished.expect("a job does not panic"));
        bar.inc(1);
    }
    done
}

/// Lets time pass, with a bar that shows it.
pub async fn wait(what: &'static str, length: Duration) {
    let (bar, start) = (progress(what, length.as_secs()), Instant::now());
    for second in 1..=length.as_secs() {
        sleep_until(start + Duration::from_secs(second)).await;
        bar.inc(1);
    }
    sleep_until(start + length).await;
}

/// Waits for something that has no time-out of its own.
pub async fn within<T>(what: &str, wait: impl Future<Output = parlour_client::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(PATIENCE, wait).await.with_context(|| format!("{what} never came"))??)
}

/// It draws on standard error, and only if that is a terminal.
fn progress(what: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:28} {bar:30} {pos}/{len}").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(what).with_finish(ProgressFinish::AndClear)
}
