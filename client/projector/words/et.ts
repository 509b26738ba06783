import type { Words } from "./en";

const pupils = (count: number) => `${count} ${count === 1 ? "õpilane" : "õpilast"}`;

export const et: Words = {
  language: "et",
  languageName: "Eesti",
  title: "Projektor",
  noGame: { together: "Ühised küsimused", own: "Küsimused omas tempos", any: "Küsimused" },
  outOf: (part, whole) => `${part} / ${whole}`,
  more: (count) => `ja veel ${count}`,
  loading: "Üks hetk…",
  reconnecting: "Ühendus katkes. Proovin uuesti…",
  refused: "See projektori link ei tööta",
  refusedAdvice: "Link on aegunud või tühistatud. Ava projektor toa lehelt uuesti.",

  tools: {
    label: "Projektori seaded",
    fullScreen: "Täisekraan",
    leaveFullScreen: "Välju täisekraanilt",
    total: "Näita klassi ühist tulemust",
    corridor: "Näita iga õpilast",
    otherAddress: "Näita serveri teist aadressi",
  },

  invitation: {
    scan: "Skanni pilt või ava",
    code: "ja sisesta kood",
    qrCode: "Lingi QR-kood",
    nobody: "Kes jõuab esimesena?",
    here: (count) => `Kohal on ${count}`,
    locked: "Tuba on lukus",
    lockedAdvice: "Kui sa pole veel sees, ütle õpetajale.",
    byLink: "Ava oma link",
    byLinkAdvice: "Õpetajal on igaühe jaoks oma link.",
    localOnly: "See aadress töötab ainult serveri enda arvutis.",
  },

  frozen: "Silmad õpetaja poole!",
  frozenAdvice: "Mäng on pausil ja ootab sind.",
  frozenBadge: "Pausil",
  ended: "Olite kõik tublid!",
  endedAdvice: "Aitäh mängimast!",

  total: {
    doors: "Koos avatud uksi",
    waves: "Koos tõrjutud laineid",
    questions: "Koos vastatud küsimusi",
    retry: "Proovime koos uuesti",
    reached: "Saime hakkama!",
  },
  delivered: "Kohale viidud kohvreid",

  squads: {
    name: (number) => `${number}. salk`,
    coins: "Mündid",
    wins: "Võidetud ringe",
    states: {
      preparing: "Valmistub",
      playing: "Peab vastu",
      away: "Eemal",
      won: "Võit!",
      over: "Proovi uuesti",
    },
  },

  quiz: {
    ready: "Ole valmis!",
    questions: (count) => (count === 1 ? "1 küsimus" : `${count} küsimust`),
    number: (number, count) => `Küsimus ${number} / ${count}`,
    answered: (part, whole) => `Vastanud ${part} / ${whole}`,
    secondsLeft: "Sekundeid jäänud",
    timeUp: "Aeg on läbi",
    ownScreen: "Vaata oma ekraani",
    ownScreenAdvice: "Igaühel on oma arvud.",
    voided: "See küsimus ei lähe arvesse",
    finished: "See oli viimane küsimus!",
    leaders: "Esirinnas",
    level: (count) => `ja veel ${count} sama tulemusega`,
  },

  question: {
    example: "Näiteks",
    pickMany: "Vali kõik õiged",
    type: "Kirjuta vastus",
    true: "Õige",
    false: "Väär",
    other: "Muud vastused",
    right: "Õige",
    wrong: "Vale",
    answer: "Vastus",
    gotItRight: (part, whole) => `Õigesti vastas ${part} / ${whole}`,
    slip: (count, slip) => `${pupils(count)} ${slip}`,
  },

  missed: {
    title: "Vaatame seda koos",
    none: "Pole midagi üle vaadata",
    noneAdvice: "Seni pole ühegi küsimusega eksitud.",
  },

  lines: {
    title: "Meie sirged",
    through: (first, second) => `Sirge läbi punktide ${first} ja ${second}`,
    firstTries: (count) => `${count} õpilase esimesed katsed`,
    none: "Sirgeid veel pole",
    noneAdvice: "Need ilmuvad siis, kui klass on torne sihtinud.",
  },
};
