//! The files that claim one id, and the version of them that the game runs on.

use std::sync::Arc;

use super::WorldFile;

#[derive(Clone, Default)]
pub(crate) struct Thing {
    /// As they are now. The first is the one that counts; any others are duplicates.
    pub files: Vec<Arc<WorldFile>>,
    /// The first file, or the last good version of it.
    pub live: Option<Arc<WorldFile>>,
}

impl Thing {
    pub fn file_at(&self, path: &str) -> Option<&Arc<WorldFile>> {
        self.files.iter().find(|file| file.path == path)
    }

    /// A later file never displaces an earlier one, so copying a file changes nothing in play.
    pub fn put(&mut self, file: Arc<WorldFile>) {
        match self.files.iter_mut().find(|old| old.path == file.path) {
            Some(old) => *old = file,
            None => self.files.push(file),
        }
    }

    /// Chooses the live version, after the files have changed.
    pub fn settle(&mut self) {
        let has_good_version = self.live.as_ref().is_some_and(|live| live.is_sound());
        match self.files.first() {
            None => self.live = None,
            Some(file) if file.is_sound() || (file.definition.is_some() && !has_good_version) => {
                self.live = Some(file.clone())
            }
            Some(_) => {}
        }
    }

    /// The live version, if that is what the file holds now.
    pub fn current(&self) -> Option<&WorldFile> {
        let file = self.files.first()?;
        self.live.as_deref().filter(|live| std::ptr::eq(*live, &**file))
    }
}
