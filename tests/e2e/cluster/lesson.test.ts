import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { laptop } from "../browser/classroom";
import { PupilTab } from "../browser/pupil_tab";
import { markedWrong, tapBoard } from "../browser/quiz";
import { TeacherBrowser } from "../console/browser";
import { buildFolder, programPath, School } from "../support/programs";

interface Cluster {
  url: string;
  token: string;
  database: string;
  nodes: { pid: number }[];
}

async function signIn(school: School, cluster: Cluster, { page }: TeacherBrowser): Promise<void> {
  const options = ["teacher", "link", "--teacher", "Ada", "--database", cluster.database];
  const link = await school.start(programPath("chalkade-server"), options).output();
  await page.goto(`${cluster.url}/teacher${new URL(link).hash}`);
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Password", { exact: true }).fill("chalk and cheese");
  await page.getByLabel("Password again").fill("chalk and cheese");
  await page.keyboard.press("Enter");
}

async function openDatabase(school: School, cluster: Cluster, open: boolean): Promise<void> {
  const statements = [`ALTER DATABASE chalkade ALLOW_CONNECTIONS ${String(open)}`];
  if (!open) {
    statements.push(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity " +
        "WHERE datname = 'chalkade' AND usename = 'chalkade'",
    );
  }
  const other = cluster.database.replace(/chalkade$/, "postgres");
  await school.start("psql", ["-X", other, ...statements.flatMap((one) => ["-c", one])]).output();
}

async function killNodeWithRooms({ url, token, nodes }: Cluster): Promise<void> {
  const headers = { authorization: `Bearer ${token}` };
  for (const [index, { pid }] of nodes.entries()) {
    const metrics = await fetch(`${url}/metrics?node=node${index + 1}`, { headers });
    if (/^chalkade_rooms\{.*\} 1$/m.test(await metrics.text())) {
      process.kill(pid, "SIGKILL");
    }
  }
}

async function teachOn(school: School, cluster: Cluster, teacher: TeacherBrowser): Promise<void> {
  const api = async <T>(path: string, body?: string): Promise<T> => {
    const headers = { authorization: `Bearer ${cluster.token}` };
    const method = body === undefined ? "GET" : "POST";
    const reply = await fetch(`${cluster.url}/api/v1/${path}`, { method, headers, body });
    return (await reply.json()) as T;
  };
  const gift = "Which animal barks? {=dog ~cat ~cow ~hen}";
  const bank = await api<{ id: string }>("banks?filename=quiz.gift", gift);
  const request = JSON.stringify({ game: "doors", bank: bank.id });
  const room = await api<{ id: string; code: string }>("rooms", request);
  await signIn(school, cluster, teacher);
  await teacher.page.getByRole("link", { name: /\d{3} \d{3}/ }).click();
  const tab = new PupilTab(await teacher.otherDevice(), laptop, cluster.url);
  await tab.visit(`/join/${room.code}?name=Mia`);
  await teacher.tiles().first().waitFor();
  await teacher.button("Start the game").click();
  await teacher.button("Freeze").waitFor();
  await tab.widget("board-1");

  await openDatabase(school, cluster, false);
  await tapBoard(tab, "cat");
  await tab.widget("held");
  await tab.screenshot("cluster-database-away");
  await teacher.sees("Answers can’t be saved at the moment");
  await teacher.inspect("cluster-database-away");
  await openDatabase(school, cluster, true);
  await tab.gone("held");
  await markedWrong(tab, "cat");

  await killNodeWithRooms(cluster);
  await tab.widget("reconnecting");
  await tab.screenshot("cluster-node-dead");
  await tab.gone("reconnecting");
  await tapBoard(tab, "cow");
  await markedWrong(tab, "cow");
  await tab.screenshot("cluster-after-failover");
  await teacher.endRoom();

  const attempts = await api<{ answer: string }[]>(`rooms/${room.id}/attempts`);
  assert.deepEqual(
    attempts.map(({ answer }) => answer),
    ["cat", "cow"],
  );
}

test("a lesson in real browsers outlives the database's absence and its node's death", async () => {
  const school = new School();
  const teacher = await TeacherBrowser.open();
  try {
    const local = school.start(join(buildFolder, "cluster/local_cluster"), ["--json"]);
    await teachOn(school, JSON.parse(await local.printed(/(\{.*\})\n/)) as Cluster, teacher);
  } finally {
    await teacher.close();
    await school.close();
  }
});
