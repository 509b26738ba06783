import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { gridFor } from "../layout";
import { useSize } from "./fitted";

/** With any more, nobody at the back could read a name. */
export const mostLanes = 48;

const fewestRows = 4;
const walkMs = 1200;

/** True for a moment after `value` changes. */
export function useMoving(value: number): boolean {
  const [moving, setMoving] = useState(false);
  const shown = useRef(value);
  useEffect(() => {
    if (shown.current === value) {
      return undefined;
    }
    shown.current = value;
    setMoving(true);
    const timer = setTimeout(() => setMoving(false), walkMs);
    return () => clearTimeout(timer);
  }, [value]);
  return moving;
}

interface LanesProps<T> {
  class: string;
  label: string;
  /** In ems, which are a lane's height. It grows longer where there is room. */
  shortest: number;
  /** Top to bottom, and then column by column. */
  pupils: T[];
  /** `length` is the lane's, in ems. */
  children: (pupil: T, length: number) => ComponentChildren;
}

/** A building seen from the side, with a storey for each pupil. */
export function Lanes<T extends { seat: number }>(props: LanesProps<T>) {
  const [element, room] = useSize<HTMLDivElement>();
  const lane = { width: props.shortest, height: 1 };
  const { across, down, em: largest } = gridFor(props.pupils.length, lane, room);
  const em = Math.min(largest, room.height / fewestRows);
  // Each keeps its place in the page, so that a change of order slides and doesn't jump.
  const placed = props.pupils
    .map((pupil, at) => ({ pupil, "--column": Math.floor(at / down), "--row": at % down }))
    .sort((a, b) => a.pupil.seat - b.pupil.seat);
  return (
    <div class={`building ${props.class}`} ref={element}>
      {em > 0 && (
        <ul aria-label={props.label} style={{ fontSize: em, "--across": across, "--down": down }}>
          {placed.map(({ pupil, ...place }) => (
            <li key={pupil.seat} class="lane" style={{ ...place, "--seat": pupil.seat }}>
              {props.children(pupil, room.width / across / em)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
