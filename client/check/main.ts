// This page must run in browsers far too old for the game. The build lowers its syntax to ES5, but
// adds nothing to the library: so no Promise, Map, URLSearchParams, `includes` or `append` here.
import { checkBrowser, checkGraphics, checkStorage, checkWebAssembly } from "./device";
import { checkDownload } from "./download";
import { element, fill } from "./elements";
import type { Findings } from "./findings";
import { checkNetwork } from "./network";
import { Report } from "./report";
import { checkSound, checkVoices, watchVoices } from "./sound";
import { en } from "./words/en";
import { et } from "./words/et";
import type { Words } from "./words/words";

function parameter(name: string, pattern: string): string {
  return new RegExp(`[?&]${name}=(${pattern})(&|$)`).exec(location.search)?.[1] ?? "";
}

function firstLanguage(): Words {
  const tag = parameter("lang", "en|et") || navigator.language;
  return /^et\b/i.test(tag) ? et : en;
}

function languageButton(offered: Words, shown: Words, choose: () => void): HTMLElement {
  const made = element("button", "", offered.languageName);
  made.lang = offered.language;
  made.setAttribute("aria-pressed", String(offered === shown));
  made.onclick = choose;
  return made;
}

function start(main: Element, languages: Element): void {
  const arrival = { why: parameter("why", "[^&]+"), code: parameter("code", "\\d{6}") };
  const findings: Findings = {
    browser: checkBrowser(),
    wasm: checkWebAssembly(),
    graphics: { outcome: "checking" },
    socket: { outcome: "checking" },
    delay: { outcome: "checking" },
    files: { outcome: "checking" },
    storage: checkStorage(),
    sound: checkSound(),
    voices: { outcome: "checking" },
  };
  let words = firstLanguage();
  let report = draw();

  function draw(): Report {
    document.documentElement.lang = words.language;
    document.title = words.title;
    const buttons = [en, et].map((other) => languageButton(other, words, () => choose(other)));
    fill(languages, buttons);
    return new Report(main, words, arrival, findings);
  }
  function showVoices(): void {
    report.show("voices", checkVoices(words.language));
  }
  function choose(chosen: Words): void {
    words = chosen;
    report = draw();
    showVoices();
    languages.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  watchVoices(showVoices);
  // Starting WebGL can stall the page: so after it has been drawn, and before anything is timed.
  setTimeout(() => {
    report.show("graphics", checkGraphics());
    checkNetwork((socket, delay) => {
      report.show("socket", socket);
      report.show("delay", delay);
      checkDownload((files) => report.show("files", files));
    });
  }, 50);
}

const main = document.getElementById("check");
const languages = document.getElementById("languages");
if (main && languages) {
  start(main, languages);
}
