//! Writes the built-in world into a data folder, and later brings it up to date.
//!
//! A manifest holds a checksum of each file as it was shipped. Comparing it with the folder and
//! with the binary tells the operator's changes from ours.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::SAVES;
use crate::embedded::{self, File};
use crate::files::{read_if_present, replace};

const MANIFEST: &str = ".installed.json";
/// Added to the name of a shipped file that is set beside the operator's version.
pub const NEW_SUFFIX: &str = ".new";

const STARTER_FILES: [File; 5] = [
    ("rooms/1.yaml", include_bytes!("starter/rooms/1.yaml")),
    ("rooms/2.yaml", include_bytes!("starter/rooms/2.yaml")),
    ("rooms/3.yaml", include_bytes!("starter/rooms/3.yaml")),
    ("items/cable.yaml", include_bytes!("starter/items/cable.yaml")),
    ("mobs/crawler.yaml", include_bytes!("starter/mobs/crawler.yaml")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edition {
    Full,
    /// A few rooms to build on, and the help pages.
    Minimal,
}

impl Edition {
    pub fn files(self) -> Vec<File> {
        match self {
            Self::Full => embedded::world().collect(),
            Self::Minimal => {
                embedded::world().filter(|(path, _)| path.starts_with("help/")).chain(STARTER_FILES).collect()
            }
        }
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    pub edition: Edition,
    /// Empty until the first install has finished.
    files: BTreeMap<String, u32>,
}

impl Manifest {
    fn of(edition: Edition, shipped: &[File]) -> Self {
        let entry = |(path, contents): &File| (path.to_string(), crc32fast::hash(contents));
        let files = shipped.iter().map(entry).collect();
        Self { edition, files }
    }

    pub fn read(data: &Path) -> Result<Option<Self>> {
        let path = data.join(MANIFEST);
        let parsed = read_if_present(&path)?.map(|json| serde_json::from_slice(&json));
        parsed.transpose().with_context(|| format!("{} is damaged", path.display()))
    }

    fn write(&self, data: &Path) -> Result<()> {
        replace(&data.join(MANIFEST), &serde_json::to_vec_pretty(self)?)
    }

    /// Whether this binary ships the same files.
    pub fn is_current(&self) -> bool {
        *self == Self::of(self.edition, &self.edition.files())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Add,
    Update,
    Remove,
    /// Both sides changed it. The operator's stays, and ours goes beside it.
    SetBeside,
    /// No longer shipped, but the operator changed it, so it stays.
    Leave,
}

pub struct Plan {
    pub steps: BTreeMap<String, Step>,
    edition: Edition,
    shipped: Vec<File>,
}

impl Plan {
    pub fn new(data: &Path, installed: &Manifest, shipped: Vec<File>) -> Result<Self> {
        let edition = installed.edition;
        let current = Manifest::of(edition, &shipped);
        let mut steps = BTreeMap::new();
        for path in installed.files.keys().chain(current.files.keys()) {
            let (before, now) = (installed.files.get(path), current.files.get(path));
            if before != now {
                let on_disk = read_if_present(&data.join(path))?.map(|it| crc32fast::hash(&it));
                steps.extend(decide(before, now, on_disk.as_ref()).map(|it| (path.clone(), it)));
            }
        }
        let mut plan = Self { steps, edition, shipped };
        plan.avoid_taken_ids(data);
        Ok(plan)
    }

    /// An id is unique within its kind whatever the subfolder, so a file can be in the way of a
    /// new one without sharing its path.
    fn avoid_taken_ids(&mut self, data: &Path) {
        let stays = |path: &PathBuf| {
            let step = path.to_str().and_then(|path| self.steps.get(path));
            step != Some(&Step::Remove)
        };
        let present = yaml_files(data).into_iter().filter(stays);
        let taken: BTreeSet<_> = present.map(|path| kind_and_id(&path)).collect();
        for (path, step) in &mut self.steps {
            if *step == Step::Add && taken.contains(&kind_and_id(Path::new(path))) {
                *step = Step::SetBeside;
            }
        }
    }

    /// The manifest is written last, so that running again finishes an interrupted job.
    pub fn apply(&self, data: &Path) -> Result<()> {
        for (path, _) in self.steps.iter().filter(|(_, step)| **step == Step::Remove) {
            let path = data.join(path);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        for (path, contents) in &self.shipped {
            match self.steps.get(*path) {
                Some(Step::Add | Step::Update) => replace(&data.join(path), contents)?,
                Some(Step::SetBeside) => {
                    replace(&data.join(format!("{path}{NEW_SUFFIX}")), contents)?;
                }
                _ => {}
            }
        }
        Manifest::of(self.edition, &self.shipped).write(data)
    }
}

/// What to do about a file that this binary ships differently, given its three checksums.
fn decide(before: Option<&u32>, now: Option<&u32>, on_disk: Option<&u32>) -> Option<Step> {
    let untouched = on_disk == before;
    match (now, on_disk) {
        _ if on_disk == now => None,
        (None, _) if untouched => Some(Step::Remove),
        (None, _) => Some(Step::Leave),
        (_, None) if untouched => Some(Step::Add),
        // The operator deleted it.
        (_, None) => None,
        _ if untouched => Some(Step::Update),
        _ => Some(Step::SetBeside),
    }
}

/// The content files under `data`, as paths within it.
fn yaml_files(data: &Path) -> Vec<PathBuf> {
    let is_yaml = |path: &PathBuf| path.extension().is_some_and(|it| it == "yaml" || it == "yml");
    let walk = walkdir::WalkDir::new(data).into_iter();
    let content = walk.filter_entry(|entry| entry.path() != data.join(SAVES)).flatten();
    let within = content.filter_map(|entry| Some(entry.path().strip_prefix(data).ok()?.to_owned()));
    within.filter(is_yaml).collect()
}

fn kind_and_id(path: &Path) -> PathBuf {
    path.iter().take(1).chain(path.file_stem()).collect()
}

/// Fills a folder that is missing or empty, or finishes doing so. Returns whether it did.
pub fn install_if_absent(data: &Path, edition: Edition) -> Result<bool> {
    let is_empty = match data.read_dir() {
        Ok(mut entries) => entries.next().is_none(),
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        Err(error) => return Err(error).context(format!("cannot read {}", data.display())),
    };
    if is_empty {
        Manifest::of(edition, &[]).write(data)?;
    }
    // A damaged manifest matters only to `thoi upgrade`, which reports it.
    let manifest = Manifest::read(data).ok().flatten();
    let Some(unfinished) = manifest.filter(|manifest| manifest.files.is_empty()) else {
        return Ok(false);
    };
    Plan::new(data, &unfinished, unfinished.edition.files())?.apply(data)?;
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn upgrade(data: &Path, shipped: &[File]) -> Vec<(String, Step)> {
        let installed = Manifest::read(data).unwrap();
        let installed = installed.unwrap_or_else(|| Manifest::of(Edition::Full, &[]));
        let plan = Plan::new(data, &installed, shipped.to_vec()).unwrap();
        plan.apply(data).unwrap();
        plan.steps.into_iter().collect()
    }

    fn text(data: &Path, path: &str) -> Option<String> {
        fs::read_to_string(data.join(path)).ok()
    }

    #[test]
    fn no_mix_of_changes_loses_the_operators_work() {
        const PATH: &str = "rooms/1.yaml";
        let versions = [None, Some("a"), Some("b"), Some("c")];
        let shipment = |version: Option<&'static str>| -> Vec<File> {
            version.map(|it| (PATH, it.as_bytes())).into_iter().collect()
        };
        for (before, now, theirs) in (0..64).map(|n| (n / 16, n / 4 % 4, n % 4)) {
            let (before, now, theirs) = (versions[before], versions[now], versions[theirs]);
            let folder = tempfile::tempdir().unwrap();
            let data = folder.path();
            Manifest::of(Edition::Full, &shipment(before)).write(data).unwrap();
            if let Some(theirs) = theirs {
                replace(&data.join(PATH), theirs.as_bytes()).unwrap();
            }

            upgrade(data, &shipment(now));
            let case = format!("shipped {before:?} then {now:?}, with {theirs:?} on disk");
            let expected = if theirs == before { now } else { theirs };
            assert_eq!(text(data, PATH).as_deref(), expected, "{case}");
            let clash = theirs.is_some() && theirs != before && theirs != now && now != before;
            let beside = text(data, "rooms/1.yaml.new");
            assert_eq!(beside.as_deref(), now.filter(|_| clash), "{case}");
            assert_eq!(upgrade(data, &shipment(now)), [], "{case}");
        }
    }

    #[test]
    fn a_new_file_does_not_take_an_id_that_the_operator_uses() {
        let folder = tempfile::tempdir().unwrap();
        replace(&folder.path().join("rooms/mine/7.yml"), b"mine").unwrap();
        let steps = upgrade(folder.path(), &[("items/7.yaml", b"x"), ("rooms/7.yaml", b"x")]);
        let expected = [("items/7.yaml", Step::Add), ("rooms/7.yaml", Step::SetBeside)];
        assert_eq!(steps, expected.map(|(path, step)| (path.to_owned(), step)));
    }

    #[test]
    fn a_file_that_moves_between_releases_is_moved() {
        let folder = tempfile::tempdir().unwrap();
        upgrade(folder.path(), &[("rooms/7.yaml", b"x")]);
        upgrade(folder.path(), &[("rooms/town/7.yaml", b"x")]);
        assert_eq!(text(folder.path(), "rooms/7.yaml"), None);
        assert_eq!(text(folder.path(), "rooms/town/7.yaml").as_deref(), Some("x"));
    }

    #[test]
    fn an_interrupted_install_is_finished() {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path();
        Manifest::of(Edition::Minimal, &[]).write(data).unwrap();
        replace(&data.join(STARTER_FILES[0].0), STARTER_FILES[0].1).unwrap();
        assert!(install_if_absent(data, Edition::Full).unwrap());
        assert!(data.join(STARTER_FILES[1].0).exists());
        assert!(!install_if_absent(data, Edition::Full).unwrap());
    }
}
