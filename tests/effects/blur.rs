//! Backdrop blur, against a true Gaussian.

use dotori::Harness;
use dotori::art::Pixels;

use crate::check::*;
use crate::support::{Probe, open, open_with, png};

const SCREEN: [i32; 4] = [0, 0, 144, 108];

/// `body` over random black and white blocks of 12 pixels.
fn over_blocks(body: &str, mask: Option<Vec<u8>>) -> Harness {
    let block = |x: u32, y: u32| fastrand::Rng::with_seed((x / 12 * 99 + y / 12).into()).bool();
    let blocks = png(240, 240, |x, y| if block(x, y) { [255; 4] } else { [0, 0, 0, 255] });
    let files: Vec<_> =
        mask.map(|mask| ("mask.png", mask)).into_iter().chain([("blocks.png", blocks)]).collect();
    open_with(&format!(r#"<image src="blocks.png"/>{body}"#), &files)
}

fn shot(ui: &mut Harness) -> Pixels {
    ui.shot(SCREEN[2], SCREEN[3])
}

/// The red channel under a true Gaussian, with the edges clamped.
fn gaussian(picture: &Pixels, sigma: f64) -> impl Fn(u32, u32) -> f64 + use<> {
    let (width, height) = (picture.width() as i32, picture.height() as i32);
    let reach = (sigma * 3.5).ceil() as i32;
    let weights: Vec<_> =
        (-reach..=reach).map(|step| (-(f64::from(step) / sigma).powi(2) / 2.0).exp()).collect();
    let total: f64 = weights.iter().sum();
    let mut plane: Vec<_> = picture.rgba().iter().map(|pixel| f64::from(pixel[0])).collect();
    for (length, stride) in [(width, 1), (height, width)] {
        let blurred = (0..width * height).map(|index| {
            let (at, mut sum, mut tap) = (index / stride % length, 0.0, 0);
            while tap <= 2 * reach {
                let other = (at + tap - reach).clamp(0, length - 1);
                sum += weights[tap as usize] * plane[(index + (other - at) * stride) as usize];
                tap += 1;
            }
            sum / total
        });
        plane = blurred.collect();
    }
    move |x, y| plane[(y * width as u32 + x) as usize]
}

/// The peak signal-to-noise ratio inside `rect`.
fn decibels(picture: &Pixels, rect: [i32; 4], expected: impl Fn(u32, u32) -> f64) -> f64 {
    let errors = places(picture).filter(|&(x, y)| is_inside(rect, 0, x, y));
    let errors: Vec<_> =
        errors.map(|(x, y)| f64::from(picture.at(x, y)[0]) - expected(x, y)).collect();
    let mean = errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64;
    10.0 * (255.0 * 255.0 / mean).log10()
}

#[test]
fn the_spread_of_an_edge_is_within_15_percent_of_sigma() {
    for (across, side) in
        [(true, r#"width="201" height="100%""#), (false, r#"width="100%" height="201""#)]
    {
        let mut ui =
            open(&format!(r##"<group {side} fill="#fff"/><group name="Glass" anchor="fill"/>"##));
        for scale in 1..=3 {
            for sigma in [0.5, 1.0, 1.5, 2.0, 3.0, 3.5, 4.0, 6.0, 7.0, 9.0, 13.0, 20.0, 32.0, 48.0]
            {
                ui.set_scale(Some(scale));
                set(&mut ui, "Glass", "blur", sigma);
                let picture = if across { ui.shot(402, 4) } else { ui.shot(4, 402) };
                let level =
                    |at| f64::from(if across { picture.at(at, 1) } else { picture.at(1, at) }[0]);
                // The slope of a blurred edge is the kernel.
                let moment = |power| {
                    let terms = (1..402 * scale).map(|at| {
                        (level(at - 1) - level(at))
                            * (f64::from(at) / f64::from(scale) - 201.0).powi(power)
                    });
                    terms.sum::<f64>() / 255.0
                };
                let (shift, found) = (moment(1), moment(2).sqrt());
                assert!((found / sigma - 1.0).abs() <= 0.15, "σ {sigma} × {scale} gave {found}");
                assert!(shift.abs() <= 0.1 + sigma / 20.0, "σ {sigma} × {scale} moved it {shift}");
            }
        }
    }
}

#[test]
fn it_is_38_decibels_from_a_true_gaussian_right_up_to_the_screens_edges() {
    let mut ui = over_blocks(r#"<group name="Glass" anchor="fill"/>"#, None);
    let cases = [1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0].map(|sigma| (sigma, 1));
    for (sigma, scale) in cases.into_iter().chain([(2.0, 2), (6.0, 2), (4.0, 3)]) {
        ui.set_scale(Some(scale));
        set(&mut ui, "Glass", "blur", 0);
        let expected = gaussian(&shot(&mut ui), sigma * f64::from(scale));
        set(&mut ui, "Glass", "blur", sigma);
        let score = decibels(&shot(&mut ui), SCREEN.map(|side| side * scale as i32), expected);
        assert!(score >= 38.0, "σ {sigma} at scale {scale} scores {score:.1} dB");
    }
}

#[test]
fn pixels_outside_a_rounded_blur_do_not_change() {
    let sharp = shot(&mut over_blocks("", None));
    let body = r#"<group x="31" y="23" width="77" height="59" radius="20" blur="5"/>"#;
    let (picture, soft) = (shot(&mut over_blocks(body, None)), gaussian(&sharp, 5.0));
    let inside = |x, y| is_inside([31, 23, 77, 59], 20, x, y);
    assert!(places(&sharp).all(|(x, y)| inside(x, y) || picture.at(x, y) == sharp.at(x, y)));
    let expected = |x, y| if inside(x, y) { soft(x, y) } else { rgb(sharp.at(x, y))[0] };
    assert!(decibels(&picture, [31, 23, 77, 59], expected) >= 38.0);
}

#[test]
fn the_mask_and_the_opacity_mix_it_in_once() {
    let sharp = shot(&mut over_blocks("", None));
    let soft = shot(&mut over_blocks(r#"<group anchor="fill" blur="4"/>"#, None));
    let level = |x: u32| (x * 51) as u8;
    let by_alpha = png(6, 1, |x, _| [0, 0, 0, level(x)]);
    let by_brightness = png(6, 1, |x, _| [level(x), level(x), level(x), 255]);
    for (mask, opacity) in [(by_alpha.clone(), 1.0), (by_brightness, 1.0), (by_alpha, 0.5)] {
        let body =
            format!(r#"<group anchor="fill" blur="4" mask="mask.png" opacity="{opacity}"/>"#);
        assert_pixels("masked", &shot(&mut over_blocks(&body, Some(mask))), 2.0, |x, y| {
            mix(rgb(sharp.at(x, y)), rgb(soft.at(x, y)), f64::from(x / 24) / 5.0 * opacity)
        });
    }
}

#[test]
fn a_mask_is_sliced_like_a_skin_and_the_look_goes_on_top() {
    let soft = shot(&mut over_blocks(r#"<group anchor="fill" blur="4"/>"#, None));
    let sharp = shot(&mut over_blocks("", None));
    let mask = png(9, 9, |x, y| [if is_inside([3, 3, 3, 3], 0, x, y) { 255 } else { 0 }; 4]);
    let body = r##"<group anchor="fill" blur="4" mask="mask.png" slice="3" fill="#ff000033"/>"##;
    assert_pixels("sliced", &shot(&mut over_blocks(body, Some(mask))), 1.5, |x, y| {
        let behind = if is_inside([3, 3, 138, 102], 0, x, y) { &soft } else { &sharp };
        mix(rgb(behind.at(x, y)), RED, 0.2)
    });
}

#[test]
fn red_stays_on_top_and_no_edge_darkens() {
    let mut ui = open(
        r##"<group anchor="fill" fill="#00f"/><group width="100%" height="50%" fill="#f00"/>
        <group anchor="fill" margin="-30" blur="8"/>"##,
    );
    let picture = ui.shot(101, 203);
    for x in 0..101 {
        assert_eq!([picture.at(x, 0), picture.at(x, 202)].map(rgb), [RED, BLUE]);
    }
    assert!(picture.rgba().iter().all(|&[red, _, blue, _]| red.abs_diff(255 - blue) <= 2));
    assert!((100..156).contains(&picture.at(50, 101)[0]));
}

#[test]
fn a_blurred_popup_blurs_the_one_beneath_it() {
    let mut ui = over_blocks(
        r##"<popup name="Under" x="9" y="9" width="80" height="70" blur="3" fill="#ff000060"/>
        <popup name="Over" x="50" y="40" width="70" height="60" blur="5" fill="none" border="0"
               radius="0" dim="none"/>"##,
        None,
    );
    ui.steps("open Under\nwait 600");
    let expected = gaussian(&shot(&mut ui), 5.0);
    ui.steps("open Over\nwait 600");
    assert!(decibels(&shot(&mut ui), [50, 40, 70, 60], expected) >= 38.0);
}

#[test]
fn it_follows_a_tween_of_place_scale_and_opacity() {
    let mut ui = over_blocks(
        r#"<animation name="in"><from shift-x="40" scale="0" opacity="0" duration="400" ease="linear"/></animation>
        <popup name="Glass" x="20" y="20" width="80" height="60" blur="6" fill="none" border="0"
               radius="0" dim="none" open-animation="in"/>"#,
        None,
    );
    let sharp = shot(&mut ui);
    ui.steps("open Glass");
    pass(&mut ui, 200);
    // At half its size, σ is halved with everything else.
    let (picture, rect, soft) = (shot(&mut ui), [60, 35, 40, 30], gaussian(&sharp, 3.0));
    assert!(
        places(&sharp).all(|(x, y)| is_inside(rect, 0, x, y) || picture.at(x, y) == sharp.at(x, y))
    );
    assert!(decibels(&picture, rect, |x, y| (soft(x, y) + rgb(sharp.at(x, y))[0]) / 2.0) >= 38.0);
}

#[test]
fn it_is_right_after_any_resize() {
    let body = r#"<group anchor="center" width="60%" height="70%" blur="7"/>"#;
    let mut ui = over_blocks(body, None);
    for (width, height) in [(144, 108), (233, 61), (1, 1), (40, 199), (144, 108)] {
        assert_same(
            "resized",
            &ui.shot(width, height),
            &over_blocks(body, None).shot(width, height),
        );
    }
}

#[test]
fn a_clip_cuts_it() {
    let sharp = shot(&mut over_blocks("", None));
    let body = r#"<group x="30" y="30" width="40" height="20" clip="true">
      <group x="-30" y="-30" width="144" height="108" blur="4"/></group>"#;
    let (picture, rect) = (shot(&mut over_blocks(body, None)), [30, 30, 40, 20]);
    assert!(
        places(&sharp).all(|(x, y)| is_inside(rect, 0, x, y) || picture.at(x, y) == sharp.at(x, y))
    );
    assert!(decibels(&picture, rect, gaussian(&sharp, 4.0)) >= 38.0);
}
