/** The canvas, its WebGL context and full screen. */
import { canvas, root, stage } from "./elements";
import type { Viewport } from "./protocol";

/** Safari before 16.4 has only these. */
interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?: () => void;
  webkitRequestFullscreen?: () => void;
}

export function openGraphics(): WebGL2RenderingContext | null {
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
}

export function drawsInSoftware(gl: WebGL2RenderingContext): boolean {
  let renderer = String(gl.getParameter(gl.RENDERER));
  const unmasking = renderer === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
  if (unmasking) {
    renderer = String(gl.getParameter(unmasking.UNMASKED_RENDERER_WEBGL));
  }
  return /swiftshader|llvmpipe|softpipe|basic render/i.test(renderer);
}

/** Gives the canvas exactly one pixel for each of the screen's, so that nothing is resampled. */
export function fitCanvas(): Viewport {
  const density = devicePixelRatio;
  const room = stage.getBoundingClientRect();
  const width = Math.max(1, Math.round(room.width * density));
  const height = Math.max(1, Math.round(room.height * density));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
  canvas.style.width = `${width / density}px`;
  canvas.style.height = `${height / density}px`;
  return { width, height, density };
}

export function canFillScreen(): boolean {
  return document.fullscreenEnabled || Boolean((document as Prefixed).webkitFullscreenEnabled);
}

export function fillsScreen(): boolean {
  return Boolean(document.fullscreenElement ?? (document as Prefixed).webkitFullscreenElement);
}

/** A browser may refuse, and `fillsScreen` then says so. */
export function fillScreen(on: boolean): void {
  if (on === fillsScreen()) {
    return;
  }
  if (document.fullscreenEnabled) {
    (on ? root.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
  } else if (on) {
    (root as Prefixed).webkitRequestFullscreen?.();
  } else {
    (document as Prefixed).webkitExitFullscreen?.();
  }
}
