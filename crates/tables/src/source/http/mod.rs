//! Table files on a web server, read by range requests.

mod parts;
mod request;

use std::{
    net::IpAddr,
    str::FromStr,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use ureq::{
    Agent,
    http::Uri,
    tls::{RootCerts, TlsConfig},
};

use super::{Source, Span, TableFile};
use crate::TableFault;

/// What a call is given beyond its patience: this for each request, and the time for its bytes on
/// the slowest link that is worth waiting for.
const TIME_A_REQUEST: Duration = Duration::from_millis(40);
const LEAST_BYTES_A_SECOND: u64 = 10_000;

/// Spans up to this size share requests, where the host allows it. Longer ones gain nothing by it.
const SMALL_SPAN: usize = 16 << 10;
/// Web servers limit the ranges in a request; Apache does to 200.
const RANGES_A_REQUEST: usize = 32;

/// A web server that has a copy of a data folder's `tables`, and answers range requests.
///
/// It follows no redirect, and leaves unread an answer that is not the parts that it asked for.
///
/// ```
/// use alemungula_tables::HttpSource;
///
/// assert!("https://example.org/tables".parse::<HttpSource>().is_ok());
/// assert!("example.org/tables".parse::<HttpSource>().is_err());
/// ```
#[derive(Clone, Debug)]
pub struct HttpSource {
    /// With no final slash.
    url: String,
    agent: Agent,
    patience: Duration,
    connections: usize,
    /// Whether it answers requests for many ranges, once that has been tried.
    takes_many_ranges: Arc<OnceLock<bool>>,
}

/// The text is not the address of a host of tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write it like https://example.org/tables, with no password, query or fragment")]
#[non_exhaustive]
pub struct ParseHostError;

impl FromStr for HttpSource {
    type Err = ParseHostError;

    fn from_str(text: &str) -> Result<HttpSource, ParseHostError> {
        let uri: Uri = text.trim().parse().map_err(|_| ParseHostError)?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) =
            (uri.scheme_str(), uri.authority())
        else {
            return Err(ParseHostError);
        };
        let has_port = authority.as_str() != authority.host();
        if text.contains(['?', '#'])
            || authority.as_str().contains('@')
            || authority.host().is_empty()
            || (has_port && authority.port_u16().is_none())
        {
            return Err(ParseHostError);
        }
        Ok(HttpSource {
            url: format!("{scheme}://{authority}{}", uri.path().trim_end_matches('/')),
            agent: agent_config(authority.host())
                .max_idle_connections(HttpSource::CONNECTIONS)
                .max_idle_connections_per_host(HttpSource::CONNECTIONS)
                .max_idle_age(Duration::from_secs(60))
                .build()
                .into(),
            patience: Duration::from_secs(3),
            connections: HttpSource::CONNECTIONS,
            takes_many_ranges: Arc::default(),
        })
    }
}

/// What every client in the program starts from: the system's certificates, no redirects, and no
/// proxy for a host on this machine.
#[doc(hidden)]
pub fn agent_config(host: &str) -> ureq::config::ConfigBuilder<ureq::typestate::AgentScope> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds quickly")]
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .max_redirects(0);
    let is_loopback = host.eq_ignore_ascii_case("localhost")
        || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
    if is_loopback { config.proxy(None) } else { config }
}

impl HttpSource {
    const CONNECTIONS: usize = 16;

    /// Gives up on a host that is silent for this long, rather than for 3 seconds.
    #[must_use]
    pub fn with_patience(self, patience: Duration) -> HttpSource {
        HttpSource { patience: patience.min(Duration::from_secs(3600)), ..self }
    }

    /// Has at most this many requests under way for one call, from 1 to the default of 16.
    #[must_use]
    pub fn with_connections(self, connections: usize) -> HttpSource {
        HttpSource { connections: connections.clamp(1, HttpSource::CONNECTIONS), ..self }
    }

    /// The address of the tables, with no final slash.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// When to give up on `spans`.
    fn deadline(&self, spans: &[Span]) -> Instant {
        let bytes: u64 = spans.iter().map(|span| span.len() as u64).sum();
        let transfer = Duration::from_millis(1000 * bytes / LEAST_BYTES_A_SECOND);
        Instant::now() + self.patience + TIME_A_REQUEST * spans.len() as u32 + transfer
    }

    /// Makes the requests side by side, and begins no more once the host has failed as a whole.
    fn side_by_side<T: Sync, A: Send + Sync>(
        &self,
        requests: &[T],
        make: impl Fn(&T) -> Result<A, TableFault> + Sync,
    ) -> Vec<Result<A, TableFault>> {
        let answers: Vec<_> = requests.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            loop {
                let number = next.fetch_add(1, Relaxed);
                let Some(request) = requests.get(number) else { return };
                let answer = answers[number].get_or_init(|| make(request));
                if answer.as_ref().is_err_and(TableFault::concerns_every_file) {
                    next.store(requests.len(), Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.connections.min(requests.len()) {
                // Fewer threads only take longer.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        answers
            .into_iter()
            .map(|answer| answer.into_inner().unwrap_or(Err(TableFault::Pending)))
            .collect()
    }

    /// Those of `spans` that requests for many ranges bring, if the host takes such.
    fn read_grouped(&self, spans: &[Span], deadline: Instant) -> Vec<Option<Vec<u8>>> {
        let mut found = vec![None; spans.len()];
        if self.takes_many_ranges.get() != Some(&true) {
            return found;
        }
        let mut sorted: Vec<_> =
            spans.iter().zip(0..).filter(|(span, _)| span.len() <= SMALL_SPAN).collect();
        tiny_sort::stable::sort_by_key(&mut sorted, |(span, _)| {
            (span.file.rules.index(), span.file.stones, span.bytes.start)
        });
        let files = sorted.chunk_by(|a, b| a.0.file == b.0.file);
        let groups =
            files.flat_map(|file| file.chunks(RANGES_A_REQUEST)).filter(|group| group.len() > 1);
        let groups: Vec<(Vec<&Span>, Vec<usize>)> =
            groups.map(|group| group.iter().copied().unzip()).collect();
        let answers = self.side_by_side(&groups, |(spans, _)| self.get_many(spans, deadline));
        for ((_, numbers), answer) in groups.into_iter().zip(answers) {
            for (number, bytes) in numbers.into_iter().zip(answer.unwrap_or_default()) {
                found[number] = bytes;
            }
        }
        found
    }

    /// A host that takes only one range may answer with the whole file, so the smallest is tried.
    fn try_many_ranges(&self, file: TableFile, deadline: Instant) -> bool {
        let smallest = TableFile { stones: 2, ..file };
        let answer = self.get_many(&[&smallest.span(0, 1), &smallest.span(400, 1)], deadline);
        answer.is_ok_and(|parts| parts.iter().all(Option::is_some))
    }
}

impl Source for HttpSource {
    fn name(&self, file: TableFile) -> String {
        format!("{}/{}", self.url, file.path())
    }

    fn lengths(&self, files: &[TableFile]) -> Vec<Result<u64, TableFault>> {
        let first_bytes: Vec<_> = files.iter().map(|file| file.span(0, 1)).collect();
        let deadline = self.deadline(&first_bytes);
        thread::scope(|scope| {
            // Beside the first round, the trial takes no time of its own.
            let untried = files.first().filter(|_| self.takes_many_ranges.get().is_none());
            let trial = untried.and_then(|&file| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.try_many_ranges(file, deadline))
                    .ok()
            });
            let lengths = self.side_by_side(&first_bytes, |span| Ok(self.get(span, deadline)?.1));
            // The trial says nothing of a host that is down.
            if let Some(Ok(takes)) = trial.map(|trial| trial.join())
                && lengths.iter().any(Result::is_ok)
            {
                self.takes_many_ranges.get_or_init(|| takes);
            }
            lengths
        })
    }

    fn read(&self, spans: &[Span]) -> Vec<Result<Vec<u8>, TableFault>> {
        let deadline = self.deadline(spans);
        let found = self.read_grouped(spans, deadline);
        let rest = spans.iter().zip(&found).filter(|(_, bytes)| bytes.is_none());
        let rest: Vec<_> = rest.map(|(span, _)| span).collect();
        let mut rest = self.side_by_side(&rest, |span| Ok(self.get(span, deadline)?.0)).into_iter();
        found.into_iter().filter_map(|bytes| bytes.map(Ok).or_else(|| rest.next())).collect()
    }
}
