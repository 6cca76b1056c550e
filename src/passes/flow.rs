//! How a parent shares its room among its children: freely, in a row, a column or a grid.

use crate::attribute::Length;
use crate::geometry::{Edges, MAX_EXTENT, Rect, tame};
use crate::passes::layout::{Axis, Offer, Spot};
use crate::tree::{AlignItems, Anchor, Flow, Handle, Justify, Node, Style, Tree};

use Axis::{Across, Down};

/// A child that takes room, and the size that it gets.
struct Item {
    handle: Handle,
    margin: Edges,
    size: [i32; 2],
}

impl Item {
    fn outer(&self, axis: Axis) -> i32 {
        self.size[axis as usize] + axis.both(self.margin)
    }
}

/// The sum of lengths with a gap between each two.
fn total(lengths: impl Iterator<Item = i32>, gap: i32) -> i32 {
    let (sum, count) =
        lengths.fold((0, 0), |(sum, count), length| (sum + i64::from(length), count + 1));
    (sum + i64::from(gap) * (count - 1).max(0)).clamp(0, MAX_EXTENT.into()) as i32
}

/// Where each of `lengths` starts in `room`.
fn starts(
    lengths: impl ExactSizeIterator<Item = i32> + Clone,
    gap: i32,
    room: i32,
    justify: Justify,
) -> impl Iterator<Item = i32> {
    let (slack, count) = (i64::from(room - total(lengths.clone(), gap)), lengths.len() as i64);
    let mut cursor = 0;
    lengths.zip(0..).map(move |(length, index)| {
        let lead = match justify {
            Justify::Start => 0,
            Justify::Center => slack >> 1,
            Justify::End => slack,
            Justify::SpaceBetween => slack.max(0) * index / (count - 1).max(1),
            Justify::SpaceAround => slack.max(0) * (2 * index + 1) / (2 * count),
            Justify::SpaceEvenly => slack.max(0) * (index + 1) / (count + 1),
        };
        let start = cursor + lead as i32;
        cursor = tame(cursor + length + gap);
        start
    })
}

impl Tree {
    fn items(&self, parent: Handle) -> Vec<Item> {
        let children = &self.nodes[parent].children;
        let mut items = Vec::with_capacity(children.len());
        items.extend(children.iter().filter_map(|&handle| {
            let node = &self.nodes[handle];
            let takes_room = node.presence.shown && !node.tag.traits.floats;
            takes_room.then_some(Item { handle, margin: node.style.margin, size: [0; 2] })
        }));
        items
    }

    /// The width that a widget's children want or, given a width, their height in it.
    pub(super) fn measure_children(&mut self, parent: Handle, width: Option<i32>) -> i32 {
        if self.nodes[parent].children.is_empty() {
            return 0;
        }
        let Style { flow, gap, .. } = self.nodes[parent].style;
        let mut items = self.items(parent);
        let columns = self.size_across(parent, &mut items, width);
        let axis = if width.is_some() { Down } else { Across };
        if axis == Down {
            self.size_each(&mut items, Down, |_, _| Offer::default());
        }
        let outer = items.iter().map(|item| item.outer(axis));
        match (flow, axis) {
            (Flow::Row, Across) => total(outer, gap.columns),
            (Flow::Column, Down) => total(outer, gap.rows),
            (Flow::Grid, Across) => total(columns.into_iter(), gap.columns),
            (Flow::Grid, Down) => total(row_heights(&items, columns.len()), gap.rows),
            (Flow::Row | Flow::Column, _) => outer.max().unwrap_or(0),
            (Flow::Free, _) => {
                let reach = |item: &Item| {
                    let Node { style, tag, .. } = &self.nodes[item.handle];
                    let offset = if axis == Across { style.x } else { style.y };
                    // Dragging a window must not resize, and so move, what it is in.
                    let offset = if tag.traits.stays_in_sight { 0 } else { offset };
                    item.outer(axis)
                        + [offset, 2 * offset.abs(), -offset][axis.spot(style.anchor) as usize]
                };
                items.iter().map(reach).max().unwrap_or(0)
            }
        }
    }

    fn size_each(
        &mut self,
        items: &mut [Item],
        axis: Axis,
        offer: impl Fn(&Self, (usize, Handle)) -> Offer,
    ) {
        for (index, item) in items.iter_mut().enumerate() {
            let offer = offer(self, (index, item.handle));
            item.size[axis as usize] = self.length(item.handle, axis, offer, item.size[0]);
        }
    }

    /// Gives each item its width, in `room` if that is known. Returns a grid's column widths.
    fn size_across(&mut self, parent: Handle, items: &mut [Item], room: Option<i32>) -> Vec<i32> {
        let Style { flow, gap, columns, .. } = self.nodes[parent].style;
        let unbounded = Offer { whole: room, ..Offer::default() };
        if let (Flow::Free | Flow::Column, Some(room)) = (flow, room) {
            self.size_each(items, Across, |tree, (_, child)| {
                Offer::all(room, tree.stretches(parent, child, Across))
            });
            return Vec::new();
        }
        self.size_each(items, Across, |_, _| unbounded);
        if let (Flow::Row, Some(room)) = (flow, room) {
            self.flex(parent, items, Across, room, gap.columns);
        }
        if flow != Flow::Grid {
            return Vec::new();
        }

        let count = (columns as usize).min(items.len()).max(1);
        let (mut widths, mut elastic) = (vec![0; count], vec![false; count]);
        for (index, item) in items.iter().enumerate() {
            widths[index % count] = widths[index % count].max(item.outer(Across));
            elastic[index % count] |= self.stretches(parent, item.handle, Across);
        }
        if let Some(room) = room {
            // Columns that have no children yet keep their share.
            let vacant =
                if elastic.iter().all(|elastic| *elastic) { columns - count as i32 } else { 0 };
            let room =
                i64::from(room) - i64::from(gap.columns) * i64::from(count as i32 + vacant - 1);
            share_out(&mut widths, &elastic, room, vacant);
            self.size_each(items, Across, |tree, (index, child)| Offer {
                slot: Some(widths[index % count]),
                stretch: tree.stretches(parent, child, Across),
                ..unbounded
            });
        }
        widths
    }

    /// Whether a child fills its slot along an axis that its parent does not flow along.
    fn stretches(&self, parent: Handle, child: Handle, axis: Axis) -> bool {
        let (holder, node) = (&self.nodes[parent].style, &self.nodes[child]);
        let has_picture = || node.geometry.picture.is_some() || node.style.skin_size().is_some();
        let by_default = holder.flow != Flow::Free && holder.align_items == AlignItems::Stretch;
        axis.lengths(&node.style)[0] == Length::Auto
            && (node.style.anchor == Anchor::Fill
                || by_default && node.style.anchor == Anchor::TopLeft && !has_picture())
    }

    /// Where a child that does not fill its slot stands in it.
    fn spot(&self, parent: Handle, child: Handle, axis: Axis) -> Spot {
        match (self.nodes[child].style.anchor, self.nodes[parent].style.align_items) {
            (Anchor::TopLeft, AlignItems::Center) => Spot::Middle,
            (Anchor::TopLeft, AlignItems::End) => Spot::End,
            (anchor, _) => axis.spot(anchor),
        }
    }

    /// Grows items into the room left over along a row or column, or shrinks them to fit it.
    fn flex(&mut self, parent: Handle, items: &mut [Item], axis: Axis, room: i32, gap: i32) {
        let slack = |items: &[Item]| room - total(items.iter().map(|item| item.outer(axis)), gap);
        let grows = slack(items) > 0;
        if !grows && self.nodes[parent].tag.traits.scrolls && axis == Down {
            return;
        }
        let weight = |item: &Item| {
            let node = &self.nodes[item.handle];
            let wraps = axis == Across && node.geometry.shrinks && node.style.width == Length::Auto;
            match grows {
                true => f64::from(node.style.grow),
                false if wraps || node.style.grow > 0.0 => f64::from(item.size[axis as usize]),
                false => 0.0,
            }
        };
        if items.iter().all(|item| weight(item) == 0.0) {
            return;
        }
        let mut weights: Vec<_> = items.iter().map(weight).collect();
        // An item that meets its limit drops out, and the others share what it could not take.
        for _ in 0..8 {
            let (slack, sum) = (slack(items), weights.iter().sum::<f64>());
            if slack == 0 || sum == 0.0 || (slack > 0) != grows {
                break;
            }
            let (mut so_far, mut given) = (0.0, 0);
            for (item, weight) in
                items.iter_mut().zip(&mut weights).filter(|(_, weight)| **weight > 0.0)
            {
                so_far += *weight;
                let share = (f64::from(slack) * so_far / sum + 1e-6).floor() as i32 - given;
                given += share;
                let (size, lengths) =
                    (&mut item.size[axis as usize], axis.lengths(&self.nodes[item.handle].style));
                let wanted = *size + share;
                *size = Offer::all(room, false).limit(wanted, lengths);
                if *size != wanted {
                    *weight = 0.0;
                }
            }
        }
    }

    /// Sizes and places the children of a row, a column or a grid in `inner`.
    pub(super) fn arrange_flow(&mut self, parent: Handle, inner: Rect) {
        let Style { flow, gap, justify, .. } = self.nodes[parent].style;
        let definite = self.nodes[parent].geometry.definite;
        let mut items = self.items(parent);
        let columns = self.size_across(parent, &mut items, Some(inner.width));
        let whole = Offer { whole: Some(inner.height), ..Offer::default() };
        if flow == Flow::Row {
            self.size_each(&mut items, Down, |tree, (_, child)| {
                Offer::all(inner.height, tree.stretches(parent, child, Down))
            });
        } else {
            self.size_each(&mut items, Down, |_, _| whole);
        }
        if flow == Flow::Column {
            self.flex(parent, &mut items, Down, inner.height, gap.rows);
        }

        let put = |tree: &mut Self, item: &Item, slot: Rect, stretched| {
            let offset = |axis: Axis| {
                let (room, length) = (axis.of(slot.size()), item.size[axis as usize]);
                tree.spot(parent, item.handle, axis).offset(room, length, axis.sides(item.margin))
            };
            let (x, y) = (inner.x + slot.x + offset(Across), inner.y + slot.y + offset(Down));
            tree.place_child(
                item.handle,
                Rect::new(x, y, item.size[0], item.size[1]),
                definite,
                stretched,
            );
        };
        let outer = |axis| items.iter().map(move |item| item.outer(axis));
        match flow {
            Flow::Row => {
                for (item, x) in
                    items.iter().zip(starts(outer(Across), gap.columns, inner.width, justify))
                {
                    let stretched = [false, self.stretches(parent, item.handle, Down)];
                    put(self, item, Rect::new(x, 0, item.outer(Across), inner.height), stretched);
                }
            }
            Flow::Column => {
                for (item, y) in
                    items.iter().zip(starts(outer(Down), gap.rows, inner.height, justify))
                {
                    let stretched = [self.stretches(parent, item.handle, Across), false];
                    put(self, item, Rect::new(0, y, inner.width, item.outer(Down)), stretched);
                }
            }
            Flow::Grid | Flow::Free => {
                let lefts: Vec<_> =
                    starts(columns.iter().copied(), gap.columns, inner.width, justify).collect();
                let heights: Vec<_> = row_heights(&items, columns.len()).collect();
                let tops = starts(heights.iter().copied(), gap.rows, inner.height, Justify::Start);
                for ((row, top), height) in items.chunks_mut(columns.len()).zip(tops).zip(&heights)
                {
                    let offer = |tree: &Self, (_, child)| Offer {
                        slot: Some(*height),
                        stretch: tree.stretches(parent, child, Down),
                        ..whole
                    };
                    self.size_each(row, Down, offer);
                    for ((item, left), width) in row.iter().zip(&lefts).zip(&columns) {
                        put(self, item, Rect::new(*left, top, *width, *height), [false; 2]);
                    }
                }
            }
        }
    }
}

fn row_heights(items: &[Item], columns: usize) -> impl Iterator<Item = i32> {
    items
        .chunks(columns.max(1))
        .map(|row| row.iter().map(|item| item.outer(Down)).max().unwrap_or(0))
}

/// Makes the elastic columns, and `vacant` more, fill `room`: equally wide if their content fits
/// that, and otherwise each wider or narrower by the same amount.
fn share_out(widths: &mut [i32], elastic: &[bool], room: i64, vacant: i32) {
    let of_kind = |kind| {
        widths.iter().zip(elastic).filter(move |(_, e)| **e == kind).map(|(w, _)| i64::from(*w))
    };
    let (count, room) =
        (of_kind(true).count() as i64 + i64::from(vacant), room - of_kind(false).sum::<i64>());
    let fit_equally = of_kind(true).all(|width| width * count <= room);
    let extra = if fit_equally { room } else { room - of_kind(true).sum::<i64>() };
    for ((width, _), index) in
        widths.iter_mut().zip(elastic).filter(|(_, elastic)| **elastic).zip(0..)
    {
        let share = extra * (index + 1) / count - extra * index / count;
        *width = (if fit_equally { share } else { i64::from(*width) + share })
            .clamp(0, MAX_EXTENT.into()) as i32;
    }
}
