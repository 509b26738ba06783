import { button, element, fill, link } from "./elements";
import { type Finding, type Findings, tones, type Topic, topics, verdictOf } from "./findings";
import { playChime, readAloud } from "./sound";
import type { Reason, Words } from "./words/words";

/** What the page's address says. Each is empty when it says nothing. */
interface Arrival {
  why: string;
  code: string;
}

function live(made: HTMLElement): HTMLElement {
  made.setAttribute("aria-live", "polite");
  return made;
}

function labelled(label: string, text: string | undefined): HTMLElement | false {
  return text !== undefined && element("p", "", element("strong", "", label), ` ${text}`);
}

/** The whole page in one language. Each finding redraws only its own row, so the focus stays. */
export class Report {
  private readonly verdict = live(element("div", ""));
  private readonly rows = topics.map(() => element("li", ""));
  private readonly lastButtons = element("p", "actions");

  constructor(
    main: Element,
    private readonly words: Words,
    private readonly arrival: Arrival,
    private readonly findings: Findings,
  ) {
    fill(main, [
      element("div", "", element("h1", "", words.title), element("p", "aside", words.lead)),
      arrival.why !== "" && this.whySentHere(),
      this.verdict,
      element("ul", "card findings", ...this.rows),
      this.lastButtons,
      element("p", "aside", `${words.address} ${location.protocol}//${location.host}`),
      element("p", "aside", navigator.userAgent),
    ]);
    topics.forEach((topic) => this.show(topic, findings[topic]));
  }

  show(topic: Topic, finding: Finding): void {
    this.findings[topic] = finding;
    const row = this.rows[topics.indexOf(topic)];
    if (row) {
      const hadFocus = row.contains(document.activeElement);
      this.drawRow(row, topic, finding);
      if (hadFocus) {
        row.querySelector("button")?.focus();
      }
    }
    this.drawVerdict();
  }

  private whySentHere(): HTMLElement {
    const { reasons, otherReason, sentHere } = this.words;
    const known = Object.keys(reasons).some((reason) => reason === this.arrival.why);
    const reason = known ? reasons[this.arrival.why as Reason] : otherReason;
    return element("div", "notice info", element("strong", "", sentHere), reason);
  }

  private drawVerdict(): void {
    const { words, findings } = this;
    const tone = verdictOf(findings);
    const { title, text } = words.verdicts[tone];
    const causes = topics.filter((topic) => tones[findings[topic].outcome] === tone);
    const named = causes.map((topic) => words.topics[topic]).join(", ");
    const sentence = tone === "warning" || tone === "error" ? `${text} ${named}.` : text;
    // A screen reader would say it again.
    if (this.verdict.textContent === title + sentence) {
      return;
    }
    this.verdict.className = `verdict notice ${tone}`;
    fill(this.verdict, [element("strong", "", title), sentence]);

    const { code } = this.arrival;
    const playable = tone === "good" || tone === "warning";
    fill(this.lastButtons, [
      playable && link("primary", words.toGame, code ? `/join/${code}` : "/"),
      link("plain", words.again, `/check?lang=${words.language}${code && `&code=${code}`}`),
    ]);
  }

  private drawRow(row: HTMLElement, topic: Topic, finding: Finding): void {
    const { words } = this;
    const tone = tones[finding.outcome];
    const { says, advice, forIt } = words.outcomes[finding.outcome];
    const help = [labelled(words.advice, advice), labelled(words.forIt, forIt)];
    const sentence = element("p", "", says);
    const buttons = this.buttonsFor(finding);
    row.id = topic;
    sentence.id = `${topic}-says`;
    buttons.forEach((made) => made.setAttribute("aria-describedby", sentence.id));
    fill(row, [
      element("span", `badge ${tone}`, words.badges[tone]),
      element("h2", "", words.topics[topic]),
      sentence,
      finding.detail && element("p", "aside", finding.detail),
      advice && element("div", `notice ${tone}`, ...help),
      buttons.length > 0 && element("p", "actions", ...buttons),
    ]);
  }

  private buttonsFor({ outcome }: Finding): HTMLElement[] {
    const { words } = this;
    const chime = button(words.playChime, () => this.show("sound", playChime()));
    switch (outcome) {
      case "soundUntried":
      case "soundHeard":
      case "soundUnheard":
        return [chime];
      case "soundAsking":
        return [
          chime,
          button(words.heard, () => this.show("sound", { outcome: "soundHeard" })),
          button(words.unheard, () => this.show("sound", { outcome: "soundUnheard" })),
        ];
      case "voicesBoth":
      case "voicesOwn":
        return [button(words.readAloud, () => readAloud(words.sample, words.language))];
      default:
        return [];
    }
  }
}
