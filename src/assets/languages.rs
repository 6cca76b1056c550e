//! The translations that layouts declare, and the language being shown.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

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
        if BUILT_IN.iter().any(|(known, ..)| *known == id) {
            return Ok(());
        }
        if self.catalogs.is_empty() {
            return Err(format!("`{id}` is a message, but the layout declares no <messages>"));
        }
        match self.catalogs.iter().find(|(_, catalog)| !catalog.has(id)) {
            Some((language, catalog)) => Err(format!(
                "in the language `{language}`, {}",
                no_such("message", id, catalog.ids())
            )),
            None => Ok(()),
        }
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
