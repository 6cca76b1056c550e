//! The tweens that are playing on each widget.
//!
//! Each frame starts from a widget's resting values and applies its tweens in order. So a hover,
//! a press and an opening can overlap in any way, and leave no trace when they are over.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::attribute::{Attribute, Attributes, Lanes, Length, Stored, Value};
use crate::tree::{Handle, Node, Slots, Style, Tree};
use crate::tween::{Sample, Tween};

/// A tween that was started with [`Tree::animate`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Playing {
    handle: Handle,
    id: u64,
}

/// Why a tween plays, which decides what happens at its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// Its end becomes the resting value.
    Game(u64),
    /// From a former resting value of the attribute in this slot to the new one.
    Transition(bool, u8),
    /// These three hold their end.
    Ambient,
    Hover,
    Press,
    Open,
    Close,
}

pub(crate) struct Play {
    pub role: Role,
    pub tween: Tween,
    pub seconds: f64,
    pub forwards: bool,
}

impl Play {
    fn is_at_an_end(&self) -> bool {
        if self.forwards {
            self.seconds >= self.tween.seconds() - 1e-9
        } else {
            self.seconds <= 1e-9
        }
    }

    fn holds(&self) -> bool {
        matches!(self.role, Role::Ambient | Role::Hover | Role::Press) && self.forwards
    }

    fn apply(&self, samples: &mut [Sample]) {
        samples.iter_mut().for_each(|sample| sample.touched = false);
        self.tween.apply(self.seconds, samples);
    }
}

/// One attribute that tweens are changing.
struct Tracked {
    attribute: &'static Attribute,
    resting: Lanes,
    /// The resting value when that has no lanes, such as `auto`.
    original: Option<Box<dyn Stored>>,
    /// What the attribute was left at. If it differs, something else has set a new resting value.
    written: Option<Lanes>,
}

/// One widget's tweens.
#[derive(Default)]
pub(crate) struct Motion {
    tracked: SmallVec<[Tracked; 2]>,
    plays: SmallVec<[Play; 1]>,
    awake: bool,
}

#[derive(Default)]
pub(crate) struct Motions {
    awake: Vec<Handle>,
    /// The game's tweens that reached their end in this frame.
    finished: FxHashSet<Playing>,
    started: u64,
    samples: Vec<Sample>,
}

impl Tracked {
    fn rest_at(&mut self, value: &dyn Stored) {
        self.written = value.read();
        self.resting = self.written.unwrap_or(self.resting);
        self.original = self.written.is_none().then(|| value.duplicate());
    }
}

impl Node {
    /// Takes note of a new resting value, which may be just what a tween had left there.
    pub fn rest_at(&mut self, attribute: &Attribute, value: &dyn Stored) {
        let tracked = self.motion.iter_mut().flat_map(|motion| &mut motion.tracked);
        tracked.filter(|own| own.attribute.is(attribute)).for_each(|own| own.rest_at(value));
    }

    pub fn play(&self, role: Role) -> Option<&Play> {
        self.motion.as_ref()?.plays.iter().find(|play| play.role == role)
    }

    /// How far open it is, from 0 to 1.
    pub fn openness(&self) -> f32 {
        let share =
            |role| self.play(role).map(|p| (p.seconds / p.tween.seconds().max(1e-9)) as f32);
        share(Role::Open).or(share(Role::Close).map(|closed| 1.0 - closed)).unwrap_or(1.0)
    }
}

impl Tree {
    /// Plays a tween on a widget. It takes over from the game's earlier tweens of the same
    /// attributes, from where they are, and its end stays.
    pub fn animate<W>(&mut self, handle: Handle<W>, tween: Tween) -> Playing {
        let handle = handle.any();
        self.motions.started += 1;
        let id = self.motions.started;
        let Some(node) = self.nodes.get_mut(handle) else { return Playing { handle, id } };
        let tables = [Style::table(), (node.tag.table)()];
        let is_its = |attribute: &Attribute| tables.iter().any(|table| table.has(attribute));
        let mut taken = Slots::default();
        tween.tracks(&mut |track| {
            if is_its(track.attribute) {
                taken.insert(track.attribute);
                node.pinned.insert(track.attribute);
            }
        });
        let gives_way = |play: &Play| {
            let mut overlaps = false;
            play.tween.tracks(&mut |track| {
                overlaps |= taken.contains(track.attribute) && is_its(track.attribute);
            });
            overlaps && matches!(play.role, Role::Game(_))
        };
        self.with_motion(handle, |tree, motion| tree.end(motion, gives_way));
        self.start(handle, Role::Game(id), tween, true);
        Playing { handle, id }
    }

    /// Stops a tween where it is.
    pub fn cancel(&mut self, playing: Playing) {
        self.stop(playing.handle, Role::Game(playing.id));
    }

    /// Turns a tween round where it is. It finishes when it is back at its start.
    pub fn reverse(&mut self, playing: Playing) {
        if let Some(play) = self.play_of(playing) {
            self.turn(playing.handle, play.role, !play.forwards);
        }
    }

    /// Whether a tween has neither finished nor been cancelled.
    pub fn is_playing(&self, playing: Playing) -> bool {
        self.play_of(playing).is_some()
    }

    fn play_of(&self, Playing { handle, id }: Playing) -> Option<&Play> {
        self.nodes.get(handle)?.play(Role::Game(id))
    }

    /// Whether a tween reached its end in this frame.
    pub fn finished(&self, playing: Playing) -> bool {
        self.motions.finished.contains(&playing)
    }

    /// Starts a tween from its beginning, or backwards from its end.
    pub(crate) fn start(&mut self, handle: Handle, role: Role, tween: Tween, forwards: bool) {
        let mut motion = self.nodes[handle].motion.take().unwrap_or_default();
        self.notice_new_resting_values(handle, &mut motion);
        tween.tracks(&mut |track| {
            let attribute = track.attribute;
            if !motion.tracked.iter().any(|tracked| tracked.attribute.is(attribute)) {
                let written = self.field(handle, attribute).and_then(|field| field.read());
                let resting = self.lanes_in_effect(handle, attribute).or(track.to).or(track.from);
                let original = self.field(handle, attribute).filter(|_| written.is_none());
                let original = original.map(|field| field.duplicate());
                motion.tracked.extend(resting.map(|resting| Tracked {
                    attribute,
                    resting,
                    original,
                    written,
                }));
            }
        });
        let seconds = if forwards { 0.0 } else { tween.seconds() };
        motion.plays.retain(|play| play.role != role);
        let place = motion.plays.partition_point(|play| play.role < role);
        motion.plays.insert(place, Play { role, tween, seconds, forwards });
        self.apply(handle, &mut motion);
        self.nodes[handle].motion = Some(motion);
        self.turn(handle, role, forwards);
    }

    /// Sets the way that a tween runs from where it is, if it is playing.
    pub(crate) fn turn(&mut self, handle: Handle, role: Role, forwards: bool) -> bool {
        let Some(motion) = &mut self.nodes[handle].motion else { return false };
        let Some(play) = motion.plays.iter_mut().find(|play| play.role == role) else {
            return false;
        };
        play.forwards = forwards;
        // An endless tween has no way back but to stop.
        if !forwards && play.tween.seconds().is_infinite() && !matches!(role, Role::Game(_)) {
            play.seconds = 0.0;
        }
        self.motions.awake.extend((!std::mem::replace(&mut motion.awake, true)).then_some(handle));
        true
    }

    /// An attribute as numbers, with what the tree worked out for `auto` and inherited values.
    pub(crate) fn lanes_in_effect(
        &mut self,
        handle: Handle,
        attribute: &Attribute,
    ) -> Option<Lanes> {
        self.field(handle, attribute)?.read().or_else(|| {
            let node = &self.nodes[handle];
            let worked_out = [
                (Style::COLOR.attribute(), node.lettering.color.lanes()),
                (Style::WIDTH.attribute(), Length::Pixels(node.size().width).lanes()),
                (Style::HEIGHT.attribute(), Length::Pixels(node.size().height).lanes()),
            ];
            worked_out.into_iter().find(|(known, _)| known.is(attribute))?.1
        })
    }

    pub(crate) fn stop(&mut self, handle: Handle, role: Role) {
        self.with_motion(handle, |tree, motion| tree.end(motion, |play| play.role == role));
    }

    /// Lets time pass for every tween. Gives the widgets that have finished opening or closing.
    pub(crate) fn advance_motions(&mut self, seconds: f64) -> Vec<Handle> {
        self.motions.finished.clear();
        let mut arrived = Vec::new();
        let mut awake = std::mem::take(&mut self.motions.awake);
        awake.retain(|&handle| {
            let step = |tree: &mut Self, motion: &mut Motion| {
                for play in &mut motion.plays {
                    let step = if play.forwards { seconds } else { -seconds };
                    play.seconds = (play.seconds + step).clamp(0.0, play.tween.seconds());
                    match play.role {
                        Role::Game(id) if play.is_at_an_end() => {
                            tree.motions.finished.insert(Playing { handle, id });
                        }
                        Role::Open | Role::Close => {
                            arrived.extend(play.is_at_an_end().then_some(handle));
                            if tree.nodes[handle].overlay().dim.alpha() > 0 {
                                tree.repaint(tree.top);
                            }
                        }
                        _ => {}
                    }
                }
                tree.end(motion, |play| play.is_at_an_end() && !play.holds());
                motion.awake = !motion.plays.iter().all(Play::is_at_an_end);
                motion.awake
            };
            self.with_motion(handle, step).unwrap_or(false)
        });
        self.motions.awake = awake;
        arrived
    }

    /// Runs `change` on a widget's motion, and then brings the widget up to date with it.
    fn with_motion<R>(
        &mut self,
        handle: Handle,
        change: impl FnOnce(&mut Self, &mut Motion) -> R,
    ) -> Option<R> {
        let mut motion = self.nodes.get_mut(handle)?.motion.take()?;
        self.notice_new_resting_values(handle, &mut motion);
        let result = change(self, &mut motion);
        let is_faded_out = |above: Handle| self.nodes[above].style.opacity == 0.0;
        let is_unseen_loop = matches!(motion.plays[..], [Play { role: Role::Ambient, .. }])
            && (!self.nodes[handle].presence.on_screen
                || self.nodes.ancestry(handle).skip(1).any(is_faded_out));
        if !is_unseen_loop {
            self.apply(handle, &mut motion);
        }
        if motion.plays.is_empty() {
            motion.tracked.clear();
        }
        // One that is on the list of those awake is forgotten when its turn comes.
        self.nodes[handle].motion =
            Some(motion).filter(|kept| kept.awake || !kept.plays.is_empty());
        Some(result)
    }

    fn notice_new_resting_values(&mut self, handle: Handle, motion: &mut Motion) {
        for tracked in &mut motion.tracked {
            let Some(field) = self.field(handle, tracked.attribute) else { continue };
            if field.read() != tracked.written {
                tracked.rest_at(field);
            }
        }
    }

    /// Removes plays. What the game's ones have done so far becomes the resting value.
    fn end(&mut self, motion: &mut Motion, ends: impl Fn(&Play) -> bool) {
        while let Some(place) = motion.plays.iter().position(&ends) {
            let play = motion.plays.remove(place);
            if let Role::Game(_) = play.role {
                let samples = self.motions.resting(&motion.tracked);
                play.apply(samples);
                for (tracked, sample) in
                    motion.tracked.iter_mut().zip(samples).filter(|(_, s)| s.touched)
                {
                    (tracked.resting, tracked.original) = (sample.lanes, None);
                }
            }
        }
    }

    fn apply(&mut self, handle: Handle, motion: &mut Motion) {
        let samples = self.motions.resting(&motion.tracked);
        motion.plays.iter().for_each(|play| play.apply(samples));
        for (index, tracked) in motion.tracked.iter_mut().enumerate() {
            let lanes = self.motions.samples[index].lanes;
            self.write(handle, tracked.attribute, |field| {
                let changed = match &tracked.original {
                    Some(original) if lanes == tracked.resting => field.assign(&**original),
                    _ => field.write(tracked.attribute.clamp(lanes)),
                };
                tracked.written = field.read();
                changed
            });
        }
    }
}

impl Motions {
    fn resting(&mut self, tracked: &[Tracked]) -> &mut [Sample] {
        let sample =
            |t: &Tracked| Sample { attribute: t.attribute, lanes: t.resting, touched: false };
        self.samples.clear();
        self.samples.extend(tracked.iter().map(sample));
        &mut self.samples
    }
}
