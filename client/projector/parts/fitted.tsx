import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Size } from "../layout";

export function useSize<T extends HTMLElement>(): [RefObject<T>, Size] {
  const element = useRef<T>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = () => {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element.current ?? {};
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    if (element.current) {
      observer.observe(element.current);
    }
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

const leastRems = 0.4;
const halvings = 7;

interface FittedProps {
  class: string;
  /** The largest size for its text, in rems. */
  most: number;
  /** Changes when the content's size may have. */
  content: string | number;
  children: ComponentChildren;
}

/** Nobody can scroll a wall, so its text is made as large as fits, and no larger. */
export function Fitted({ class: name, most, content, children }: FittedProps) {
  const [element, size] = useSize<HTMLDivElement>();
  const [fontsLoaded, setFontsLoaded] = useState(0);
  useEffect(() => {
    const count = () => setFontsLoaded((loaded) => loaded + 1);
    document.fonts.addEventListener("loadingdone", count);
    return () => document.fonts.removeEventListener("loadingdone", count);
  }, []);

  useLayoutEffect(() => {
    const inner = element.current?.firstElementChild;
    if (!(inner instanceof HTMLElement)) {
      return;
    }
    const fits = (rems: number) => {
      inner.style.fontSize = `${rems}rem`;
      return inner.offsetHeight <= size.height && inner.scrollWidth <= size.width + 1;
    };
    // A word is broken only where even the smallest text is too wide for it.
    inner.style.overflowWrap = "normal";
    let [good, bad] = [fits(most) ? most : leastRems, most];
    for (let step = 0; step < halvings && good < bad; step += 1) {
      const middle = (good + bad) / 2;
      [good, bad] = fits(middle) ? [middle, bad] : [good, middle];
    }
    inner.style.overflowWrap = fits(good) ? "normal" : "anywhere";
  }, [content, most, size, fontsLoaded]);

  return (
    <div class="fitted" ref={element}>
      <div class={name}>{children}</div>
    </div>
  );
}
