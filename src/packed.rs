//! A tree of files as one array of bytes, packed while the executable is compiled.
//!
//! `include_dir`'s own tree has two pointers for each file. The loader would adjust them all at every
//! start, which would so grow with the catalogue. Its macro builds the types below instead.
//!
//! A folder is the length of its table, the table, and then its entries' bodies in the same order.
//! A row of the table is the length of the body, 1 for a folder or else 0, the length of the path,
//! and the path. The compiler runs this code slowly, so it makes few calls for each file.

/// The bytes of the table's length, and those of a row before its path.
const TABLE_HEAD: usize = 4;
const ROW_HEAD: usize = 7;

pub struct Dir<'a>(&'a str, &'a [DirEntry<'a>]);

pub struct File<'a>(&'a str, &'a [u8]);

pub enum DirEntry<'a> {
    Dir(Dir<'a>),
    File(File<'a>),
}

impl<'a> File<'a> {
    pub const fn new(path: &'a str, contents: &'a [u8]) -> Self {
        Self(path, contents)
    }
}

impl<'a> Dir<'a> {
    pub const fn new(path: &'a str, entries: &'a [DirEntry<'a>]) -> Self {
        Self(path, entries)
    }

    pub const fn size(&self) -> usize {
        let (mut size, mut entries) = (TABLE_HEAD + self.table_size(), self.1);
        while let [entry, later @ ..] = entries {
            size += match entry {
                DirEntry::Dir(folder) => folder.size(),
                DirEntry::File(File(_, contents)) => contents.len(),
            };
            entries = later;
        }
        size
    }

    const fn table_size(&self) -> usize {
        let (mut size, mut entries) = (0, self.1);
        while let [entry, later @ ..] = entries {
            (size, entries) = (size + ROW_HEAD + entry.path().len(), later);
        }
        size
    }

    /// `SIZE` is its `size()`.
    pub const fn pack<const SIZE: usize>(&self) -> [u8; SIZE] {
        let mut bytes = [0; SIZE];
        assert!(self.write(&mut bytes).is_empty());
        bytes
    }

    /// Returns the room that is left, as `put` does.
    const fn write<'r>(&self, room: &'r mut [u8]) -> &'r mut [u8] {
        let (table_size, mut entries) = (self.table_size(), self.1);
        let (mut table, mut room) =
            put(room, &(table_size as u32).to_le_bytes()).split_at_mut(table_size);
        while let [entry, later @ ..] = entries {
            let (before, path, is_folder) =
                (room.len(), entry.path(), matches!(entry, DirEntry::Dir(_)));
            room = match entry {
                DirEntry::Dir(folder) => folder.write(room),
                DirEntry::File(File(_, contents)) => put(room, contents),
            };
            let [a, b, c, d, kind, e, f, rest @ ..] = table else { panic!("the table is full") };
            [*a, *b, *c, *d] = ((before - room.len()) as u32).to_le_bytes();
            ([*e, *f], *kind) = ((path.len() as u16).to_le_bytes(), is_folder as u8);
            table = put(rest, path);
            entries = later;
        }
        room
    }
}

impl DirEntry<'_> {
    const fn path(&self) -> &[u8] {
        let (Self::Dir(Dir(path, _)) | Self::File(File(path, _))) = self;
        path.as_bytes()
    }
}

const fn put<'r>(room: &'r mut [u8], bytes: &[u8]) -> &'r mut [u8] {
    let (taken, left) = room.split_at_mut(bytes.len());
    taken.copy_from_slice(bytes);
    left
}

pub struct Entry {
    /// From the top of the tree.
    pub path: &'static str,
    pub is_folder: bool,
    /// A file's contents, or a folder for `entries`.
    pub body: &'static [u8],
}

/// What lies directly in a packed folder. Only its table is read.
pub fn entries(folder: &'static [u8]) -> impl Iterator<Item = Entry> {
    let parts = folder.split_first_chunk::<TABLE_HEAD>();
    let parts = parts.map(|(&size, rest)| rest.split_at(u32::from_le_bytes(size) as usize));
    let (mut table, mut bodies) = parts.unwrap_or_default();
    std::iter::from_fn(move || {
        let &[a, b, c, d, is_folder, e, f] = table.split_off(..ROW_HEAD)? else { return None };
        let path = table.split_off(..usize::from(u16::from_le_bytes([e, f])))?;
        let body = bodies.split_off(..u32::from_le_bytes([a, b, c, d]) as usize)?;
        Some(Entry { path: str::from_utf8(path).ok()?, is_folder: is_folder == 1, body })
    })
}
