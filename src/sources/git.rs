//! One commit's files, fetched with the user's own `git`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{kill_process, Pid, Signal};

use crate::config::pins::is_commit;
use crate::error::{Error, InFile, Result};
use crate::process::Cancel;

const POLL: Duration = Duration::from_millis(5);
/// How many of git's last lines an error quotes.
const QUOTED_LINES: usize = 6;

/// Laid over the user's own, whose proxies, credentials and `insteadOf` still count.
const SETTINGS: [&str; 9] = [
    "core.hooksPath=/dev/null",
    "core.fsmonitor=false",
    "core.sparseCheckout=false",
    "submodule.recurse=false",
    "protocol.ext.allow=never",
    "maintenance.auto=false",
    "gc.auto=0",
    // A transfer that has stood still for a minute has failed.
    "http.lowSpeedLimit=1",
    "http.lowSpeedTime=60",
];
/// Makes a question fail, whether git, ssh or a credential manager would ask it.
const NO_PROMPTS: [(&str, &str); 5] = [
    ("GIT_TERMINAL_PROMPT", "0"),
    ("GIT_ASKPASS", ""),
    ("SSH_ASKPASS", "false"),
    ("SSH_ASKPASS_REQUIRE", "force"),
    ("GCM_INTERACTIVE", "never"),
];
/// A hook that starts the harness has these set for the user's own repository.
const REPOSITORY_VARIABLES: [&str; 7] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_NAMESPACE",
];
/// What git says of a plain web server, and of an old protocol's when a commit heads no branch.
const ONLY_WHOLE: [&str; 2] = ["does not support shallow", "request for unadvertised object"];
/// What it says when it would have asked for a user name or a password.
const NO_LOGIN: &str = "terminal prompts disabled";
/// Overrules the source's `.gitattributes`, so that it names no filter and no byte is changed.
const ATTRIBUTES: &str = "* -filter -text -ident -working-tree-encoding\n";

pub struct Git<'a> {
    /// An empty folder, for the repository and for what git prints.
    pub scratch: &'a Path,
    pub address: &'a str,
    pub cancel: &'a Cancel,
}

impl Git<'_> {
    /// The commit at the head of the default branch.
    pub fn latest(&self) -> Result<String> {
        let listed = self.run(&["ls-remote", "--", self.address, "HEAD"])?;
        let mut heads = listed.lines().filter_map(|line| line.strip_suffix("\tHEAD"));
        let head = heads.find(|commit| is_commit(commit));
        head.map(str::to_owned).ok_or_else(|| Error::setup("its default branch has no commit"))
    }

    /// Writes the commit's files, and nothing of its history, into the new folder `into`.
    pub fn check_out(&self, commit: &str, into: &Path) -> Result<()> {
        let mut init = vec!["init", "--quiet", "--bare", "--template="];
        init.extend((commit.len() == 64).then_some("--object-format=sha256"));
        self.run(&init)?;
        let info = self.repository().join("info");
        fs::create_dir_all(&info)
            .and_then(|()| fs::write(info.join("attributes"), ATTRIBUTES))
            .in_file(&info)?;
        self.fetch(commit)?;
        fs::create_dir_all(into).in_file(into)?;
        let mut read_tree = self.command();
        read_tree.env("GIT_WORK_TREE", into).args(["read-tree", "--reset", "-u", commit]);
        self.finish(read_tree).map(drop)
    }

    /// The commit alone, or with all of the history from a server that cannot send less.
    fn fetch(&self, commit: &str) -> Result<()> {
        let fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
        match self.run(&[&fetch[..], &["--depth=1", "--", self.address, commit]].concat()) {
            Err(error) if ONLY_WHOLE.iter().any(|sign| error.message.contains(sign)) => {}
            fetched => return fetched.map(drop),
        }
        let all = ["--", self.address, "+refs/heads/*:refs/all/*", "+refs/tags/*:refs/tags/*"];
        self.run(&[&fetch[..], &all].concat())?;
        let found = self.run(&["rev-list", "--ignore-missing", "--max-count=1", commit])?;
        match found.is_empty() {
            true => Err(Error::setup(format!("no branch or tag of it has the commit {commit}"))),
            false => Ok(()),
        }
    }

    fn repository(&self) -> PathBuf {
        self.scratch.join("git")
    }

    fn command(&self) -> Command {
        let mut command = Command::new("git");
        for name in REPOSITORY_VARIABLES {
            command.env_remove(name);
        }
        command.envs(NO_PROMPTS).env("GIT_DIR", self.repository());
        // Its messages are read here, so they must not be translated.
        command.env("LANGUAGE", "en");
        command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        command.current_dir(self.scratch).stdin(Stdio::null());
        command
    }

    fn run(&self, arguments: &[&str]) -> Result<String> {
        let mut command = self.command();
        command.args(arguments);
        self.finish(command)
    }

    /// Returns what it printed. That goes to files, which a helper that lingers cannot hold open.
    fn finish(&self, mut command: Command) -> Result<String> {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.scratch.join(name));
        command.stdout(File::create(&stdout).in_file(&stdout)?);
        command.stderr(File::create(&stderr).in_file(&stderr)?);
        let mut child = command.spawn().map_err(|error| match error.kind() {
            ErrorKind::NotFound => Error::setup("git is not installed")
                .help("install it (apt install git; on macOS, xcode-select --install)"),
            _ => Error::setup(format!("git cannot be started: {error}")),
        })?;
        let status = loop {
            match child.try_wait().in_file(Path::new("git"))? {
                Some(status) => break status,
                None if self.cancel.is_set() => {
                    let _ = kill_process(Pid::from_child(&child), Signal::TERM);
                }
                None => {}
            }
            std::thread::sleep(POLL);
        };
        if self.cancel.is_set() || status.signal() == Some(libc::SIGINT) {
            return Err(Error::interrupted());
        }
        let read = |path: &Path| {
            fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).in_file(path)
        };
        if status.success() {
            return read(&stdout);
        }
        let said = read(&stderr)?;
        let lines: Vec<&str> = said.lines().filter(|line| !line.trim().is_empty()).collect();
        let last = lines[lines.len().saturating_sub(QUOTED_LINES)..].join("\n");
        let error = Error::setup(format!("git failed ({status})\n{last}"));
        Err(match said.contains(NO_LOGIN) {
            true => error.help(
                "the server wants a login, so check the address; if it is private, store yours \
                 with git's credential.helper, or give an ssh address",
            ),
            false => error,
        })
    }
}
