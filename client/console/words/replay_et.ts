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
  partial: "Osa sellest mängust on kordusest puudu. Kõik vastused on aruandes alles.",
  problems: {
    other_rules:
      "Seda mängiti mängu varasema versiooniga ja kordust pole alles. Õpilase vastused " +
      "on aruandes alles.",
    room_damaged:
      "Selle mängu salvestis on rikutud, seega kordust pole. Õpilase vastused on aruandes alles.",
    file_too_large: "See mäng kestis korduse tegemiseks liiga kaua.",
  },
};
