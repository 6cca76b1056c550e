//! Writes the scenes as the files that a designer would.

use dotori::art::Pixels;
use serde_json::json;

use crate::scene::{
    CHAT_VIEW, CONTENT_OFFSET, INPUT_TEXT_OFFSET, Item, LABEL_HEIGHT, RADIUS, Rect,
    SLOT_COUNT_OFFSET, SLOT_ICON_OFFSET, Scene, TITLE_OFFSET, Widget, Window, color, icons,
};

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The icons as a PNG and its JSON sheet.
pub fn icon_sheet() -> [Vec<u8>; 2] {
    let side = icons::SHEET_SIZE as u32;
    let pixels = Pixels::new(side, side, icons::sheet().to_vec()).expect("the sheet is square");
    let frame = |icon: Rect| json!({ "filename": icon_name(icon), "frame": { "x": icon.x, "y": icon.y, "w": icon.width, "h": icon.height } });
    [
        pixels.to_png(),
        json!({ "frames": Vec::from_iter(icons::all().map(frame)) }).to_string().into_bytes(),
    ]
}

fn icon_name(icon: Rect) -> String {
    format!("at-{}-{}", icon.x, icon.y)
}

pub fn layout(scene: Scene) -> String {
    let [panel, well, button, bar] =
        [color::PANEL, color::WELL, color::BUTTON, color::BAR].map(hex);
    let (square, indent) = (r#"radius="0" border="0""#, INPUT_TEXT_OFFSET[0]);
    let hud_styles = match scene.has_icons() {
        true => format!(
            r#"  <style for="gauge" fill="{well}" {square} padding="0" bar-fill="{bar}" bar-radius="0" trail-fill="none"/>
  <style name="slot" fill="{well}"/>
"#
        ),
        false => String::new(),
    };
    let windows =
        scene.windows().iter().enumerate().map(|(index, each)| window(scene, index, each));
    format!(
        r##"<layout color="#fff">
  <style for="panel" fill="{panel}" radius="{RADIUS}" border="0"/>
  <style for="label" height="{LABEL_HEIGHT}" valign="bottom"/>
  <style for="button" fill="{button}" {square} padding="0 0 2"/>
  <style for="input" fill="{well}" {square} padding="0 {indent} 2"/>
{hud_styles}{}</layout>"##,
        String::from_iter(windows)
    )
}

fn at(Rect { x, y, .. }: Rect) -> String {
    format!(r#"x="{x}" y="{y}""#)
}

fn size(Rect { width, height, .. }: Rect) -> String {
    format!(r#"width="{width}" height="{height}""#)
}

fn window(scene: Scene, index: usize, window: &Window) -> String {
    let ([title_x, title_y], [x, y], spacing) = (TITLE_OFFSET, CONTENT_OFFSET, window.spacing);
    let flowing =
        |items: &[Item]| String::from_iter(items.iter().map(|item| widget(scene, item, "")));
    let content = match scene {
        Scene::Chat => {
            let view = CHAT_VIEW.moved([-window.rect.x, -window.rect.y]);
            // The scroll bar's room lies outside the view.
            let view = Rect { width: view.width + 10, ..view };
            format!(
                r#"<chat name="Chat" {} {} fill="none" padding="0" history="10000" track-fill="none" thumb-fill="none"/>"#,
                at(view),
                size(view)
            )
        }
        Scene::Reflow if matches!(window.rows[0][0].widget, Widget::Slot { .. }) => {
            let (columns, gap) = (window.rows[0].len(), spacing.item_gap);
            let slots = String::from_iter(window.rows.iter().map(|row| flowing(row)));
            format!(
                r#"<group x="{x}" y="{y}" flow="grid" columns="{columns}" gap="{gap}">{slots}</group>"#
            )
        }
        Scene::Reflow => {
            let (height, gap) = (spacing.row_height, spacing.item_gap);
            let row = |row: &Vec<Item>| {
                format!(
                    r#"<group flow="row" height="{height}" gap="{gap}" align-items="center">{}</group>"#,
                    flowing(row)
                )
            };
            format!(
                r#"<group x="{x}" y="{y}" flow="column" gap="{}">{}</group>"#,
                spacing.row_gap,
                String::from_iter(window.rows.iter().map(row))
            )
        }
        _ => window.items().map(|item| widget(scene, item, &at(item.rect))).collect(),
    };
    let (place, size, title) = (at(window.rect), size(window.rect), window.title);
    format!(
        "<panel name=\"Window{index}\" {place} {size}><label x=\"{title_x}\" y=\"{title_y}\" text=\"{title}\"/>\n{content}</panel>\n"
    )
}

fn widget(scene: Scene, item: &Item, place: &str) -> String {
    let size = size(item.rect);
    let width = if scene == Scene::Reflow {
        String::new()
    } else {
        format!(r#"width="{}""#, item.rect.width)
    };
    match &item.widget {
        Widget::Label(text) => format!("<label {place} {width} text=\"{text}\"/>\n"),
        Widget::Number(index) => format!(
            "<label name=\"Number{index}\" {place} {width} text=\"{}\"/>\n",
            scene.number(*index, 0)
        ),
        Widget::Button(text) => format!("<button {place} {size} text=\"{text}\"/>\n"),
        Widget::Input(text) => format!("<input {place} {size} text=\"{text}\"/>\n"),
        Widget::Icon(icon) => format!("<image {place} src=\"icons.json#{}\"/>\n", icon_name(*icon)),
        Widget::Slot { icon, count } => {
            let ([icon_x, icon_y], [count_x, count_y], icon) =
                (SLOT_ICON_OFFSET, SLOT_COUNT_OFFSET, icon_name(*icon));
            format!(
                "<group class=\"slot\" {place} {size}><image x=\"{icon_x}\" y=\"{icon_y}\" src=\"icons.json#{icon}\"/>\
                 <label x=\"{count_x}\" y=\"{count_y}\" text=\"{count}\"/></group>\n"
            )
        }
        Widget::Bar(percent) => {
            format!("<gauge {place} {size} value=\"{percent}\" max=\"100\"/>\n")
        }
        Widget::Gauge(index) => format!(
            "<gauge name=\"Gauge{index}\" {place} {size} value=\"{}\" max=\"100\"/>\n",
            scene.gauge(*index, 0)
        ),
    }
}
