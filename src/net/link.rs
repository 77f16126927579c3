//! Keeps one connection to the other machine alive, on threads of its own.

use super::channel::{self, Channel, Half};
use super::gate::Gate;
use super::{Fault, Message, Objection, Report};
use crate::game::Secret;
use std::io;
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// A peer that floods is made to wait rather than fill the memory.
const QUEUED_EVENTS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// Between signs of life.
    pub ping: Duration,
    /// Silence for this long drops a connection or a handshake.
    pub patience: Duration,
    /// Between a guest's tries to connect.
    pub retry: Duration,
    /// Between guesses from an address that keeps sending wrong secrets.
    pub guess_pause: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            ping: Duration::from_secs(2),
            patience: Duration::from_secs(8),
            retry: Duration::from_secs(1),
            guess_pause: Duration::from_secs(2),
        }
    }
}

#[derive(Debug)]
pub enum Event {
    Connected,
    Report(Box<Report>),
    Lost(Fault),
}

struct Connection {
    number: u64,
    /// Dropping it ends the connection, once what was queued has gone out.
    outbox: Sender<Message>,
}

struct Shared {
    secret: Secret,
    timing: Timing,
    events: SyncSender<Event>,
    wake: Arc<dyn Fn() + Send + Sync>,
    current: Mutex<Option<Connection>>,
    connections: AtomicU64,
    stopped: AtomicBool,
}

/// Listens or dials until it is dropped.
pub struct Link {
    shared: Arc<Shared>,
    events: Receiver<Event>,
    listener: Option<JoinHandle<()>>,
}

impl Link {
    /// Returns the port too, which the system chooses if `port` is 0.
    pub fn host(
        ip: Ipv4Addr,
        port: u16,
        secret: Secret,
        timing: Timing,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> io::Result<(Self, u16)> {
        let listener = TcpListener::bind((ip, port))?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let mut link = Self::new(secret, timing, wake);
        let shared = link.shared.clone();
        link.listener = Some(thread::spawn(move || shared.listen(&listener)));
        Ok((link, port))
    }

    pub fn join(host: String, port: u16, secret: Secret, timing: Timing, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let link = Self::new(secret, timing, wake);
        let shared = link.shared.clone();
        thread::spawn(move || shared.dial(&host, port));
        link
    }

    fn new(secret: Secret, timing: Timing, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let (sender, events) = mpsc::sync_channel(QUEUED_EVENTS);
        let (current, connections, stopped) = Default::default();
        let shared = Arc::new(Shared { secret, timing, events: sender, wake, current, connections, stopped });
        Self { shared, events, listener: None }
    }

    pub fn poll(&self) -> Option<Event> {
        self.events.try_recv().ok()
    }

    /// With no connection this does nothing: the next one starts with a whole report anyway.
    pub fn send(&self, report: Report) {
        if let Some(connection) = &*locked(&self.shared.current) {
            connection.outbox.send(Message::Report(Box::new(report))).ok();
        }
    }

    /// Tells the other side why, and drops the connection.
    pub fn refuse(&self, objection: Objection) {
        if let Some(connection) = locked(&self.shared.current).take() {
            connection.outbox.send(Message::Refused(objection)).ok();
        }
        if self.listener.is_none() && Fault::Objected(objection).is_final() {
            self.shared.stopped.store(true, Ordering::SeqCst);
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.shared.stopped.store(true, Ordering::SeqCst);
        locked(&self.shared.current).take();
        // The port must be free before the same game is hosted again.
        if let Some(listener) = self.listener.take() {
            listener.thread().unpark();
            listener.join().ok();
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::SeqCst)
    }

    fn tell(&self, event: Event) {
        if self.events.send(event).is_ok() {
            (self.wake)();
        }
    }

    fn listen(self: Arc<Self>, listener: &TcpListener) {
        let gate = Arc::new(Mutex::new(Gate::default()));
        while !self.is_stopped() {
            let Ok((stream, from)) = listener.accept() else {
                thread::park_timeout(self.timing.retry / 10);
                continue;
            };
            let Ok(handle) = stream.set_nonblocking(false).and_then(|()| stream.try_clone()) else {
                continue;
            };
            let ticket = locked(&gate).enter(from.ip(), handle);
            let (shared, gate) = (self.clone(), gate.clone());
            let greet = move || {
                let judge =
                    |check: &mut dyn FnMut() -> bool| locked(&gate).judge(from.ip(), shared.timing.guess_pause, check);
                let admitted = channel::admit(stream, shared.secret, shared.timing.patience, judge);
                locked(&gate).leave(ticket);
                match admitted {
                    Ok(channel) => drop(shared.serve(channel)),
                    // A stranger must not be able to disturb a game in progress.
                    Err(fault @ Fault::OtherVersion(_)) if locked(&shared.current).is_none() => {
                        shared.tell(Event::Lost(fault))
                    }
                    Err(_) => {}
                }
            };
            thread::Builder::new().spawn(greet).ok();
        }
    }

    fn dial(&self, host: &str, port: u16) {
        while !self.is_stopped() {
            let knocked =
                self.connect(host, port).and_then(|stream| channel::knock(stream, self.secret, self.timing.patience));
            let fault = match knocked {
                Ok(channel) => self.serve(channel),
                Err(fault) => {
                    self.tell(Event::Lost(fault.clone()));
                    fault
                }
            };
            if fault.is_final() {
                return;
            }
            thread::sleep(self.timing.retry);
        }
    }

    fn connect(&self, host: &str, port: u16) -> Result<TcpStream, Fault> {
        let mut fault = Fault::UnknownHost;
        for address in (host, port).to_socket_addrs().into_iter().flatten() {
            match TcpStream::connect_timeout(&address, self.timing.patience / 2) {
                Ok(stream) => return Ok(stream),
                Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => fault = Fault::Refused,
                Err(_) => fault = Fault::Unreachable,
            }
        }
        Err(fault)
    }

    /// Makes this the connection, in place of any older one, and reads it until it ends.
    fn serve(&self, Channel { mut incoming, outgoing }: Channel) -> Fault {
        let number = self.connections.fetch_add(1, Ordering::SeqCst);
        let (outbox, queued) = mpsc::channel();
        {
            let mut current = locked(&self.current);
            if self.is_stopped() {
                return Fault::Closed;
            }
            *current = Some(Connection { number, outbox });
        }
        let ping = self.timing.ping;
        thread::spawn(move || write_queued(outgoing, &queued, ping));
        self.tell(Event::Connected);
        let is_current =
            |current: &Option<Connection>| current.as_ref().is_some_and(|current| current.number == number);
        let fault = loop {
            match incoming.receive(self.timing.patience).and_then(|bytes| Message::decode(&bytes)) {
                _ if !is_current(&locked(&self.current)) => return Fault::Closed,
                Ok(Message::Ping) => {}
                Ok(Message::Report(report)) => self.tell(Event::Report(report)),
                Ok(Message::Refused(objection)) => break Fault::WasRefused(objection),
                Err(fault) => break fault,
            }
        };
        let ended = locked(&self.current).take_if(|current| current.number == number);
        if ended.is_some() {
            self.tell(Event::Lost(fault.clone()));
        }
        fault
    }
}

fn write_queued(mut outgoing: Half, queued: &Receiver<Message>, ping: Duration) {
    loop {
        let message = match queued.recv_timeout(ping) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Message::Ping,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if outgoing.send(&message.encode()).is_err() {
            break;
        }
    }
    outgoing.stream().shutdown(Shutdown::Both).ok();
}
