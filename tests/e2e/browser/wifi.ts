import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

import { schoolHost } from "./classroom";

/** A relay to the test's server, which can lose the game's connections while pages still load. */
export class Wifi {
  private readonly relay = createServer((near) => this.accept(near));
  private readonly open = new Map<Socket, "game" | "page">();
  private down = false;

  private constructor(private readonly serverPort: number) {}

  static async to(serverUrl: string): Promise<Wifi> {
    const wifi = new Wifi(Number(new URL(serverUrl).port));
    await once(wifi.relay.listen(0, "127.0.0.1"), "listening");
    return wifi;
  }

  get origin(): string {
    return `http://${schoolHost}:${(this.relay.address() as AddressInfo).port}`;
  }

  /** What pupils send goes nowhere, and nothing tells them so. */
  swallow(): void {
    this.open.forEach((use, socket) => use === "game" && socket.unpipe());
  }

  fail(): void {
    this.down = true;
    this.open.forEach((use, socket) => use === "game" && socket.destroy());
  }

  mend(): void {
    this.down = false;
  }

  close(): void {
    this.relay.close();
    this.open.forEach((_, socket) => socket.destroy());
  }

  private accept(near: Socket): void {
    this.open.set(near, "page");
    near.on("error", () => near.destroy()).on("close", () => this.open.delete(near));
    near.once("data", (request) => {
      const forGame = request.toString("latin1").startsWith("GET /socket/");
      this.open.set(near, forGame ? "game" : "page");
      if (forGame && this.down) {
        near.destroy();
        return;
      }
      const far = connect(this.serverPort, "127.0.0.1");
      far.on("error", () => near.destroy()).write(request);
      near.on("close", () => far.destroy()).pipe(far).pipe(near);
    });
  }
}
