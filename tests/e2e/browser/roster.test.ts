import assert from "node:assert/strict";
import { test } from "node:test";

import { Classroom, phone, type Room } from "./classroom";

const classroom = Classroom.forThisFile();

interface SchoolClass {
  id: string;
  pupils: { id: string; name: string; picture: string }[];
}

async function openFor(request: object): Promise<[Room, SchoolClass]> {
  const gift = "What is 2 + 2? {=4 ~5}";
  const bank = await classroom.api<{ id: string }>("POST", "banks?filename=sums.gift", gift);
  const made = await classroom.api<{ id: string }>("POST", "classes", {
    name: `2B ${Object.keys(request).join()}`,
    pictures: true,
    pupils: ["Mari", "Jaan", "Uku"],
  });
  const step = { game: "quiz", bank: bank.id, settings: { pace: "own", questions: 1 } };
  return [
    await classroom.api("POST", "rooms", { ...step, class: made.id, ...request }),
    await classroom.api("GET", `classes/${made.id}`),
  ];
}

test("a pupil taps a name and a picture, which only a reload goes round", async (context) => {
  const [room, { pupils }] = await openFor({});
  const picture = pupils.find((pupil) => pupil.name === "Mari")?.picture ?? "";
  const tab = await classroom.open(`/join/${room.code}`, phone);

  await tab.tap("name-Mari");
  await tab.tap(`picture-${picture}`);
  await tab.widget("hello", (hello) => hello.label === "You’re in, Mari!");
  const fetched = (await tab.bytesFetched("/")) - (await tab.bytesFetched("/doors"));
  context.diagnostic(`${fetched} bytes to the lobby`);
  assert.ok(fetched > 400_000 && fetched <= 2_000_000, `The lobby took ${fetched} bytes.`);
  await tab.reload();
  await tab.widget("lobby");

  await tab.visit(`/join/${room.code}?name=Mari`);
  await tab.widget("picture-frog");
  await tab.screenshot("phone-pictures");
});

test("a personal link shows its deadline in local time, and stays out of the address", async () => {
  const deadline = new Date(Date.now() + 3 * 24 * 3_600_000);
  const [room] = await openFor({ deadline: deadline.toISOString().replace(/\.\d+/, "") });
  const links = await classroom.api<{ name: string; path: string }[]>(
    "POST",
    `rooms/${room.id}/links`,
    {},
  );
  const timeZone = "Pacific/Auckland";
  const tab = await classroom.newTab(phone);
  const tools = await tab.page.context().newCDPSession(tab.page);
  await tools.send("Emulation.setTimezoneOverride", { timezoneId: timeZone });

  await tab.visit(links.find((link) => link.name === "Uku")?.path ?? "");
  await tab.widget("due");
  await tab.screenshot("phone-homework");
  assert.equal(tab.page.url(), `${tab.origin}/join/${room.code}`);
  await tab.reload();
  await tab.widget("question");
  await tab.tap("menu");

  const day = deadline.toLocaleDateString("en-GB", { timeZone, day: "numeric", month: "long" });
  const time = deadline.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  const words = `This homework is open until ${day}, ${time.replace(/^0/, "")}.`;
  assert.equal((await tab.widget("deadline")).label, words);
});
