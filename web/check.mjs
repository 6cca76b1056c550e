// Takes the same steps in the gallery's native build and in its web build, and compares the pictures.
// Usage: node check.mjs NATIVE_GALLERY SITE_FOLDER CHROMIUM

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";

const [gallery, site, executablePath] = process.argv.slice(2);

// After each step, the browser has to come to the picture that the native build shows.
const STEPS = [
  { click: "Gallery/Tabs/Popups" },
  { click: "Gallery/Popups/Prompt" },
  { hangul: "Rhak ekfkawnl" },
];
const TYPED = "꼬마 다람쥐";
// The caret blinks, so the native build gives a picture of each phase.
const CARET = ["on", "off"];
// Two GL drivers round a blur differently. A wrong pixel of text is off by far more.
const TOLERANCE = 12;
const PATIENCE_MS = 120_000;

const treeBefore = (index) => JSON.parse(readFileSync(`tree-${index}.json`)).widgets;

function playNatively() {
  const lines = STEPS.flatMap(({ click, hangul }, index) => [
    `tree tree-${index}.json`,
    ...(click ? [`click ${click}`] : ["key hangul", `keys ${hangul}`]),
    ...CARET.flatMap((caret) => ["wait 400", `shot native-${index}-${caret}.png`]),
  ]);
  writeFileSync("steps.txt", [...lines, `tree tree-${STEPS.length}.json`].join("\n"));
  execFileSync(gallery, ["--play", "steps.txt"], { stdio: "inherit" });
  const { text, preedit } = treeBefore(STEPS.length)["Prompt/Field"];
  assert.equal(text + preedit, TYPED);
}

async function take({ click, hangul }, index, page) {
  if (click) {
    const [x, y, width, height] = treeBefore(index)[click].rect;
    return page.mouse.click(x + width / 2, y + height / 2);
  }
  await page.keyboard.press("AltRight");
  for (const key of hangul) {
    await (/[A-Z]/.test(key) ? pressCapital(key, page) : page.keyboard.press(key));
  }
}

// A browser may draw a frame between a key and its character, and Shift has to outlast that.
async function pressCapital(key, page) {
  const session = await page.context().newCDPSession(page);
  const SHIFT = 8;
  for (const type of ["rawKeyDown", "char", "keyUp"]) {
    const text = type === "char" ? key : "";
    await session.send("Input.dispatchKeyEvent", { type, key, text, code: `Key${key}`, modifiers: SHIFT });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

function differingPixels(one, other) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    const differs = (channel) => Math.abs(one.data[at + channel] - other.data[at + channel]) > TOLERANCE;
    count += [0, 1, 2, 3].some(differs);
  }
  return count;
}

// Reads the canvas just after the game has drawn. A busy Chromium's screenshots can come out blank.
async function nextPicture(page) {
  const url = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return document.querySelector("canvas").toDataURL();
  });
  return Buffer.from(url.split(",")[1], "base64");
}

// Popups take time to open, so it keeps looking until the pictures agree.
async function awaitPicture(index, page) {
  const natives = CARET.map((caret) => PNG.sync.read(readFileSync(`native-${index}-${caret}.png`)));
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const png = await nextPicture(page);
    writeFileSync(`web-${index}.png`, png);
    const web = PNG.sync.read(png);
    const count = Math.min(...natives.map((native) => differingPixels(native, web)));
    if (count === 0) return;
    assert(Date.now() < deadline, `web-${index}.png and native-${index}-*.png differ in ${count} pixels`);
  }
}

playNatively();
const server = createServer(sirv(site)).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({
  executablePath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
const complaints = [];
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" || /INVALID_|No .* function/.test(message.text())) {
      complaints.push(message.text());
    }
  });
  page.setDefaultTimeout(PATIENCE_MS);
  const start = async () => {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    // gl.js sets this once it has asked for a second frame.
    await page.waitForFunction("animation_frame_timeout !== undefined");
  };

  // The other pages move, so they only have to draw without a complaint from WebGL.
  await start();
  for (const tab of Object.keys(treeBefore(0)).filter((path) => path.startsWith("Gallery/Tabs/"))) {
    await take({ click: tab }, 0, page);
    writeFileSync(`web-${tab.split("/").pop()}.png`, await nextPicture(page));
  }

  await start();
  for (const [index, step] of STEPS.entries()) {
    await take(step, index, page);
    await awaitPicture(index, page);
    console.log(`${JSON.stringify(step)}: the pictures agree`);
  }
} finally {
  complaints.forEach((complaint) => console.error(`The page says: ${complaint}`));
  await browser.close();
  server.close();
}
assert.equal(complaints.length, 0);
