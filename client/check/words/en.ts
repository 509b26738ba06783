import type { Words } from "./words";

const update = "Update the browser or the device, or try Chrome, Edge, Firefox or Safari.";
const otherNetwork = "Try another Wi-Fi network, and turn off any VPN or content blocker.";
const weakWifi = "Move closer to the Wi-Fi point, and stop videos and downloads on the network.";
const addVoice = "Add the language in the device’s speech settings, or read aloud yourself.";

export const en: Words = {
  language: "en",
  languageName: "English",
  title: "Will Chalkade work here?",
  lead: "Open this page on a pupil’s device, on the network that the class will use.",
  sentHere: "The game couldn’t run. Show this page to your teacher.",
  reasons: {
    browser: "This browser is too old for it.",
    wasm: "This browser wouldn’t run the game’s program (WebAssembly).",
    webgl: "This browser wouldn’t draw the game’s pictures (WebGL 2).",
    websocket: "It couldn’t keep a connection to the server (WebSocket).",
    files: "Its files didn’t arrive.",
    crash: "It stopped while it was running. Going back to it may be enough.",
  },
  otherReason: "The checks below may show why.",
  verdicts: {
    neutral: { title: "Checking…", text: "This takes a few seconds." },
    good: { title: "Yes, it will work", text: "This device and this network are ready." },
    warning: {
      title: "Yes, it will work, with limits",
      text: "Pupils can play. See below:",
    },
    error: {
      title: "No, not yet",
      text: "Pupils can’t play here until this is put right. See below:",
    },
  },
  badges: { good: "Works", warning: "Limited", error: "Problem", neutral: "Not checked" },
  topics: {
    browser: "Browser",
    wasm: "Running the game",
    graphics: "Graphics",
    socket: "Connection",
    delay: "Delay",
    files: "Downloading the game",
    storage: "Remembering",
    sound: "Sound",
    voices: "Reading aloud",
  },
  outcomes: {
    checking: { says: "Checking…" },
    browserNew: { says: "It is new enough." },
    browserOld: { says: "It is too old for the game.", advice: update },
    wasmRuns: { says: "The browser runs WebAssembly." },
    wasmMissing: {
      says: "The browser has no WebAssembly, or it is turned off.",
      advice: `${update} On an iPad or iPhone, turn Lockdown Mode off for this site.`,
      forIt: "Allow WebAssembly for this address. A policy that disables JIT can remove it.",
    },
    wasmRefused: {
      says: "The browser has WebAssembly, but refuses to run it.",
      advice: `${update} An iPad or iPhone needs version 16 or later.`,
      forIt:
        "The browser must know 'wasm-unsafe-eval', and no proxy or extension may add a " +
        "Content-Security-Policy without it.",
    },
    graphicsFast: { says: "The graphics chip draws the game with WebGL 2." },
    graphicsSoftware: {
      says: "WebGL 2 works, but without the graphics chip. The game may be slow and jerky.",
      advice: "Turn on graphics acceleration in the browser’s settings, and restart the browser.",
      forIt: "WebGL uses a software renderer. Allow hardware acceleration, or update the driver.",
    },
    graphicsMissing: {
      says: "The browser can’t draw the game: WebGL 2 is missing or turned off.",
      advice: `Turn on graphics acceleration in the browser’s settings, and restart it. ${update}`,
      forIt: "Allow WebGL 2 and hardware acceleration in the browser’s policy; update the driver.",
    },
    socketWorks: { says: "A live connection (WebSocket) gets through this network." },
    socketMissing: { says: "The browser can’t make a live connection.", advice: update },
    socketBlocked: {
      says: "Pages get through this network, but the game’s live connection doesn’t.",
      advice: otherNetwork,
      forIt:
        "Allow WebSockets to the address below. Every filter and proxy on the way must pass the " +
        "Upgrade and Connection headers for /socket/ and /check/socket.",
    },
    socketCut: {
      says: "The game’s live connection opens, but then it is cut or falls silent.",
      advice: otherNetwork,
      forIt:
        "The WebSocket handshake passes, but binary frames don’t. Exempt the address below from " +
        "traffic inspection.",
    },
    socketOrigin: {
      says: "The server doesn’t know itself by this address, so it refuses the live connection.",
      advice: "Use one of the addresses that the server prints when it starts.",
      forIt:
        "A proxy changes the Host header. Make it keep Host or set X-Forwarded-Host, or name it " +
        "in proxy.public_url in the server’s configuration.",
    },
    serverLost: {
      says: "The server has stopped answering.",
      advice: "Check that the server is running, and that this device is still on its network.",
    },
    delayShort: { says: "The server answers quickly." },
    delayUneven: { says: "The server’s answers sometimes take long.", advice: weakWifi },
    delayLong: {
      says: "The server’s answers take long. No answer is lost, but the game will feel slow.",
      advice: weakWifi,
      forIt: "The median WebSocket round trip is over 250 ms.",
    },
    delayUnknown: { says: "It can be measured once the connection works." },
    filesArrive: { says: "The game’s program gets through this network." },
    filesNotBuilt: {
      says: "This server has no game for browsers.",
      advice: "Tell whoever set the server up. The Chalkade app still works.",
      forIt: "share/chalkade/web is missing. ./dev build makes it.",
    },
    filesBlocked: {
      says: "The game’s program doesn’t arrive.",
      advice: otherNetwork,
      forIt: "Allow everything under /client/ at the address below, including .wasm files.",
    },
    storageWorks: { says: "The browser can remember a pupil’s place and progress." },
    storageRefused: {
      says: "The browser keeps nothing. After a reload, a pupil can’t get back to their place.",
      advice: "Allow cookies and site data for this address, and don’t use a private window.",
      forIt: "localStorage is blocked or full for this address.",
    },
    soundUntried: { says: "Turn the volume up and try it." },
    soundAsking: { says: "Did you hear three notes?" },
    soundHeard: { says: "The chime was heard." },
    soundUnheard: {
      says: "The chime wasn’t heard. The games can be played without sound.",
      advice: "Check the volume, silent mode and headphones, and that this tab isn’t muted.",
    },
    soundMissing: {
      says: "The browser can’t play sound. The games can be played without it.",
      advice: update,
    },
    voicesBoth: { says: "This device can read questions aloud in English and Estonian." },
    voicesOwn: { says: "This device can read questions aloud in English, but not in Estonian." },
    voicesOther: {
      says: "This device can read questions aloud in Estonian, but not in English.",
      advice: addVoice,
    },
    voicesNone: {
      says: "This device has no English or Estonian voice of its own to read questions aloud.",
      advice: addVoice,
    },
  },
  advice: "What to do:",
  forIt: "For the IT person:",
  playChime: "Play a chime",
  heard: "Yes, I heard it",
  unheard: "No, I didn’t",
  readAloud: "Hear the voice",
  sample: "How much is two plus three?",
  again: "Check again",
  toGame: "Go to the game",
  address: "Address:",
};
