import type { ProjectorWords } from "./projector_en";

export const projectorEt: ProjectorWords = {
  title: "Projektor",
  open: "Ava projektor",
  otherComputer: "Link teise arvuti jaoks",
  shows: "Mida projektor näitab",
  views: { play: "Mäng", invitation: "Liitumine", missed: "Raskeimad", lines: "Sirged" },
  playingQuiz: "Küsimused",
  freezes: "„Raskeimad“ ja „Sirged“ panevad mängu pausile.",
  missedFreezes: "„Raskeimad“ paneb mängu pausile.",

  link: {
    title: "Projektori link",
    blocked: "Brauser ei lubanud uut akent avada. Kasuta seda linki.",
    advice:
      "Ava see arvutis, mis on projektoriga ühendatud. Sisse logima ei pea. Link näitab ainult " +
      "seda, mida klass võib näha, ja kehtib 24 tundi.",
    localOnly: "Serverile pääseb ligi ainult sellest arvutist, seega mujal link ei tööta.",
    copy: "Kopeeri link",
    withdraw: "Tühista kõik lingid",
    withdrawn: "Ükski projektor ei näita enam seda tuba.",
  },

  talk: {
    previous: "Eelmine",
    next: "Järgmine",
    reveal: "Avalda vastus",
    hide: "Peida vastus",
    chosen: "Sinu valitud küsimus",
    firstTries: (pupils) => `${pupils} õpilase esimesed katsed`,
    empty: { missed: "Seni pole ühegi küsimusega eksitud.", lines: "Keegi pole veel sihtinud." },
  },

  quiz: {
    title: "Ühised küsimused",
    number: (number, count) => `Küsimus ${number} / ${count}`,
    ready: (count) => `${count} ${count === 1 ? "küsimus" : "küsimust"} ootab. Tempo määrad sina.`,
    finished: "Kõik küsimused on läbi. Vali mäng või lõpeta tund.",
    example: "Näide: igal õpilasel on oma arvud.",
    answered: (part, whole) => `Vastanud ${part} / ${whole}`,
    secondsLeft: (seconds) => `Veel ${seconds} s`,
    timeUp: "Aeg on läbi",
    peek: "Näita vastust mulle",
    answer: "Vastus:",
    true: "Õige",
    false: "Väär",
    ask: "Esita esimene küsimus",
    reveal: "Avalda vastus",
    next: "Järgmine küsimus",
    finish: "Lõpeta küsimused",
    void: "Tühista see küsimus",
    unvoid: "Arvesta uuesti",
    voided: "Tühistatud: see ei anna punkte ega kajastu aruannetes.",
  },
};
