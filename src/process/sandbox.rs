//! Keeps a program to its own files (Landlock) and off the network (seccomp).

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};

use landlock::{
    Access, AccessFs, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, ABI,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, TargetArch};

use super::{sys, Confinement};
use crate::model::Protection;

const RIGHTS: ABI = ABI::V6;
/// Where runtimes, their libraries and their settings live.
const SYSTEM_FOLDERS: &[&str] = &[
    "/usr",
    "/lib",
    "/lib32",
    "/lib64",
    "/bin",
    "/sbin",
    "/etc",
    "/opt",
    "/proc",
    "/sys",
    "/snap",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew",
];
const DEVICES: &[&str] = &["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const CACHED_RULESETS: usize = 32;

/// Refused with EPERM: sockets, changes to files that Landlock does not cover, and kernel objects
/// that would outlive the case or hold memory outside its resident set.
const REFUSED_CALLS: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    libc::SYS_io_uring_setup,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    452, // fchmodat2
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    463, // setxattrat
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    466, // removexattrat
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_memfd_create,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

pub fn protections() -> [Protection; 4] {
    let version = sys::linux::landlock_version();
    let choose = |name, in_force, with: &str, without| {
        Protection::new(name, in_force, if in_force { with } else { without })
    };
    [
        choose(
            "file isolation",
            version >= 1,
            &format!("Landlock ABI {version}: no answers read, no writes outside scratch"),
            "no Landlock (Linux 5.13): a solution can read and write all that you can",
        ),
        choose(
            "signal isolation",
            version >= 6,
            "Landlock: a solution can signal only its own processes",
            "no Landlock ABI 6 (Linux 6.12): a solution can signal your other processes",
        ),
        choose(
            "network isolation",
            filter_architecture().is_some(),
            "seccomp: no sockets",
            "no seccomp: a solution can use the network",
        ),
        choose(
            "untrusted problems",
            version >= 1,
            "their programs and compilers are contained as a solution is",
            "their programs and compilers can read and write all that you can",
        ),
    ]
}

fn filter_architecture() -> Option<TargetArch> {
    std::env::consts::ARCH.try_into().ok().filter(|_| sys::linux::has_seccomp())
}

pub struct Sandbox {
    scratch: PathBuf,
    /// Building one costs more than the rest of a start, and runs come in series. The newest
    /// is last.
    rulesets: Vec<(Confinement, Option<OwnedFd>)>,
}

impl Sandbox {
    /// Filters the spawner's own system calls, once, so that every child inherits the filter.
    pub fn enter(scratch: &Path) -> io::Result<Self> {
        rustix::thread::set_no_new_privs(true)?;
        if let Some(architecture) = filter_architecture() {
            #[allow(clippy::useless_conversion, reason = "c_long is narrower on 32-bit systems")]
            let calls: BTreeMap<i64, _> =
                REFUSED_CALLS.iter().map(|&call| (call.into(), Vec::new())).collect();
            let refuse = SeccompAction::Errno(libc::EPERM as u32);
            let filter = SeccompFilter::new(calls, SeccompAction::Allow, refuse, architecture)
                .and_then(BpfProgram::try_from)
                .map_err(io::Error::other)?;
            seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
        }
        Ok(Self { scratch: scratch.to_owned(), rulesets: Vec::new() })
    }

    pub fn has_ruleset(&self, confinement: &Confinement) -> bool {
        self.place_of(confinement).is_some()
    }

    fn place_of(&self, confinement: &Confinement) -> Option<usize> {
        self.rulesets.iter().rposition(|(own, _)| own == confinement)
    }

    /// `None` where the kernel has no Landlock.
    pub fn ruleset(&mut self, confinement: &Confinement) -> io::Result<Option<BorrowedFd<'_>>> {
        let place = match self.place_of(confinement) {
            Some(place) => place,
            None => {
                if self.rulesets.len() >= CACHED_RULESETS {
                    self.rulesets.clear();
                }
                let ruleset = self.build(confinement).map_err(io::Error::other)?;
                self.rulesets.push((confinement.clone(), ruleset));
                self.rulesets.len() - 1
            }
        };
        Ok(self.rulesets[place].1.as_ref().map(AsFd::as_fd))
    }

    fn build(&self, confinement: &Confinement) -> Result<Option<OwnedFd>, RulesetError> {
        let hidden: Vec<PathBuf> =
            confinement.hidden.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
        let wanted =
            SYSTEM_FOLDERS.iter().map(Path::new).chain(confinement.readable.iter().map(Path::new));
        let mut wanted: Vec<_> = wanted.filter_map(|path| fs::canonicalize(path).ok()).collect();
        wanted.sort();
        // Each rule is copied at every start, so those that another covers are left out.
        wanted.dedup_by(|inner, outer| {
            inner.starts_with(&outer) && !hidden.iter().any(|secret| secret.starts_with(&outer))
        });
        let mut rules: Vec<(PathBuf, BitFlags<AccessFs>)> = Vec::new();
        let read = AccessFs::from_read(RIGHTS);
        for path in wanted {
            if path.is_dir() {
                rules.extend(without(path, &hidden).into_iter().map(|part| (part, read)));
            } else {
                // An interpreter lists a module's folder to find it.
                rules.extend(path.parent().map(|parent| (parent.into(), AccessFs::ReadDir.into())));
                rules.push((path, read));
            }
        }
        let device = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
        rules.extend(DEVICES.iter().map(|path| (path.into(), device)));
        rules.extend(confinement.output.iter().map(|path| (path.into(), device)));
        let nodes = AccessFs::MakeBlock | AccessFs::MakeChar;
        let writable = confinement.writable.iter().map(PathBuf::from).chain([self.scratch.clone()]);
        rules.extend(writable.map(|folder| (folder, AccessFs::from_all(RIGHTS) & !nodes)));

        let mut ruleset = Ruleset::default()
            .handle_access(AccessFs::from_all(RIGHTS))?
            .scope(Scope::from_all(RIGHTS))?
            .create()?;
        for (path, access) in rules {
            if let Ok(path) = PathFd::new(path) {
                ruleset = ruleset.add_rule(PathBeneath::new(path, access))?;
            }
        }
        Ok(ruleset.into())
    }
}

/// The largest subtrees of `tree` that hold nothing hidden. Landlock can only allow, so this is
/// how a workspace under `/usr/src` or `/opt` keeps its answers.
fn without(tree: PathBuf, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if hidden.contains(&tree) {
        return Vec::new();
    }
    if !hidden.iter().any(|secret| secret.starts_with(&tree)) {
        return vec![tree];
    }
    let entries = fs::read_dir(&tree).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()))
        .flat_map(|entry| without(entry.path(), hidden))
        .collect()
}
