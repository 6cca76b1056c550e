//! Without the `fluent` feature there can be no catalog.

use std::borrow::Cow;

use super::{Argument, CatalogError};

pub enum Catalog {}

impl Catalog {
    pub fn new(_: &str) -> Result<Self, CatalogError> {
        let message = "<messages> needs dotori's cargo feature `fluent`".into();
        Err(CatalogError { offset: 0, message })
    }

    pub fn add(&mut self, _: &str) -> Result<(), Vec<CatalogError>> {
        match *self {}
    }

    pub fn ids(&self) -> std::iter::Empty<&str> {
        match *self {}
    }

    pub fn format(
        &self,
        _: &str,
        _: &[(String, Argument)],
        _: fn(&str) -> Cow<'_, str>,
    ) -> Option<String> {
        match *self {}
    }
}
