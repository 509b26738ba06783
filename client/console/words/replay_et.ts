import type { ReplayWords } from "./replay_en";

export const replayEt: ReplayWords = {
  watch: "Vaata kordust",
  title: (name) => `Kordus: ${name}`,
  frame: "Mäng nii, nagu õpilane seda nägi",
  step: "Samm",
  answers: (amount) => (amount === 1 ? "1 vastus" : `${amount} vastust`),
  legend: "Täpid ajajoonel on õiged vastused ja ristid valed. Pikki pause on lühendatud.",
  nothing: "See õpilane pole selles toas mänginud.",
  download: "Laadi alla",
  problems: {
    other_rules:
      "Seda mängiti mängu varasema versiooniga, seega kordust näidata ei saa. Õpilase vastused " +
      "on aruandes alles.",
    file_too_large: "See mäng kestis korduse tegemiseks liiga kaua.",
  },
};
