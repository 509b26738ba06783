import assert from "node:assert/strict";
import { test } from "node:test";

import { audit } from "../support/chromium";
import { eventually } from "../support/programs";
import { Classroom, type Device, laptop, phone, type Room } from "./classroom";
import type { PupilTab } from "./pupil_tab";

const classroom = Classroom.forThisFile();

const choice = "[plain]Is <b>this</b> a mammal? {=Whale ~Frog ~Shark}\n";
const typed = "A baby cat is called a {=kitten}.\n";

async function roomWith(gift: string): Promise<Room> {
  const bank = await classroom.api<{ id: string }>("POST", "banks?filename=one.gift", gift);
  const room = await classroom.openRoom({ bank: bank.id });
  await classroom.control(room, "start");
  return room;
}

async function atQuestion(gift: string, device: Device): Promise<[PupilTab, Room]> {
  const room = await roomWith(gift);
  return [await classroom.open(`/join/${room.code}?name=Mia`, device), room];
}

function recorded(room: Room, answers: string[]): Promise<void> {
  return eventually(async () => {
    const attempts = await classroom.api<{ answer: string }[]>("GET", `rooms/${room.id}/attempts`);
    assert.deepEqual(
      attempts.map(({ answer }) => answer),
      answers,
    );
  });
}

test("a tap puts a real input in focus, which asks for the right keyboard", async () => {
  const room = await classroom.openRoom();
  const tab = await classroom.open("/", phone);
  await tab.tap("join");
  await tab.page.evaluate(() => {
    addEventListener("click", () => {
      document.body.dataset.focusedInTap = document.activeElement?.getAttribute("data-id") ?? "";
    });
  });

  await tab.fill("name", "Õie 😀");
  assert.equal(await tab.page.locator("body").getAttribute("data-focused-in-tap"), "name");
  await tab.fill("code", room.code);

  assert.equal(await tab.element("code").getAttribute("inputmode"), "numeric");
  assert.equal(await tab.element("name").getAttribute("inputmode"), "text");
  await tab.screenshot("join-phone");
  await audit(tab.page, "the join form");
  await tab.tap("submit");
  await tab.widget("hello", ({ label }) => label.includes("Õie 😀"));
});

test("a typed answer gets no suggestions, and stays above the tablet's keyboard", async () => {
  const [tab, room] = await atQuestion(typed, phone);
  const box = tab.element("typed-answer");
  assert.equal((await tab.widget("typed-answer")).focused, false, "The keyboard came unasked.");
  for (const help of ["autocomplete", "autocorrect", "autocapitalize"]) {
    assert.equal(await box.getAttribute(help), "off");
  }
  assert.equal(await box.getAttribute("spellcheck"), "false");

  await tab.fill("typed-answer", "kitten");
  // Headless Chromium has no such keyboard, so the test shrinks the view as one does.
  await tab.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 150 });
    visualViewport?.dispatchEvent(new Event("resize"));
  });

  await tab.widget("typed-answer", ({ y, height }) => y >= 0 && y + height <= 150);
  await tab.press("Enter");
  await recorded(room, ["kitten"]);
});

test("the keyboard alone joins a room and answers, however fast it types", async () => {
  const room = await roomWith(choice);
  const tab = await classroom.open("/", laptop);
  const focusedLabel = async () => (await tab.widgets()).find(({ focused }) => focused)?.label;
  const tabTo = (label: RegExp) =>
    eventually(async () => {
      await tab.press("Tab");
      // The client takes the key in one frame, and the page shows the focus by the next.
      await tab.animate(300);
      assert.match((await focusedLabel()) ?? "", label);
    });

  await tabTo(/^Join/);
  await tab.press("Enter");
  await tab.widget("code", ({ focused }) => focused);
  await tab.page.keyboard.type(`${room.code}\nMa`);
  await tab.press("ArrowLeft");
  await tab.page.keyboard.type("i\n");
  await tab.widget("question");
  await tabTo(/^Frog/);
  await tab.press("Space");
  await recorded(room, ["Frog"]);
  await tabTo(/^Whale/);
  await tab.press("Enter");

  await recorded(room, ["Frog", "Whale"]);
  const { pupils } = await classroom.api<{ pupils: { name: string }[] }>("GET", `rooms/${room.id}`);
  assert.equal(pupils[0]?.name, "Mia");
});

test("a gamepad alone answers, once the browser stops refusing it", async () => {
  const [tab, room] = await atQuestion(choice, laptop);
  const hold = (button?: number) =>
    tab.page.evaluate(async (held) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
      const pad = { connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [null, pad as unknown as Gamepad];
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 150)));
    }, button);
  const [south, rightShoulder, down] = [0, 5, 13];
  await tab.page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException("Not here.", "SecurityError");
    };
  });
  await tab.widget("board-1", ({ enabled }) => enabled);

  await hold(down);
  await eventually(async () => {
    await hold(rightShoulder);
    await hold();
    assert.match((await tab.widgets()).find(({ focused }) => focused)?.label ?? "", /^Whale/);
  });
  await hold(south);

  await recorded(room, ["Whale"]);
});

test("a screen reader reads a question as text, and answers it through the mirror", async () => {
  const [tab, room] = await atQuestion(choice, laptop);
  const board = (name: string) => tab.page.getByRole("button", { name, disabled: false });
  await tab.widget("question", ({ label }) => label === "Is <b>this</b> a mammal?");
  assert.equal(await tab.page.locator("b").count(), 0);
  await audit(tab.page, "a question");
  const whale = await board("Whale").elementHandle();

  await board("Frog").dispatchEvent("click");
  await recorded(room, ["Frog"]);
  await board("Whale").waitFor();
  assert.ok(await whale?.evaluate((button) => button.isConnected), "The board was replaced.");
  await board("Whale").dispatchEvent("click");

  await tab.page.locator("#announcer p").first().waitFor({ state: "attached" });
  await recorded(room, ["Frog", "Whale"]);
});

test("every kind of control works through the mirror, and each press acts once", async () => {
  const tab = await classroom.open("/", laptop);
  await audit(tab.page, "the title screen");
  await tab.page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
  const dialog = tab.page.getByRole("dialog", { name: "Settings" });
  const size = async () => parseInt((await tab.widget("text-size")).label);

  await tab.tap("text-larger");
  const step = (await size()) - 100;
  await tab.element("text-larger").evaluate((button: HTMLElement) => {
    const { x, y } = button.getBoundingClientRect();
    for (const type of ["pointerdown", "pointerup", "click"]) {
      const at = { clientX: x + 20, clientY: y + 20 };
      button.dispatchEvent(new PointerEvent(type, { bubbles: true, ...at }));
    }
  });
  await tab.element("text-larger").focus();
  await tab.press("Space");
  assert.ok(step > 0);
  assert.equal(await size(), 100 + 3 * step);

  await dialog.getByRole("slider", { name: "Music" }).fill("2");
  await tab.widget("music", ({ value }) => parseInt(value) === 20);
  await tab.element("reduced-motion").dispatchEvent("click");
  await dialog.getByRole("checkbox", { name: "Less movement", checked: true }).waitFor();
  await audit(tab.page, "the settings");
  await dialog.getByRole("radio", { name: "Eesti" }).dispatchEvent("click");
  await tab.page.locator("html[lang=et]").waitFor();
});

test("the mouse's main button is let go, though another is still held", async () => {
  const tab = await classroom.open("/", laptop);
  const { mouse } = tab.page;
  await tab.tap("open-settings");
  await tab.tap("text-larger");
  const before = await tab.widget("text-size", ({ label }) => parseInt(label) > 100);
  await tab.animate(300);
  const { x, y, width, height } = await tab.widget("text-larger");

  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.down({ button: "right" });
  await mouse.up();

  await tab.widget("text-size", ({ label }) => parseInt(label) > parseInt(before.label));
});

test("Estonian is read by the device's Finnish voice, never one from another site", async () => {
  const room = await roomWith(choice);
  const tab = await classroom.newTab(laptop);
  // Debian's Chromium has no voices.
  await tab.page.addInitScript(() => {
    const voices = [
      { name: "remote", lang: "et-EE", localService: false, default: true },
      { name: "Filipino", lang: "fil-PH", localService: true, default: false },
      { name: "Finnish", lang: "fi-FI", localService: true, default: false },
    ];
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
    speechSynthesis.getVoices = () => voices as SpeechSynthesisVoice[];
    speechSynthesis.speak = ({ voice, text }) => {
      document.body.dataset.said ??= `${voice?.name ?? ""}: ${text}`;
    };
  });
  await tab.visit(`/join/${room.code}?name=Mia&lang=et`);

  await tab.tap("read-aloud");

  const said = await tab.page.locator("body[data-said]").getAttribute("data-said");
  assert.match(said ?? "", /^Finnish: .*mammal/);
});
