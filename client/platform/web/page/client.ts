import load, { type Bridge } from "chalkade-loader";

import { type Calls, type Handlers, type ToClient, WithBytes } from "./protocol";

const nothing = new Uint8Array();
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Half of a surrogate pair, as a cut or a paste can leave, would be invalid JSON to the client. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/** The C++ client, running as WebAssembly. */
export class Client {
  private bridge?: Bridge;
  private busy = false;

  constructor(private readonly onCrash: (problem: unknown) => void) {}

  async load(program: Uint8Array, handlers: Handlers): Promise<void> {
    this.bridge = await new Promise<Bridge>((resolve, reject) => {
      const fail = (cause: unknown) => reject(new Error("The program won't start.", { cause }));
      const bridge: Bridge = {
        inbox: [nothing, nothing],
        call: (head, body) => {
          const call = JSON.parse(decoder.decode(head)) as { type: keyof Calls };
          const answer = handlers[call.type](call as never, body) ?? null;
          const reply = answer instanceof WithBytes ? answer : new WithBytes(answer, nothing);
          post(bridge, reply.head, reply.body);
        },
        instantiateWasm: (imports, done) => {
          WebAssembly.instantiate(program, imports)
            .then(({ instance }) => done(instance))
            .catch(fail);
          return {};
        },
      };
      load(bridge).then(() => resolve(bridge), fail);
    });
  }

  /** False before it has loaded, after it has stopped, and while it is calling the page. */
  get listening(): boolean {
    return this.bridge !== undefined && !this.busy;
  }

  send(message: ToClient, body: Uint8Array = nothing): void {
    if (!this.bridge) {
      return;
    }
    post(this.bridge, message, body);
    this.busy = true;
    try {
      this.bridge._chalkade_receive?.();
    } catch (problem) {
      this.onCrash(problem);
    }
    this.busy = false;
  }

  stop(): void {
    this.bridge = undefined;
  }
}

function post(bridge: Bridge, head: unknown, body: Uint8Array): void {
  bridge.inbox = [encoder.encode(JSON.stringify(head, wellFormed)), body];
}
