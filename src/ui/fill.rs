//! Gives a list its items, making and binding only the rows in sight.

use std::any::Any;

use smol_str::ToSmolStr;

use crate::error::{Error, Outcome};
use crate::tree::Handle;
use crate::ui::Ui;
use crate::ui::bind::Component;
use crate::widgets::{List, ListView, Viewport};

impl Ui {
    /// Shows `items` in a list, calling `show` for each one in sight with its row. Call it in
    /// every frame: a row that says what it said costs next to nothing, and `show` is also the
    /// place to ask whether a row's button was clicked. The row of item 7 has the path `List/7`.
    pub fn fill<'a, R: Component + 'static, T, O: Outcome>(
        &mut self,
        list: Handle<List<R>>,
        items: &'a [T],
        mut show: impl FnMut(&mut Self, &R, &'a T) -> O,
    ) -> Result<(), Error> {
        self.fill_indexed(list, items.len(), |ui, row, index| show(ui, row, &items[index]))
    }

    /// Like [`Ui::fill`], for `count` items that `show` finds by number.
    pub fn fill_indexed<R: Component + 'static, O: Outcome>(
        &mut self,
        list: Handle<List<R>>,
        count: usize,
        mut show: impl FnMut(&mut Self, &R, usize) -> O,
    ) -> Result<(), Error> {
        let handle = list.cast::<ListView>();
        self.settle();
        let taken = self.tree.with_context(handle, |view, _| {
            view.start_filling(count);
            (view.rows.viewport, view.rows.wanted.take(), std::mem::take(&mut view.rows.made))
        });
        let Some((mut viewport, wanted, mut made)) = taken else { return Ok(()) };
        let (columns, content) = (ListView::columns(list.any(), self), self.content(list));
        let (gap, lines) = (self.style(list).gap, count.div_ceil(columns));
        let width = (content.width - gap.columns * (columns as i32 - 1).min(2000)) / columns as i32;
        // A list that is hidden makes no rows.
        let height = if self.is_visible(list) { content.height + gap.rows } else { 0 };

        let mut result = Ok(());
        let mut fresh = std::mem::take(&mut self.fresh_rows);
        let mut height_of = |line: usize| {
            let row_height = |index: usize| {
                let place = match fresh.binary_search_by_key(&index, |(known, _)| *known) {
                    Ok(known) => return fresh[known].1,
                    Err(place) => place,
                };
                let shown = self.row::<R>(list.any(), index, &mut made).and_then(|(row, bound)| {
                    show(self, bound, index).into_result()?;
                    Ok(self.height_at(row, width))
                });
                let height = shown.map_err(|error| result = Err(error)).unwrap_or(content.height);
                fresh.insert(place, (index, height));
                height
            };
            (line * columns..count.min((line + 1).saturating_mul(columns)))
                .map(row_height)
                .max()
                .unwrap_or(0)
                + gap.rows
        };
        let mut span = None;
        if height > 0 {
            if let Some(line) = wanted.filter(|item| *item < count).map(|item| item / columns) {
                if line <= viewport.first {
                    (viewport.first, viewport.offset) = (line, 0);
                } else if line + 1 >= viewport.first + viewport.shown {
                    viewport =
                        Viewport { first: line, offset: height_of(line) - height, ..viewport };
                }
            }
            span = viewport.settle(lines, height, height_of);
        }
        fresh.clear();
        self.fresh_rows = fresh;

        let in_sight = viewport.first.saturating_mul(columns)
            ..count.min(viewport.first.saturating_add(viewport.shown).saturating_mul(columns));
        for (_, row, _) in made.extract_if(.., |(index, ..)| !in_sight.contains(index)) {
            self.remove(row);
        }
        self.tree.with_context(handle, |view, cx| {
            (view.rows.viewport, view.rows.made) = (viewport, made);
            view.rows.wanted = view.rows.wanted.or(wanted.filter(|_| height == 0));
            view.show_rows(span, cx);
        });
        result
    }

    /// The row of an item, which is made if it is not among `made`.
    fn row<'a, R: Component + 'static>(
        &mut self,
        list: Handle,
        index: usize,
        made: &'a mut Vec<(usize, Handle, Box<dyn Any>)>,
    ) -> Result<(Handle, &'a R), Error> {
        let place = made.partition_point(|(known, ..)| *known < index);
        let known = made.get(place).filter(|(known, ..)| *known == index).map(|(_, row, _)| *row);
        if known.is_none_or(|row| !self.contains(row)) {
            // A reload can take a row's widget away.
            made.drain(place..place + usize::from(known.is_some()));
            let row = self.add_named(list, R::NAME, index.to_smolstr())?;
            made.insert(place, (index, row, Box::new(self.bind_component::<R>(row)?)));
            // Rows answer the pointer wherever it is on them, so that they can be selected.
            self.nodes[row].wants_pointer = true;
        }
        let (_, row, bound) = &made[place];
        Ok((*row, bound.downcast_ref().ok_or(Error::Gone)?))
    }
}
