//! A disk in memory that knows what has been synced, and can fail at any step.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use super::DATA;
use crate::disk::{Disk, OpenFile};
use crate::error::{Context, Result};

/// What a crash does to whatever was not synced.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    /// The process dies and the system stays up.
    Nothing,
    Everything,
    /// New names reach the disk, but not the bytes under them.
    Contents,
    /// Each name, and each file's tail, has its own fate, drawn from this seed.
    Mixed(u64),
}

impl Loss {
    pub fn kinds() -> impl Iterator<Item = Self> {
        [Self::Nothing, Self::Everything, Self::Contents].into_iter().chain((0..3).map(Self::Mixed))
    }

    fn roll(&mut self, sides: usize) -> usize {
        let Self::Mixed(seed) = self else { return 0 };
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (*seed >> 33) as usize % sides
    }
}

#[derive(Clone, Default)]
struct Version {
    bytes: Vec<u8>,
    names: BTreeMap<String, usize>,
}

/// A file or a folder.
#[derive(Clone, Default)]
struct Node {
    now: Version,
    synced: Version,
}

#[derive(Clone, Default)]
struct State {
    /// The first is the root.
    nodes: Vec<Node>,
    steps: usize,
    failing: Range<usize>,
}

impl State {
    fn find(&self, path: &Path) -> io::Result<usize> {
        path.iter().skip(1).try_fold(0, |folder, name| {
            let node = self.nodes[folder].now.names.get(&*name.to_string_lossy());
            node.copied().ok_or(ErrorKind::NotFound.into())
        })
    }

    /// Points `path` at a node, or at none.
    fn link(&mut self, path: &Path, node: Option<usize>) -> io::Result<()> {
        let parent = self.find(path.parent().unwrap())?;
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        let names = &mut self.nodes[parent].now.names;
        match node {
            Some(node) => names.insert(name, node),
            None => names.remove(&name),
        };
        Ok(())
    }

    fn find_or_make(&mut self, path: &Path) -> io::Result<usize> {
        self.find(path).or_else(|_| {
            let node = self.nodes.len();
            self.nodes.push(Node::default());
            self.link(path, Some(node)).map(|()| node)
        })
    }

    fn sync(&mut self, node: usize) {
        self.nodes[node].synced = self.nodes[node].now.clone();
    }

    fn step(&mut self) -> io::Result<&mut Self> {
        self.steps += 1;
        match self.failing.contains(&(self.steps - 1)) {
            true => Err(ErrorKind::StorageFull.into()),
            false => Ok(self),
        }
    }
}

#[derive(Clone)]
pub struct FakeDisk(Arc<Mutex<State>>);

impl FakeDisk {
    pub fn new() -> Self {
        let mut state = State { nodes: vec![Node::default()], ..State::default() };
        state.find_or_make(Path::new(DATA)).unwrap();
        state.sync(0);
        Self(Arc::new(Mutex::new(state)))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// Fails these writing steps, counted from now.
    pub fn fail(&self, steps: Range<usize>) {
        let mut state = self.state();
        (state.steps, state.failing) = (0, steps);
    }

    pub fn has_failed(&self) -> bool {
        let state = self.state();
        state.steps > state.failing.start
    }

    /// A working disk with what a crash at this moment would leave.
    pub fn after_crash(&self, mut loss: Loss) -> Self {
        let mut state = self.state().clone();
        state.failing = 0..0;
        for node in &mut state.nodes {
            let Node { now, synced } = node;
            match loss {
                Loss::Nothing => continue,
                Loss::Everything => {}
                Loss::Contents => synced.names = now.names.clone(),
                Loss::Mixed(_) => keep_some(now, synced, &mut loss),
            }
            *now = synced.clone();
        }
        Self(Arc::new(Mutex::new(state)))
    }

    #[track_caller]
    pub fn text(&self, path: &Path) -> String {
        String::from_utf8(self.read(path, u64::MAX).unwrap().unwrap()).unwrap()
    }

    /// Writes as an operator would.
    pub fn put(&self, path: &Path, bytes: impl AsRef<[u8]>) {
        self.write(path, bytes.as_ref()).unwrap().sync().unwrap();
        self.sync(path.parent().unwrap()).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, path: &Path, from: &str, to: &str) {
        let text = self.text(path);
        assert!(text.contains(from), "no {from:?} in:\n{text}");
        self.put(path, text.replace(from, to));
    }
}

fn keep_some(now: &Version, synced: &mut Version, loss: &mut Loss) {
    let names: BTreeSet<_> = now.names.keys().chain(synced.names.keys()).cloned().collect();
    for name in names.into_iter().filter(|_| loss.roll(2) == 0) {
        match now.names.get(&name) {
            Some(&node) => synced.names.insert(name, node),
            None => synced.names.remove(&name),
        };
    }
    let Some(tail) = now.bytes.strip_prefix(&synced.bytes[..]) else {
        // The file was emptied and begun again.
        synced.bytes.truncate(synced.bytes.len() * loss.roll(2));
        return;
    };
    let mut tail = tail.to_vec();
    let cut = loss.roll(tail.len() + 1);
    match loss.roll(3) {
        0 => tail.truncate(cut),
        // Blocks are not always written in order.
        1 => tail[..cut].fill(0),
        _ => {}
    }
    synced.bytes.extend(tail);
}

impl Disk for FakeDisk {
    fn read(&self, path: &Path, limit: u64) -> Result<Option<Vec<u8>>> {
        let state = self.state();
        let bytes = state.find(path).ok().map(|node| &state.nodes[node].now.bytes);
        Ok(bytes.map(|bytes| bytes[..bytes.len().min(limit as usize)].to_vec()))
    }

    fn list(&self, folder: &Path) -> Result<Vec<String>> {
        let state = self.state();
        let nodes = state.find(folder).into_iter();
        Ok(nodes.flat_map(|node| state.nodes[node].now.names.keys().cloned()).collect())
    }

    fn create_folder(&self, folder: &Path) -> Result<()> {
        let mut state = self.state();
        state.step().doing("create", folder)?;
        for path in Vec::from_iter(folder.ancestors()).into_iter().rev() {
            state.find_or_make(path).doing("create", path)?;
        }
        Ok(())
    }

    fn create(&self, path: &Path) -> Result<Box<dyn OpenFile>> {
        let mut state = self.state();
        let node = state.step().and_then(|state| state.find_or_make(path)).doing("create", path)?;
        state.nodes[node].now.bytes.clear();
        Ok(Box::new(FakeFile { disk: self.clone(), node, path: path.into() }))
    }

    fn sync(&self, path: &Path) -> Result<()> {
        let mut state = self.state();
        let node = state.step().and_then(|state| state.find(path)).doing("sync", path)?;
        state.sync(node);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        let mut state = self.state();
        let node = state.step().and_then(|state| state.find(from)).doing("replace", to)?;
        state.link(to, Some(node)).and_then(|()| state.link(from, None)).doing("replace", to)
    }

    fn remove(&self, path: &Path) -> Result<()> {
        self.state().step().doing("remove", path)?.link(path, None).ok();
        Ok(())
    }
}

struct FakeFile {
    disk: FakeDisk,
    node: usize,
    path: Box<Path>,
}

impl OpenFile for FakeFile {
    /// A failing write gets half-way.
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        let mut state = self.disk.state();
        let outcome = state.step().map(drop);
        let written = if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 };
        state.nodes[self.node].now.bytes.extend(&bytes[..written]);
        outcome.doing("write", &self.path)
    }

    fn sync(&self) -> Result<()> {
        self.disk.state().step().doing("sync", &self.path)?.sync(self.node);
        Ok(())
    }
}
