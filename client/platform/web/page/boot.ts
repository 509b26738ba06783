// The first script. It must run in any browser, so it imports nothing and uses only what ES5 had.
// It picks the language, turns away a browser that can't run the client, and fetches the rest.
(() => {
  const root = document.documentElement;
  const files = `/client/${root.getAttribute("data-build") ?? ""}/`;
  const retryMs = 2000;

  function lastLanguage(): string | null {
    try {
      return localStorage.getItem("chalkade.page-language");
    } catch {
      return null;
    }
  }

  function chooseLanguage(): string {
    const asked = /[?&]lang=(en|et)(&|$)/.exec(location.search)?.[1];
    return /^et\b/.test(asked ?? lastLanguage() ?? navigator.language) ? "et" : "en";
  }

  function whatIsMissing(): string | undefined {
    const needs = [
      ["WebAssembly", "wasm"],
      ["WebSocket", "websocket"],
      ["WebGL2RenderingContext", "webgl"],
      ["PointerEvent", "browser"],
      ["AbortController", "browser"],
      ["ReadableStream", "browser"],
      ["TextEncoder", "browser"],
    ] as const;
    for (const [name, reason] of needs) {
      if (!(window as unknown as Record<string, unknown>)[name]) {
        return reason;
      }
    }
    return undefined;
  }

  function turnAway(reason: string): void {
    const code = /^\/join\/(\d{6})/.exec(location.pathname)?.[1];
    location.replace(`/check?why=${reason}&lang=${root.lang}${code ? `&code=${code}` : ""}`);
  }

  function load(make: () => HTMLElement, done: () => void): void {
    const element = make();
    element.onload = done;
    element.onerror = () => {
      document.getElementById("retrying")?.removeAttribute("hidden");
      document.body.removeChild(element);
      setTimeout(() => load(make, done), retryMs);
    };
    document.body.appendChild(element);
  }

  function style(): HTMLElement {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = `${files}page.css`;
    return link;
  }

  function script(): HTMLElement {
    const element = document.createElement("script");
    element.src = `${files}page.js`;
    return element;
  }

  function loadScript(): void {
    load(script, () => {
      // A browser that couldn't parse the script has loaded it all the same.
      if (!root.hasAttribute("data-started")) {
        turnAway("browser");
      }
    });
  }

  root.lang = chooseLanguage();
  root.setAttribute("data-booted", "");
  const missing = whatIsMissing();
  if (missing) {
    turnAway(missing);
    return;
  }
  document.getElementById("unstarted")?.setAttribute("hidden", "");
  if (getComputedStyle(document.body).overflow === "hidden") {
    loadScript();
  } else {
    load(style, loadScript);
  }
})();
