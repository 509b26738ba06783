import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { delimiter, join } from "node:path";

import { buildFolder, eventually, type School } from "../support/programs";
import { schoolHost } from "./classroom";

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The path of a new self-signed certificate and its key, in one file. */
async function makeCertificate(school: School): Promise<string> {
  const options =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout - " +
    `-subj /CN=${schoolHost}`;
  return school.writeFile("proxy.pem", await school.start("openssl", options.split(" ")).output());
}

/** Starts deploy's proxy on loopback, as this user and with `rules` added. Gives its origin. */
export async function startProxy(school: School, rules: string[] = []): Promise<string> {
  const port = await freePort();
  const configuration = readFileSync(join(buildFolder, "source/deploy/school/haproxy.cfg"), "utf8")
    .replace(/^ +(user|group) .*\n/gm, "")
    .replace(/maxconn \d+/, "maxconn 100")
    .replace(/bind :443 .*/, `bind 127.0.0.1:${port} ssl crt ${await makeCertificate(school)}`)
    .replace("bind :80", `bind 127.0.0.1:${await freePort()}`)
    .replace("127.0.0.1:8080", new URL(school.url).host)
    .replace("default_backend", [...rules, "default_backend"].join("\n"));
  const file = school.writeFile(`proxy-${port}.cfg`, configuration);

  // Debian keeps it where only root's PATH looks.
  process.env.PATH = [process.env.PATH, "/usr/sbin"].join(delimiter);
  await school.start("haproxy", ["-c", "-f", file]).output();
  school.start("haproxy", ["-db", "-f", file]);
  await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
  return `https://${schoolHost}:${port}`;
}
