//! What a frame costs while one feature is at work.

use dotori::art::Pixels;
use dotori::files::Embedded;
use dotori::prelude::*;
use dotori::{Color, InputEvent, Point, Rect, Shortcut, Size};

use crate::{Case, MESSAGES, frames, open, repeat, sprite_place, window, windows};

const HUDS: &[usize] = &[1000, 10_000];

pub const CASES: &[Case] = &[
    ("50 changes among so many widgets", HUDS, changes),
    ("the pointer moving over windows", HUDS, |size| {
        let wander = |n: usize| Point::new((n * 37 % 1920) as i32, (n * 11 % 1080) as i32);
        frames(open(&windows(size)), move |ui, n| ui.input(InputEvent::PointerMove(wander(n))))
    }),
    ("switching the language", HUDS, |size| {
        frames(open(&windows(size)), |ui, n| ui.set_language(["en", "ko"][n % 2]))
    }),
    ("resizing the screen, as a new scale does", HUDS, |size| {
        frames(open(&windows(size)), |ui, n| {
            ui.resize([Size::new(960, 540), Size::new(1920, 1080)][n % 2])
        })
    }),
    ("showing and hiding a window", HUDS, |size| {
        let ui = open(&format!(
            r#"{MESSAGES}<panel name="Big" anchor="fill">{}</panel>"#,
            repeat(size / 100, window)
        ));
        let big: Handle = ui.find("Big").expect("it is there");
        frames(ui, move |ui, n| ui.edit(big).set_visible(n % 2 == 1))
    }),
    ("making and removing a window", HUDS, |size| {
        let ui = open(&format!(
            r#"{MESSAGES}<component name="Big"><group>{}</group></component><group name="Desk"/>"#,
            repeat(size / 100, window)
        ));
        let (desk, mut made): (Handle, Handle) =
            (ui.find("Desk").expect("it is there"), Handle::default());
        frames(ui, move |ui, _| {
            ui.remove(made);
            made = ui.add_component(desk, "Big").expect("it is declared");
        })
    }),
    ("adding pins that all end in one frame", HUDS, |size| {
        let ui = open(
            r#"<component name="Hit"><pin lifetime="1"><label text="7"/></pin></component>
            <world name="World"/>"#,
        );
        let world: Handle = ui.find("World").expect("it is there");
        frames(ui, move |ui, _| {
            for _ in 0..size {
                ui.add_component(world, "Hit").expect("it is declared");
            }
        })
    }),
    ("raising each of so many windows", HUDS, |size| {
        let ui = open(&format!(r#"<group name="Desk">{}</group>"#, "<window/>".repeat(size)));
        let windows = ui.children(ui.find::<Group>("Desk").expect("it is there")).to_vec();
        frames(ui, move |ui, _| windows.iter().for_each(|window| ui.raise(*window)))
    }),
    ("new pixels for a picture among so many widgets", HUDS, |size| {
        frames(open(&(windows(size) + r#"<image src="game:emblem"/>"#)), |ui, n| {
            ui.register_pixels("emblem", Pixels::from_fn(16, 16, |_, _| [n as u8; 4]));
        })
    }),
    ("finding a widget by path, among so many", &[100, 100_000], |size| {
        let ui = open(&repeat(size, |n| format!(r#"<group name="Box{n}"/>"#)));
        Box::new(move |_| assert!(ui.find::<Group>("Box99").is_ok()))
    }),
    ("filling a grid with so many slots in sight", &[100, 1000], grid),
    ("scrolling a list", &[1000, 100_000], |size| {
        list(size, |ui, _, n| ui.input(InputEvent::Wheel(if n % 400 < 200 { 1.0 } else { -1.0 })))
    }),
    ("jumping in a list", &[1000, 100_000], |size| {
        list(size, |ui, (list, size), n| ui.edit(list).scroll_to(n * 7919 % size))
    }),
    ("resizing a chat log of so many messages", &[100, 10_000], chat),
    ("a key in a field of so many characters", &[100, 10_000], typing),
    ("pasting so many bytes into a field", &[10_000, 1_000_000], paste),
    ("a label given so many bytes of combining marks", &[10_000, 1_000_000], |size| {
        let ui = open(r#"<label name="Said" width="200" wrap="word"/>"#);
        let label: Handle<Label> = ui.find("Said").expect("it is there");
        let texts = ["\u{301}", "\u{302}"].map(|mark| mark.repeat(size / 2));
        frames(ui, move |ui, n| ui.edit(label).set_text(&texts[n % 2]))
    }),
    ("syllables never seen before", &[300, 3000], |size| {
        let text: String = ('가'..).take(size).collect();
        Box::new(move |_| drop(open(&format!(r#"<label wrap="char" text="{text}"/>"#))))
    }),
    ("moving name tags and damage numbers", &[50, 500, 5000], pins),
    ("running tweens", &[100, 1000, 10_000], |size| tweens(size, false)),
    ("starting tweens over", &[100, 1000, 10_000], |size| tweens(size, true)),
    ("dyed and lit sprites", &[100, 1000], sprites),
];

fn changes(widgets: usize) -> Box<dyn FnMut(usize)> {
    let ui = open(&windows(widgets));
    let number =
        |n: usize| ui.find(&format!("Window{}/Row{}/Number", n / 24, n % 24)).expect("it is there");
    let numbers: Vec<Handle<Label>> = (0..50).map(number).collect();
    frames(ui, move |ui, n| {
        for (label, index) in numbers.iter().zip(0..) {
            ui.edit(*label).set_text(format_args!("{}", (n + index) * 37 % 10_000));
        }
    })
}

#[derive(Bind)]
#[bind(layout = "src/bin/features/list.xml", component = "Row")]
struct Row {
    #[bind("Name")]
    name: Handle<Label>,
}

/// A list, and how many items it has.
type Listed = (Handle<List<Row>>, usize);

fn list(count: usize, play: fn(&mut Ui, Listed, usize)) -> Box<dyn FnMut(usize)> {
    let mut ui = Ui::new(Embedded::default().with("list.xml", &include_bytes!("list.xml")[..]));
    ui.open_layout("list.xml").expect("the layout is right");
    ui.input(InputEvent::PointerMove(Point::new(20, 20)));
    let list = ui.find("List").expect("it is there");
    let items: Vec<_> = (0..count).map(|n| format!("{n}번째 {}", "물건 ".repeat(n % 17))).collect();
    frames(ui, move |ui, n| {
        play(ui, (list, count), n);
        ui.fill(list, &items, |ui, row, item| ui.edit(row.name).set_text(item))
            .expect("the rows bind");
    })
}

fn grid(slots: usize) -> Box<dyn FnMut(usize)> {
    let ui = open(
        r#"<component name="Row"><group height="16"><label name="Name"/></group></component>
        <list name="List" anchor="fill" flow="grid" columns="40"/>"#,
    );
    let list: Handle<List<Row>> = ui.find("List").expect("it is there");
    frames(ui, move |ui, _| {
        ui.fill_indexed(list, slots, |ui, row, _| ui.edit(row.name).set_text("9"))
            .expect("the rows bind");
    })
}

fn chat(messages: usize) -> Box<dyn FnMut(usize)> {
    let mut ui = open(r#"<chat name="Chat" history="10000"/>"#);
    let chat: Handle<Chat> = ui.find("Chat").expect("it is there");
    (0..messages).for_each(|n| {
        ui.edit(chat).push("all", format!("용사{n}: {}", "파티원 구합니다 ".repeat(n % 9)))
    });
    frames(ui, move |ui, n| ui.edit(chat).set_size(Size::new(300 + (n % 200) as i32, 300)))
}

fn typing(characters: usize) -> Box<dyn FnMut(usize)> {
    let mut ui = open(&format!(
        r#"<input name="Field" lines="8" width="400" text="{}"/>"#,
        "다람쥐 헌 쳇바퀴 ".repeat(characters / 10)
    ));
    let field: Handle<Input> = ui.find("Field").expect("it is there");
    ui.focus(field);
    let keys = ["a", "backspace"].map(press);
    frames(ui, move |ui, n| ui.input(keys[n % 2]))
}

fn paste(bytes: usize) -> Box<dyn FnMut(usize)> {
    let mut ui = open(r#"<input name="Field"/>"#);
    let field: Handle<Input> = ui.find("Field").expect("it is there");
    ui.focus(field);
    ui.clipboard().write(&"다람쥐 ".repeat(bytes / 10));
    let keys = ["ctrl+a", "ctrl+v"].map(press);
    frames(ui, move |ui, _| keys.into_iter().for_each(|key| ui.input(key)))
}

fn press(shortcut: &str) -> InputEvent {
    InputEvent::KeyDown(shortcut.parse::<Shortcut>().expect("it is a key").into())
}

fn pins(count: usize) -> Box<dyn FnMut(usize)> {
    let pin = |n| {
        format!(
            r##"<pin name="Pin{n}"><label anchor="bottom" outline="#000" text="{}"/></pin>"##,
            if n % 2 == 0 { "다람쥐" } else { "1234" }
        )
    };
    let ui = open(&format!(r#"<world name="World">{}</world>"#, repeat(count, pin)));
    let pins: Vec<Handle<Pin>> =
        ui.find_all(ui.find::<World>("World").expect("it is there"), "*").expect("they are there");
    frames(ui, move |ui, n| {
        for (pin, index) in pins.iter().zip(0..) {
            ui.edit(*pin)
                .set_point([((index * 97 + n) % 1900) as f32, ((index * 53 + n) % 1000) as f32]);
        }
    })
}

fn tweens(count: usize, start_over: bool) -> Box<dyn FnMut(usize)> {
    let square = |n| {
        format!(
            r##"<group name="Square{n}" x="{}" y="{}" width="8" height="8" fill="#f80"/>"##,
            n % 100 * 12,
            n / 100 * 10
        )
    };
    let ui = open(&repeat(count, square));
    let tween = |n: usize| {
        let millis = 300 + n as u32 % 700;
        let tween = match n % 3 {
            0 => Tween::to(Style::X, 900, millis, Ease::SineInOut),
            1 => Tween::to(Style::FILL, Color::hex(0x2080ff), millis, Ease::QuadOut),
            _ => Tween::to(Style::SCALE, 2.0, millis, Ease::BackOut).with(Tween::to(
                Style::OPACITY,
                0.2,
                millis,
                Ease::Linear,
            )),
        };
        let square: Handle = ui.find(&format!("Square{n}")).expect("it is there");
        (square, tween.yoyo().forever())
    };
    let tweens: Vec<_> = (0..count).map(tween).collect();
    frames(ui, move |ui, n| {
        for (square, tween) in tweens.iter().filter(|_| start_over || n == 0) {
            ui.animate(*square, tween.clone());
        }
    })
}

fn sprites(count: usize) -> Box<dyn FnMut(usize)> {
    let sprite = |n| {
        let (Rect { x, y, .. }, color) = (sprite_place(n), n * 4099);
        format!(
            r##"<sprite name="Hero{n}" x="{x}" y="{y}" src="hero.json" dye="1:#{color:06x},#fff"><light direction="1 1 1"/></sprite>"##
        )
    };
    let ui = open(&repeat(count, sprite));
    let first: Handle<Sprite> = ui.find("Hero0").expect("it is there");
    frames(ui, move |ui, n| ui.edit(first).set(Sprite::FLIP, n % 2 == 0))
}
