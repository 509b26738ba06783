// The games' characters, put together from their parts as the games do it.

export function art(path: string): string {
  return `/projector/${path.replaceAll("/", "-")}.svg`;
}

export function Art({ path, class: name }: { path: string; class?: string }) {
  return <img class={name} src={art(path)} alt="" />;
}

type Pair = [number, number];

interface PartProps {
  path: string;
  size: Pair;
  /** In the part's own picture. It turns there. */
  joint: Pair;
  at: Pair;
  class?: string;
}

function Part({ path, size: [width, height], joint: [x, y], at, class: name }: PartProps) {
  return (
    <g transform={`translate(${at.join(" ")})`}>
      <image class={name} href={art(path)} x={-x} y={-y} width={width} height={height} />
    </g>
  );
}

const looks = 6;

type Act = "stand" | "walk" | "cheer";

function Head({ seat, face }: { seat: number; face: string }) {
  const head = `doors/child/${seat % looks}/head`;
  return (
    <>
      <Part path={head} size={[150, 120]} joint={[75, 70]} at={[0, -130]} />
      <Part path={`doors/child/face_${face}`} size={[64, 56]} joint={[26, 16]} at={[0, -130]} />
    </>
  );
}

export function Portrait({ seat }: { seat: number }) {
  return (
    <svg class="portrait" viewBox="-72 -200 144 124" aria-hidden>
      <Head seat={seat} face="happy" />
    </svg>
  );
}

export function Child({ seat, act }: { seat: number; act: Act }) {
  const look = `doors/child/${seat % looks}`;
  const arm = { path: `${look}/arm`, size: [24, 56] as Pair, joint: [12, 12] as Pair };
  const leg = { path: `${look}/leg`, size: [36, 56] as Pair, joint: [12, 10] as Pair };
  return (
    <svg class={`figure ${act}`} style={{ "--seat": seat }} viewBox="-75 -200 150 204" aria-hidden>
      <Part {...arm} at={[22, -83]} class="arm far" />
      <Part {...leg} at={[11, -42]} class="leg far" />
      <Part {...leg} at={[-11, -42]} class="leg near" />
      <Part path={`${look}/body`} size={[80, 76]} joint={[40, 58]} at={[0, -42]} />
      <Head seat={seat} face={act === "stand" ? "calm" : "happy"} />
      <Part {...arm} at={[-22, -83]} class="arm near" />
    </svg>
  );
}

export function Butler({ seat, act }: { seat: number; act: Act }) {
  const uniform = `hotel/winston/${seat % looks}`;
  const arm = { path: `${uniform}/arm`, size: [12, 24] as Pair, joint: [6, 4] as Pair };
  const leg = { path: "hotel/winston/leg", size: [18, 22] as Pair, joint: [7, 3] as Pair };
  const head = `hotel/winston/head_${act === "stand" ? "calm" : "glad"}`;
  return (
    <svg class={`figure ${act}`} style={{ "--seat": seat }} viewBox="-33 -88 66 90" aria-hidden>
      <Part {...leg} at={[2, -19]} class="leg far" />
      <Part {...leg} at={[-2, -19]} class="leg near" />
      <Part path={`${uniform}/torso`} size={[36, 30]} joint={[20, 26]} at={[0, -19]} />
      <Part path={head} size={[36, 34]} joint={[18, 34]} at={[0, -40]} />
      <Part path={`${uniform}/hat`} size={[44, 28]} joint={[22, 24]} at={[0, -69]} />
      <Part path={`hotel/bag/${seat % 8}`} size={[30, 24]} joint={[15, 12]} at={[24, -26]} />
      <Part {...arm} at={[-3, -37]} class="carrying" />
    </svg>
  );
}

export function Owl() {
  const wing = { path: "doors/owl/wing", size: [40, 60] as Pair, joint: [18, 10] as Pair };
  return (
    <svg class="owl" viewBox="-70 -142 170 150" aria-hidden>
      <Part {...wing} at={[-42, -60]} />
      <Part {...wing} at={[42, -60]} class="pointing" />
      <Part path="doors/owl/body" size={[110, 144]} joint={[55, 78]} at={[0, -62]} />
      <Part path="doors/owl/eyes_open" size={[76, 36]} joint={[38, 33]} at={[0, -62]} />
    </svg>
  );
}

export function Medal({ place }: { place: number }) {
  return <Art class="medal" path={`hotel/hud/medal_${4 - place}`} />;
}
