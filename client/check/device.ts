import type { Finding } from "./findings";

/** What the pupil's page asks for, and `BigInt` for a browser that can read its script. */
const newestFeatures = ["AbortController", "BigInt", "PointerEvent", "ReadableStream"];

/** A module that holds nothing. */
const emptyModule = [0x00, 0x61, 0x73, 0x6d, 0x01, 0x00, 0x00, 0x00];

const softwareRenderer = /swiftshader|llvmpipe|softpipe|software|basic render/i;

export function has(name: string): boolean {
  return (window as unknown as Record<string, unknown>)[name] !== undefined;
}

export function checkBrowser(): Finding {
  return { outcome: newestFeatures.every(has) ? "browserNew" : "browserOld" };
}

export function checkWebAssembly(): Finding {
  if (!has("WebAssembly")) {
    return { outcome: "wasmMissing" };
  }
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(emptyModule)));
    return { outcome: "wasmRuns" };
  } catch {
    return { outcome: "wasmRefused" };
  }
}

/** The name of what draws, or null when the browser gives no such context. */
function rendererFor(attributes: WebGLContextAttributes): string | null {
  try {
    const gl = document.createElement("canvas").getContext("webgl2", attributes);
    if (!gl) {
      return null;
    }
    let name = String(gl.getParameter(gl.RENDERER));
    if (name === "WebKit WebGL") {
      const names = gl.getExtension("WEBGL_debug_renderer_info");
      name = names ? String(gl.getParameter(names.UNMASKED_RENDERER_WEBGL)) : name;
    }
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return name;
  } catch {
    return null;
  }
}

export function checkGraphics(): Finding {
  const detail = rendererFor({});
  if (detail === null) {
    return { outcome: "graphicsMissing" };
  }
  // Some browsers hide the name, and others ignore the attribute.
  const software =
    softwareRenderer.test(detail) || rendererFor({ failIfMajorPerformanceCaveat: true }) === null;
  return { outcome: software ? "graphicsSoftware" : "graphicsFast", detail };
}

export function checkStorage(): Finding {
  const key = "chalkade.check";
  try {
    localStorage.setItem(key, key);
    const kept = localStorage.getItem(key) === key;
    localStorage.removeItem(key);
    return { outcome: kept ? "storageWorks" : "storageRefused" };
  } catch {
    return { outcome: "storageRefused" };
  }
}
