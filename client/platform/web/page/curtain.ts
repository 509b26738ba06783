/** What covers the game while it loads or can't run. The words are in index.html. */
import { find, stage } from "./elements";

type Notice = "restarting" | "crashed";

const curtain = find("#curtain", HTMLElement);
const bar = find("progress", HTMLProgressElement);
const restart = find("#restart", HTMLButtonElement);
restart.addEventListener("click", () => location.reload());

function showCurtain(shown: Notice): void {
  for (const notice of curtain.querySelectorAll<HTMLElement>("[data-notice]")) {
    notice.hidden = notice.id !== shown;
  }
  curtain.hidden = false;
}

/** The bar never runs backwards, though a download may start over. */
export function showProgress(part: number): void {
  bar.value = Math.max(bar.value, part);
}

export function showRetrying(retrying: boolean): void {
  find("#retrying", HTMLElement).hidden = !retrying || stage.hidden;
}

export function showStop(notice: Notice, cause = ""): void {
  stage.hidden = true;
  find("#cause", HTMLElement).textContent = cause;
  showCurtain(notice);
  restart.focus();
}

export function raiseCurtain(): void {
  curtain.hidden = true;
}

export function curtainIsUp(): boolean {
  return curtain.hidden;
}
