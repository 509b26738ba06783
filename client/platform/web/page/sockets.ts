import { WithBytes } from "./protocol";

interface Line {
  socket: WebSocket;
  inbox: Uint8Array[];
}

/** WebSockets to the page's own origin, which the client polls. */
export class Sockets {
  private readonly lines = new Map<number, Line>();
  private lastId = 0;

  constructor(private readonly onMessage: () => void) {}

  dial(path: string): number {
    const id = ++this.lastId;
    try {
      this.lines.set(id, this.open(location.origin.replace(/^http/, "ws") + path));
    } catch {
      // A browser's policy can refuse at once. With no line, the id counts as closed.
    }
    return id;
  }

  state(id: number): "connecting" | "open" | "closed" {
    const state = this.lines.get(id)?.socket.readyState;
    if (state === WebSocket.CONNECTING) {
      return "connecting";
    }
    return state === WebSocket.OPEN ? "open" : "closed";
  }

  send(id: number, message: Uint8Array): void {
    if (this.state(id) === "open") {
      this.lines.get(id)?.socket.send(message.slice());
    }
  }

  receive(id: number): WithBytes | false {
    const message = this.lines.get(id)?.inbox.shift();
    return message ? new WithBytes(true, message) : false;
  }

  hangUp(id: number): void {
    this.lines.get(id)?.socket.close();
    this.lines.delete(id);
  }

  private open(url: string): Line {
    const line: Line = { socket: new WebSocket(url), inbox: [] };
    line.socket.binaryType = "arraybuffer";
    line.socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) {
        line.inbox.push(new Uint8Array(data));
        this.onMessage();
      }
    };
    return line;
  }
}
