import type { Finding, Outcome } from "./findings";

const patienceMs = 60_000;
/** The first four bytes of every WebAssembly module, big-endian. */
const wasmMark = 0x0061736d;
const notBuilt = /"code":\s*"client_not_built"/;

function get(path: string, type: "text" | "arraybuffer", done: (body: unknown) => void): void {
  const request = new XMLHttpRequest();
  request.open("GET", path);
  request.responseType = type;
  request.timeout = patienceMs;
  request.onloadend = () => done(request.response);
  request.send();
}

/** A filter can answer 200 with a page of its own. */
function isProgram(body: unknown): boolean {
  const bytes = body instanceof ArrayBuffer ? new DataView(body) : undefined;
  return bytes !== undefined && bytes.byteLength >= 4 && bytes.getUint32(0) === wasmMark;
}

/** Fetches the client's largest file, which the browser then has ready for the lesson. */
export function checkDownload(done: (files: Finding) => void): void {
  const finish = (outcome: Outcome) => done({ outcome });
  get("/client/build", "text", (text) => {
    const build = /"build":"([\w-]+)"/.exec(String(text))?.[1];
    if (build === undefined) {
      finish(notBuilt.test(String(text)) ? "filesNotBuilt" : "filesBlocked");
      return;
    }
    get(`/client/${build}/chalkade.wasm`, "arraybuffer", (body) => {
      finish(isProgram(body) ? "filesArrive" : "filesBlocked");
    });
  });
}
