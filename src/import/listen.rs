//! The little HTTP server to which Competitive Companion posts problems.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::process::Cancel;

const LARGEST_HEAD: usize = 16 << 10;
const LARGEST_BODY: usize = 16 << 20;
const MOST_CONNECTIONS: usize = 32;
const REQUEST_TIME: Duration = Duration::from_secs(30);
/// How long a refused client may go on sending, so that it gets to read the answer.
const LINGER: Duration = Duration::from_secs(1);
/// How soon a new connection or Ctrl-C is noticed.
const TICK: Duration = Duration::from_millis(50);
/// No web page can have an origin with one of these.
const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// An HTTP status line's code and words, and the cause.
type Refusal = (&'static str, String);

pub struct Server {
    listener: TcpListener,
    pub port: u16,
}

pub enum Request {
    Posted(Vec<u8>, Reply),
    /// Answered already, for this cause.
    Refused(String),
}

pub struct Reply(TcpStream);

impl Reply {
    pub fn imported(self) {
        respond(&self.0, "200 OK", "imported");
    }

    /// The cause goes to the terminal, for it may name the user's files.
    pub fn failed(self) {
        respond(&self.0, "422 Unprocessable Content", "not imported; see the terminal");
    }
}

impl Server {
    pub fn bind(port: u16) -> Result<Self> {
        let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|listener| {
            listener.set_nonblocking(true)?;
            Ok(Self { port: listener.local_addr()?.port(), listener })
        });
        bound.map_err(|error| {
            Error::setup(format!("port {port} cannot be listened on: {error}"))
                .help("choose another with --port; the extension also posts to 10042 and 10045")
        })
    }

    /// Hands over one request at a time, until `handle` breaks or `cancel` is set. Each is read
    /// on a thread of its own, since browsers open connections that they never use.
    pub fn serve(&self, cancel: &Cancel, mut handle: impl FnMut(Request) -> ControlFlow<()>) {
        let (stop, open) = (&cancel.child(), &AtomicUsize::new(0));
        let (sender, requests) = mpsc::channel();
        std::thread::scope(|scope| {
            while !stop.is_set() {
                while open.load(Ordering::SeqCst) < MOST_CONNECTIONS {
                    let Ok((stream, _)) = self.listener.accept() else { break };
                    let sender = sender.clone();
                    open.fetch_add(1, Ordering::SeqCst);
                    scope.spawn(move || {
                        converse(stream, stop, &sender);
                        open.fetch_sub(1, Ordering::SeqCst);
                    });
                }
                let first = requests.recv_timeout(TICK).into_iter();
                if first.chain(requests.try_iter()).try_for_each(&mut handle).is_break() {
                    stop.set();
                }
            }
        });
    }
}

fn converse(stream: TcpStream, stop: &Cancel, requests: &Sender<Request>) {
    // On macOS a connection inherits the listener's mode.
    if stream.set_nonblocking(false).and_then(|()| stream.set_read_timeout(Some(TICK))).is_err() {
        return;
    }
    let until = |time| DeadlineReader { stream: &stream, deadline: Instant::now() + time, stop };
    match receive(&mut until(REQUEST_TIME)) {
        Ok(Ok(body)) => drop(requests.send(Request::Posted(body, Reply(stream)))),
        Ok(Err((status, cause))) => {
            let _ = requests.send(Request::Refused(cause.clone()));
            respond(&stream, status, &cause);
            let _ = io::copy(&mut until(LINGER), &mut io::sink());
        }
        // It left, or never finished.
        Err(_) => {}
    }
}

fn receive(client: &mut DeadlineReader) -> io::Result<std::result::Result<Vec<u8>, Refusal>> {
    let (mut bytes, mut piece) = (Vec::new(), [0; 4096]);
    let (head, length) = loop {
        match client.read(&mut piece)? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            count => bytes.extend(&piece[..count]),
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(head)) => match admit(&request) {
                Ok(length) => {
                    if values(&request, "expect").any(|value| value == "100-continue") {
                        client.stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
                    }
                    break (head, length);
                }
                Err(refusal) => return Ok(Err(refusal)),
            },
            Ok(httparse::Status::Partial) if bytes.len() <= LARGEST_HEAD => {}
            Ok(httparse::Status::Partial) => {
                return Ok(Err((
                    "431 Request Header Fields Too Large",
                    "its head is too long".into(),
                )));
            }
            Err(error) => return Ok(Err(("400 Bad Request", format!("it is not HTTP: {error}")))),
        }
    };
    let mut body = bytes.split_off(head);
    body.truncate(length);
    client.take((length - body.len()) as u64).read_to_end(&mut body)?;
    Ok(match body.len() == length {
        true => Ok(body),
        false => Err(("400 Bad Request", "it ended before its stated length".into())),
    })
}

/// A header's values, in lower case.
fn values<'a>(request: &'a httparse::Request, name: &'a str) -> impl Iterator<Item = String> + 'a {
    let named = request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
    named.map(|header| String::from_utf8_lossy(header.value).trim().to_ascii_lowercase())
}

/// The length of the body, if the request is one that the extension could have made.
fn admit(request: &httparse::Request) -> std::result::Result<usize, Refusal> {
    let only = |name| {
        let mut values = values(request, name);
        values.next().filter(|_| values.next().is_none()).unwrap_or_default()
    };
    let is_extension = |origin: &String| EXTENSION_SCHEMES.iter().any(|s| origin.starts_with(s));
    if let Some(origin) = values(request, "origin").find(|origin| !is_extension(origin)) {
        return Err(("403 Forbidden", format!("it came from a web page ({origin})")));
    }
    // A page can have its own name resolve to this machine, but the name stays in `Host`.
    let host = only("host");
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    if !["localhost", "127.0.0.1"].contains(&name.map_or(&host[..], |(name, _)| name)) {
        return Err(("403 Forbidden", format!("it was addressed to `{host}`, not to localhost")));
    }
    if request.method != Some("POST") {
        return Err(("405 Method Not Allowed", "it is not a POST".into()));
    }
    // A page cannot send this type without first asking, which is refused above.
    if only("content-type").split(';').next().map(str::trim) != Some("application/json") {
        return Err(("415 Unsupported Media Type", "it is not application/json".into()));
    }
    match only("content-length").parse::<usize>() {
        Ok(length @ ..=LARGEST_BODY) if values(request, "transfer-encoding").count() == 0 => {
            Ok(length)
        }
        Ok(length) if length > LARGEST_BODY => {
            Err(("413 Content Too Large", format!("it is larger than {} MB", LARGEST_BODY >> 20)))
        }
        _ => Err(("411 Length Required", "it does not state its length".into())),
    }
}

fn respond(mut stream: &TcpStream, status: &str, text: &str) {
    let response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
         X-Content-Type-Options: nosniff\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{text}\n",
        text.len() + 1
    );
    // A client that has left needs no answer.
    let _ = stream.write_all(response.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
}

/// A connection that is read until a deadline or Ctrl-C, however slowly its bytes come.
struct DeadlineReader<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
    stop: &'a Cancel,
}

impl Read for DeadlineReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use ErrorKind::{Interrupted, TimedOut, WouldBlock};
        while !self.stop.is_set() && Instant::now() < self.deadline {
            match self.stream.read(buffer) {
                Err(error) if matches!(error.kind(), WouldBlock | TimedOut | Interrupted) => {}
                result => return result,
            }
        }
        Err(TimedOut.into())
    }
}
