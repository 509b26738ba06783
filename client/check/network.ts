import { has } from "./device";
import type { Finding, Outcome } from "./findings";

const trips = 10;
const pauseMs = 100;
/** Less than the 20 s after which the server closes the socket. */
const patienceMs = 15_000;
/** Fewer than these came back before the socket ended: something cut it. */
const leastTrips = 3;
const longDelayMs = 250;
const longestEvenDelayMs = 1000;

/** Gives the time of each round trip that came back, or null if the socket never opened. */
function timeTrips(done: (times: number[] | null) => void): void {
  const scheme = location.protocol === "https:" ? "wss://" : "ws://";
  let socket: WebSocket;
  try {
    socket = new WebSocket(`${scheme}${location.host}/check/socket`);
  } catch {
    done(null);
    return;
  }
  let times: number[] | null = null;
  let sentAt = 0;
  let pause = 0;
  const deadline = window.setTimeout(finish, patienceMs);

  function finish(): void {
    clearTimeout(deadline);
    clearTimeout(pause);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    done(times);
  }
  function send(): void {
    sentAt = Date.now();
    socket.send(new Uint8Array(8));
  }

  socket.onclose = finish;
  socket.onopen = () => {
    times = [];
    send();
  };
  socket.onmessage = () => {
    if (times?.push(Date.now() - sentAt) === trips) {
      finish();
    } else {
      pause = window.setTimeout(send, pauseMs);
    }
  };
}

/** A page isn't told why its socket failed, so this asks over plain HTTP. */
function findCause(done: (cause: Outcome) => void): void {
  const request = new XMLHttpRequest();
  request.open("POST", "/check/origin");
  request.timeout = patienceMs;
  request.onloadend = () => {
    if (request.status === 0 || request.status >= 500) {
      done("serverLost");
    } else {
      const refused = /"code":\s*"bad_origin"/.test(request.responseText);
      done(refused ? "socketOrigin" : "socketBlocked");
    }
  };
  request.send();
}

function judgeDelay(times: number[]): Finding {
  const sorted = times.slice().sort((one, other) => one - other);
  const usual = Math.max(1, sorted[Math.floor(sorted.length / 2)] ?? 0);
  const longest = sorted[sorted.length - 1] ?? 0;
  if (usual > longDelayMs) {
    return { outcome: "delayLong", detail: `${usual} ms` };
  }
  if (longest > longestEvenDelayMs || times.length < trips) {
    return { outcome: "delayUneven", detail: `${usual}–${Math.max(usual, longest)} ms` };
  }
  return { outcome: "delayShort", detail: `${usual} ms` };
}

export function checkNetwork(done: (socket: Finding, delay: Finding) => void): void {
  const fail = (outcome: Outcome) => done({ outcome }, { outcome: "delayUnknown" });
  if (!has("WebSocket")) {
    fail("socketMissing");
    return;
  }
  timeTrips((times) => {
    if (times === null) {
      findCause(fail);
    } else if (times.length < leastTrips) {
      fail("socketCut");
    } else {
      done({ outcome: "socketWorks" }, judgeDelay(times));
    }
  });
}
