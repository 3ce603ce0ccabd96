//! Measures frames and memory in the real window.

use std::time::Instant;

use bevy::prelude::*;

use super::{
    director::{self, Director, click, on_board},
    memory, percentile, report,
};
use crate::{
    board::{Board, Phase, Viewport},
    game::{Advice, Profile},
    logic::problem::Problem,
    platform::storage::Store,
};

pub fn run() -> Result<(), Problem> {
    let home = tempfile::tempdir().expect("a temporary folder");
    director::direct(Store::at(home.path().into()), Director::measure)
}

impl Director {
    /// Each frame changes a flag, and so refreshes all that is in view.
    fn median_frame(&self) -> String {
        let frame = |_| self.order(|world| click(world, MouseButton::Right)).1;
        percentile(&mut (0..100).map(frame).collect::<Vec<_>>(), 0.5)
    }

    fn measure(&self) {
        self.deal(30, 16, 200);
        report("Frames in 10 s of a still board", self.frames_in(10));
        self.order(|world| click(world, MouseButton::Left));
        report("Frames in 10 s of a running clock", self.frames_in(10));

        self.order(|world| {
            world.resource_mut::<Profile>().change(&mut default(), |settings| settings.reduced_motion = Some(true))
        });
        self.deal(30, 16, 200);
        let images =
            |world: &mut World| world.query::<&Sprite>().iter(world).map(|it| it.image.id()).collect::<Vec<_>>();
        let (before, _) = self.order(move |world| (images(world), click(world, MouseButton::Left)).0);
        // This order runs as the next frame begins, before anything in it is drawn.
        report("A click changes the sprites in its own frame", self.order(images).0 != before);

        self.deal(31, 16, 0);
        let (small, cell) = (self.median_frame(), self.order(|world| on_board::<Viewport>(world).cell).0);
        self.deal(33, 21, 0);
        self.order(move |world| zoom_to(world, cell));
        let (filling, memory_before) = (self.median_frame(), memory("self", "VmRSS"));
        report("Frame: 31×16, fitted", small);
        report(&format!("Frame: 33×21, filling the window with {cell} px cells"), filling);

        report("Frame that creates the cells of 1000×1000", format!("{:.0?}", self.deal(1000, 1000, 1)));
        report("Bytes a cell, once dealt", format!("{:.0}", (memory("self", "VmRSS") - memory_before) / 1e6));
        report("Frame: 1000×1000, fitted", self.median_frame());
        self.order(move |world| zoom_to(world, cell));
        report(&format!("Frame: 1000×1000, at {cell} px"), self.median_frame());
        let flood = |_| {
            self.deal(1000, 1000, 1);
            self.order(|world| on_board::<Viewport>(world).zoom(0.0, None));
            let (_, length) = self.order(|world| click(world, MouseButton::Left));
            assert_eq!(self.order(|world| on_board::<Board>(world).phase()).0, Phase::Won);
            length
        };
        let mut floods: Vec<_> = (0..5).map(flood).collect();
        report("Frame that deals, floods, wins and draws 1000×1000", percentile(&mut floods, 0.5));
        report("Bytes a cell, after those floods", format!("{:.0}", (memory("self", "VmRSS") - memory_before) / 1e6));

        // With this many mines the flood leaves a few cells, so the game goes on and has odds to show.
        self.order(|world| director::press_key(world, "o"));
        let flood_with_odds = |_| {
            self.deal(1000, 1000, 10_000);
            self.order(|world| on_board::<Viewport>(world).zoom(0.0, None));
            let began = Instant::now();
            let (_, length) = self.order(|world| click(world, MouseButton::Left));
            let safe_left = self.order(|world| on_board::<Board>(world).game.safe_left()).0;
            assert!((1..10_000).contains(&safe_left));
            while !self.order(|world| world.resource::<Advice>().odds.is_some()).0 {}
            [length, began.elapsed()]
        };
        let floods: Vec<_> = (0..5).map(flood_with_odds).collect();
        let names = ["Frame that floods 1000×1000 with the odds on", "From that click to its odds"];
        for (index, what) in names.into_iter().enumerate() {
            report(what, percentile(&mut floods.iter().map(|flood| flood[index]).collect::<Vec<_>>(), 0.5));
        }
    }
}

fn zoom_to(world: &mut World, cell: f32) {
    let mut viewport = on_board::<Viewport>(world);
    let factor = (cell + 0.1) / viewport.cell;
    viewport.zoom(factor, None);
}
