//! The translations that layouts declare, and the language being shown.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::assets::no_such;
use crate::language::{Argument, Catalog, CatalogError};

/// What the built-in dialogs say, in Korean and in any other language, unless a game's files do.
const BUILT_IN: [(&str, &str, &str); 2] =
    [("dotori-ok", "확인", "OK"), ("dotori-cancel", "취소", "Cancel")];

#[derive(Default)]
pub(crate) struct Languages {
    /// In the order of their first declaration.
    catalogs: Vec<(String, Catalog)>,
    chosen: Option<String>,
    loaded: FxHashSet<(String, String)>,
    /// The messages that each language's files have now. A catalog also keeps those that a reload
    /// removed, for the last good screen.
    ids: FxHashMap<(String, String), FxHashSet<String>>,
    /// A file of the layout loaded last is broken, so its messages are not reported as missing.
    pub is_incomplete: bool,
    /// Changes whenever a message might read differently.
    pub revision: u32,
}

impl Languages {
    pub fn current(&self) -> &str {
        self.chosen.as_deref().or(self.declared().next()).unwrap_or("ko")
    }

    pub fn declared(&self) -> impl Iterator<Item = &str> {
        self.catalogs.iter().map(|(language, _)| language.as_str())
    }

    pub fn choose(&mut self, language: &str) {
        self.chosen = Some(language.to_owned());
        self.revision += 1;
    }

    pub fn has_loaded(&self, language: &str, path: &str) -> bool {
        self.loaded.contains(&(language.to_owned(), path.to_owned()))
    }

    /// Makes the next layout that declares this file read it again.
    pub fn forget(&mut self, path: &str) {
        self.loaded.retain(|(_, loaded)| loaded != path);
    }

    /// Adds a file's messages, or none of them.
    pub fn add(
        &mut self,
        language: &str,
        path: &str,
        source: &str,
    ) -> Result<(), Vec<CatalogError>> {
        let mut alone = Catalog::new(language).map_err(|error| vec![error])?;
        alone.add(source)?;
        let ids = alone.ids().map(str::to_owned).collect();
        self.ids.insert((language.to_owned(), path.to_owned()), ids);
        match self.catalogs.iter_mut().find(|(known, _)| known == language) {
            Some((_, catalog)) => catalog.add(source)?,
            None => self.catalogs.push((language.to_owned(), alone)),
        }
        self.loaded.insert((language.to_owned(), path.to_owned()));
        self.revision += 1;
        Ok(())
    }

    /// Fails unless every declared language has the message.
    pub fn check(&self, id: &str) -> Result<(), String> {
        if self.is_incomplete || BUILT_IN.iter().any(|(known, ..)| *known == id) {
            return Ok(());
        }
        if self.catalogs.is_empty() {
            return Err(format!("`{id}` is a message, but the layout declares no <messages>"));
        }
        for language in self.declared() {
            let files =
                || self.ids.iter().filter(|((of, _), _)| of == language).map(|(_, ids)| ids);
            if !files().any(|ids| ids.contains(id)) {
                let error = no_such("message", id, files().flatten());
                return Err(format!("in the language `{language}`, {error}"));
            }
        }
        Ok(())
    }

    /// The message in the current language, else in the first that has it, else its id.
    pub fn format(
        &self,
        id: &str,
        arguments: &[(String, Argument)],
        escape: fn(&str) -> Cow<'_, str>,
    ) -> String {
        let format = |(_, catalog): &(String, Catalog)| catalog.format(id, arguments, escape);
        let built_in = || {
            let (_, korean, other) = BUILT_IN.iter().find(|(known, ..)| *known == id)?;
            Some(if self.current().starts_with("ko") { korean } else { other }.to_string())
        };
        (self.catalogs.iter().find(|(language, _)| language == self.current()).and_then(format))
            .or_else(built_in)
            .or_else(|| self.catalogs.iter().find_map(format))
            .unwrap_or_else(|| id.to_owned())
    }
}
