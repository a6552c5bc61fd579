//! Turning a new child process into the program, with everything prepared beforehand.

use std::ffi::{c_char, CString, OsStr};
use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::LazyLock;

use rustix::process::{chdir, getrlimit, setpgid, setrlimit, Pid, Resource, Rlimit};
use rustix::stdio::{dup2_stderr, dup2_stdin, dup2_stdout};

use crate::process::{Caps, Command};

/// A program's standard input, output and error.
pub type StandardFiles<'a> = [BorrowedFd<'a>; 3];

/// Holds all else that the child needs, because a child must not allocate before it execs.
pub struct Launch {
    arguments: Strings,
    environment: Strings,
    directory: CString,
    limits: [(Resource, Rlimit); 4],
}

/// A null-terminated array of C strings.
struct Strings {
    pointers: Vec<*const c_char>,
    _owned: Vec<CString>,
}

impl Strings {
    fn new(texts: impl Iterator<Item = Vec<u8>>) -> io::Result<Self> {
        let owned = texts.map(CString::new).collect::<Result<Vec<_>, _>>()?;
        let pointers = owned.iter().map(|text| text.as_ptr()).chain([std::ptr::null()]).collect();
        Ok(Self { pointers, _owned: owned })
    }

    fn as_ptr(&self) -> *const *const c_char {
        self.pointers.as_ptr()
    }
}

impl Launch {
    pub fn new(command: &Command, scratch: &Path) -> io::Result<Self> {
        let bytes = |text: &OsStr| text.as_bytes().to_vec();
        let given = || command.environment.iter().map(|entry| bytes(entry));
        let at_scratch = |name: &str| [name.as_bytes(), scratch.as_os_str().as_bytes()].concat();
        let home = (!given().any(|entry| entry.starts_with(b"HOME="))).then(|| at_scratch("HOME="));
        let environment = given().filter(|entry| !entry.starts_with(b"TMPDIR="));
        Ok(Self {
            arguments: Strings::new(command.arguments.iter().map(|argument| bytes(argument)))?,
            environment: Strings::new(environment.chain(home).chain([at_scratch("TMPDIR=")]))?,
            directory: CString::new(bytes(
                command.directory.as_deref().unwrap_or(scratch.as_ref()),
            ))?,
            limits: limits(&command.caps),
        })
    }

    /// Replaces the calling process, or says why it could not. Makes only system calls, as must
    /// `last_of_all`.
    pub(super) fn exec(&self, stdio: StandardFiles, last_of_all: impl FnOnce()) -> io::Error {
        if let Err(error) = self.set_up(stdio) {
            return error.into();
        }
        let [arguments, environment] = [&self.arguments, &self.environment].map(Strings::as_ptr);
        let program = self.arguments.pointers[0];
        last_of_all();
        // SAFETY: the two arrays are null-terminated and point into strings that `self` keeps alive.
        unsafe { libc::execve(program, arguments, environment) };
        io::Error::last_os_error()
    }

    fn set_up(&self, [stdin, stdout, stderr]: StandardFiles) -> rustix::io::Result<()> {
        setpgid(None, None)?;
        dup2_stdin(stdin)?;
        dup2_stdout(stdout)?;
        dup2_stderr(stderr)?;
        chdir(self.directory.as_c_str())?;
        for (resource, limit) in self.limits {
            setrlimit(resource, limit)?;
        }
        Ok(())
    }
}

/// There is none on address space: it would refuse untouched reservations and stop the JVM.
fn limits(caps: &Caps) -> [(Resource, Rlimit); 4] {
    const RESOURCES: [Resource; 4] =
        [Resource::Stack, Resource::Fsize, Resource::Core, Resource::Cpu];
    static CEILINGS: LazyLock<[Option<u64>; 4]> =
        LazyLock::new(|| RESOURCES.map(|resource| getrlimit(resource).maximum));
    // A backstop only: under load this one fires early, so polling decides.
    let seconds = (caps.cpu * 3 / 2).as_secs() + 2;
    let wanted = [caps.stack, caps.largest_file(), 0, seconds];
    std::array::from_fn(|at| {
        let (resource, ceiling) = (RESOURCES[at], CEILINGS[at]);
        let current = Some(wanted[at].min(ceiling.unwrap_or(u64::MAX)));
        // Solutions often raise their own stack limit, and memory is bounded without it.
        let maximum = if resource == Resource::Stack { ceiling } else { current };
        (resource, Rlimit { current, maximum })
    })
}

/// Starts the program with POSIX calls alone.
pub fn fork(launch: &Launch, stdio: StandardFiles) -> io::Result<Pid> {
    // Closed by a successful exec; a failed one writes its error number first.
    let (mut failure, mut on_failure) = io::pipe()?;
    // SAFETY: the spawner has one thread, so the child inherits no lock that is held.
    let pid = match unsafe { libc::fork() } {
        -1 => return Err(io::Error::last_os_error()),
        pid => Pid::from_raw(pid),
    };
    let Some(pid) = pid else {
        let code = launch.exec(stdio, || ()).raw_os_error().unwrap_or(libc::EINVAL);
        let _ = on_failure.write_all(&code.to_ne_bytes());
        // SAFETY: `_exit` ends the child without running the parent's destructors.
        unsafe { libc::_exit(127) }
    };
    drop(on_failure);
    let mut code = [0; 4];
    if failure.read_exact(&mut code).is_ok() {
        super::reap(true)?;
        return Err(io::Error::from_raw_os_error(i32::from_ne_bytes(code)));
    }
    Ok(pid)
}
