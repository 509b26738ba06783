/** Starts the client, and connects each of its calls to the part of the page that answers it. */
import { Loudspeaker } from "./audio";
import { Client } from "./client";
import { showStop } from "./curtain";
import { canFillScreen, drawsInSoftware, fillScreen, fillsScreen, openGraphics } from "./display";
import { Documents } from "./documents";
import type { Downloads } from "./downloads";
import { canvas, root } from "./elements";
import { Focus } from "./focus";
import { Frames } from "./frames";
import { Keyboard } from "./keyboard";
import { Loading } from "./loading";
import { Mirror } from "./mirror";
import { decodePicture, fetchQuestionPicture } from "./pictures";
import { listenToPointers } from "./pointers";
import { failureOf, type Handlers } from "./protocol";
import { readRecord, rememberLanguage, writeRecord } from "./records";
import { reloadIfOutdated, restart } from "./reloading";
import { Sockets } from "./sockets";
import { Speech } from "./speech";
import { previewedBank, remember, remembered, returning, turnAway } from "./tab";

const client = new Client(crash);

function crash(problem: unknown): void {
  client.stop();
  console.error(problem);
  showStop("crashed", failureOf(problem, "crashed").message);
}

function fileCalls(downloads: Downloads) {
  const fail = (id: number) => (problem: unknown) => {
    client.send({ type: "loaded", id, error: failureOf(problem, "fetch_failed") });
  };
  return {
    "load-bytes": ({ id, path }) => {
      downloads.bytes(path).then((bytes) => client.send({ type: "loaded", id }, bytes), fail(id));
    },
    "load-image": ({ id, path }) => {
      (path.startsWith("pictures/") ? fetchQuestionPicture(path) : downloads.bytes(path))
        .then(decodePicture)
        .then(({ pixels, ...size }) => client.send({ type: "loaded", id, ...size }, pixels))
        .catch(fail(id));
    },
    "part-loaded": ({ path }) => downloads.part([path]),
  } satisfies Partial<Handlers>;
}

function documentCalls() {
  const documents = new Documents();
  return {
    "save-file": ({ name }, content) => documents.save(name, content),
    "pick-file": () => documents.pick(),
    "take-file": ({ mostBytes }) => documents.take(mostBytes),
  } satisfies Partial<Handlers>;
}

function serverCalls(frames: Frames) {
  document.addEventListener("visibilitychange", () => {
    // A solo run would be lost, so it goes on until it needs a file that has gone.
    if (!document.hidden && !remembered().place.soloGame) {
      void reloadIfOutdated();
    }
  });
  const sockets = new Sockets(() => frames.runIfHidden());
  return {
    dial: ({ path }) => sockets.dial(path),
    "socket-state": ({ id }) => sockets.state(id),
    send: ({ id }, message) => sockets.send(id, message),
    receive: ({ id }) => sockets.receive(id),
    "hang-up": ({ id }) => sockets.hangUp(id),
    update: () => void reloadIfOutdated(),
  } satisfies Partial<Handlers>;
}

function soundCalls() {
  const loudspeaker = new Loudspeaker((count) => client.send({ type: "want-samples", count }));
  const speech = new Speech();
  return {
    "start-audio": ({ sampleRate, channels }) => loudspeaker.start(sampleRate, channels),
    samples: (_, bytes) => loudspeaker.queue(bytes),
    "can-speak": () => speech.available,
    say: ({ phrases, language }) => speech.say(phrases, language),
    hush: () => speech.hush(),
  } satisfies Partial<Handlers>;
}

function screenCalls(frames: Frames) {
  const focus = new Focus();
  const mirror = new Mirror(frames, focus);
  const keyboard = new Keyboard(frames, focus);
  listenToPointers(frames, focus);
  return {
    mirror: ({ root: top }) => {
      followLanguage(top.language);
      mirror.show(top);
    },
    "key-name": ({ key }) => keyboard.nameOf(key),
    "can-fill-screen": canFillScreen,
    "fills-screen": fillsScreen,
    "fill-screen": ({ on }) => fillScreen(on),
  } satisfies Partial<Handlers>;
}

function followLanguage(language: string): void {
  if (language && language !== root.lang) {
    root.lang = language;
    rememberLanguage(language);
    // The pupil's own choice outranks the link's from now on.
    if (language !== remembered().language) {
      remember({ language: "" });
    }
  }
}

async function start(): Promise<void> {
  const gl = openGraphics();
  if (!gl) {
    turnAway("webgl");
    return;
  }
  remember({});
  canvas.addEventListener("webglcontextlost", () => {
    client.stop();
    void restart("The browser took its graphics away.");
  });
  const frames = new Frames(client, drawsInSoftware(gl));
  const loading = new Loading();
  const handlers: Handlers = {
    ...fileCalls(loading.downloads),
    ...documentCalls(),
    ...serverCalls(frames),
    ...soundCalls(),
    ...screenCalls(frames),
    read: ({ name }) => readRecord(name),
    write: ({ name }, content) => writeRecord(name, content),
    loading: ({ part }) => loading.showClientsPart(part),
    whereabouts: ({ place }) => remember({ place }),
    random: () => Array.from(crypto.getRandomValues(new Uint32Array(2))),
    failed: ({ code, message }) => {
      client.stop();
      if (code === "no_graphics") {
        turnAway("webgl");
      } else {
        crash(message);
      }
    },
  };
  const program = await loading.fetchProgram();
  try {
    await client.load(program, handlers);
  } catch {
    turnAway("wasm");
    return;
  }
  // The graphics went during the download, and a restart is on its way.
  if (gl.isContextLost()) {
    client.stop();
  }
  const { place, language } = remembered();
  const browserLanguage = navigator.language.slice(0, 2);
  const { origin } = location;
  const start = { origin, place, returning, language, browserLanguage };
  client.send({ type: "start", ...start }, previewedBank());
  frames.start();
}

root.setAttribute("data-started", "");
start().catch(crash);
