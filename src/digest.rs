//! SHA-256, for checksums and for cache keys.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::chunks::Chunks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digest([u8; 32]);

impl Digest {
    /// A key made of everything in `parts`. Lengths are hashed too, so parts cannot run together.
    pub fn of(parts: &impl Serialize) -> Self {
        let mut hasher = Hasher::default();
        postcard::to_io(parts, &mut hasher).expect("keys are made of plain data");
        hasher.finish()
    }

    /// The same checksum that `sha256sum` gives.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    pub fn leading_u32(self) -> u32 {
        let [a, b, c, d, ..] = self.0;
        u32::from_be_bytes([a, b, c, d])
    }

    pub fn of_file(path: &Path) -> io::Result<Self> {
        let (mut file, mut hasher) = (Chunks::new(File::open(path)?)?, Hasher::default());
        while let chunk @ [_, ..] = file.fill_buf()? {
            let count = hasher.write(chunk)?;
            file.consume(count);
        }
        Ok(hasher.finish())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(formatter, "{byte:02x}"))
    }
}

#[derive(Default)]
pub struct Hasher(Sha256);

impl Hasher {
    pub fn finish(self) -> Digest {
        Digest(self.0.finalize().into())
    }
}

impl Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
