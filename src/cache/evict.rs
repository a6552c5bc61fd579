//! Keeps the cache under its size limit, dropping what was used longest ago.

use std::fs::{self, File, Metadata};
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

/// Times of use are kept only this finely, to spare most runs a write per entry.
const USE_PRECISION: Duration = Duration::from_secs(600);

pub fn footprint(metadata: &Metadata) -> u64 {
    metadata.len().max(1).next_multiple_of(4096)
}

pub fn mark_used(path: &Path) {
    let age = path.metadata().and_then(|metadata| metadata.modified()).map(|at| at.elapsed());
    if matches!(age, Ok(Ok(age)) if age > USE_PRECISION) {
        let _ = File::open(path).and_then(|file| file.set_modified(SystemTime::now()));
    }
}

pub fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// Returns the cache's size as last measured plus all additions since, so that a run need not
/// measure it. The tally has one number a line, appended so that no run's share is lost.
pub fn add_to_tally(tally: &Path, added: u64) -> Option<u64> {
    let mut file = File::options().read(true).append(true).open(tally).ok()?;
    let mut text = String::new();
    file.read_to_string(&mut text).ok()?;
    if added > 0 {
        file.write_all(format!("{added}\n").as_bytes()).ok()?;
    }
    let usable = !text.is_empty() && text.len() < 4096;
    let mut sizes = text.lines().map(|line| line.parse::<u64>().ok());
    sizes.try_fold(added, |total, size| total.checked_add(size?)).filter(|_| usable)
}

/// Measures the store, evicts if it is over `limit`, and starts the tally anew.
pub fn shrink(store: &Path, tally: &Path, limit: u64) {
    let mut items: Vec<_> = (fs::read_dir(store).into_iter().flatten().flatten())
        .map(|item| {
            let files = WalkDir::new(item.path()).into_iter().flatten();
            let bytes: u64 = files.filter_map(|f| f.metadata().ok()).map(|m| footprint(&m)).sum();
            (item.metadata().and_then(|metadata| metadata.modified()).ok(), bytes, item.path())
        })
        .collect();
    items.sort();
    let mut total: u64 = items.iter().map(|(_, bytes, _)| bytes).sum();
    // Going well under the limit keeps the next runs from evicting again.
    let target = if total > limit { limit / 4 * 3 } else { limit };
    for (_, bytes, path) in items {
        if total <= target {
            break;
        }
        remove(&path);
        total -= bytes;
    }
    remove(tally);
    let _ = fs::write(tally, format!("{total}\n"));
}
