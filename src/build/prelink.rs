//! Joins the members of the static libraries that `<iostream>` always needs into one object. To
//! find and lay out those 600 members is most of a small program's link.

use std::fs;
use std::path::{Path, PathBuf};

use super::dependencies::Dependencies;
use super::linker::{suits_gold, GOLD};
use super::unit::Unit;
use super::Builder;
use crate::process::Runner;

pub const PRELINKED: &str = "libraries.o";
const STAND_INS: (&str, &str) = (
    "stand-ins.cc",
    r#"// A program's start files define these, so the libraries' own must not be taken.
extern "C" {
__attribute__((weak, visibility("hidden"))) void *__dso_handle;
__attribute__((weak, visibility("hidden"))) void _dl_relocate_static_pie() {}
}
"#,
);
/// The C++ library has a section for each function, and a linker's time goes by their number.
const SCRIPT: (&str, &str) = (
    "libraries.ld",
    "SECTIONS {
  .text : { *(.text .text.*) }
  .rodata : { *(.rodata .rodata._*) }
  .data.rel.ro : { *(.data.rel.ro .data.rel.ro.*) }
  .data : { *(.data .data.*) }
  .bss : { *(.bss .bss.*) }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
}
",
);
const LIST: &str = "libraries.d";
const PROBE: &str = "probe";
/// The roots are the start of a C program and the constructor of `std::ios_base::Init`.
const LINK: [&str; 9] = [
    "-r",
    "-nostdlib",
    "-Wl,--force-group-allocation,-u,__libc_start_main,-u,_ZNSt8ios_base4InitC1Ev",
    "-lstdc++",
    "-Wl,--start-group",
    "-lgcc",
    "-lgcc_eh",
    "-lc",
    "-Wl,--end-group",
];

impl Builder<'_> {
    /// Makes `PRELINKED` in `folder` for the programs that begin with `header`, and lists the
    /// libraries that it is made of. With `None`, there is no such file.
    pub(super) fn prelink(
        &self,
        runner: &mut Runner,
        header: &Unit,
        folder: &Path,
    ) -> Option<Vec<PathBuf>> {
        let is_static = header.language.static_flags == ["-static"]
            && header.compile.iter().any(|word| word == "{static}");
        if !is_static || !suits_gold(header) {
            return None;
        }
        let made = self.join_members(runner, header, folder);
        let list = made
            .and_then(|()| self.link_probe(runner, header, folder))
            .and_then(|()| fs::read(folder.join(LIST)).ok());
        let spent = [LIST, PROBE].into_iter().chain(list.is_none().then_some(PRELINKED));
        spent.for_each(|name| drop(fs::remove_file(folder.join(name))));
        let is_library = |file: &PathBuf| file.extension().is_some_and(|own| own == "a");
        Some(Dependencies::parse(&list?).files.into_iter().filter(is_library).collect())
    }

    fn join_members(&self, runner: &mut Runner, header: &Unit, folder: &Path) -> Option<()> {
        for (name, text) in [STAND_INS, SCRIPT] {
            fs::write(folder.join(name), text).ok()?;
        }
        let mut unit = Unit { copy_name: STAND_INS.0.to_owned(), ..header.given(Vec::new()) };
        unit.set_output(PRELINKED)?;
        unit.compile.push(format!("-Wl,-T,{},--dependency-file={LIST}", SCRIPT.0));
        unit.compile.extend(LINK.map(String::from));
        self.make_in(runner, &unit, folder, true)
    }

    /// With other libraries the object may link into no program, and each build would be done twice.
    fn link_probe(&self, runner: &mut Runner, header: &Unit, folder: &Path) -> Option<()> {
        let mut unit = header.given(GOLD.map(Into::into).to_vec());
        (unit.copy_name, unit.prelinked) = (format!("{PROBE}.cc"), Some(PRELINKED.into()));
        unit.set_output(PROBE)?;
        fs::write(folder.join(&unit.copy_name), &unit.language.probe).ok()?;
        self.make_in(runner, &unit, folder, true)
    }
}
