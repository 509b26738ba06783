import type { Words } from "./en";

const locale = "et-EE";

/** After any number but 1, the noun is in the partitive. */
function count(amount: number, nominative: string, partitive: string): string {
  return `${amount.toLocaleString(locale)} ${amount === 1 ? nominative : partitive}`;
}

export const et: Words = {
  language: "et",
  languageName: "Eesti",
  locale,
  csvSeparator: "semicolon",

  loading: "Laadin…",
  close: "Sulge",
  copied: "Kopeeritud",
  notCopied: "Ei õnnestunud: vali tekst ise",
  cancel: "Loobu",
  showMore: (left) => `Näita rohkem (veel ${left.toLocaleString(locale)})`,
  outOf: (part, whole) => `${part} / ${whole}`,

  bar: {
    language: "Keel",
    signOut: "Logi välja",
    unreachable: "Serveriga ei saa ühendust",
    unreachableAdvice: "Kontrolli, kas server töötab. Leht proovib ise uuesti ühendust saada.",
  },

  account: {
    slogan: "Mängud kogu klassile",
    promise: "Õpilased liituvad koodiga. Sina näed, kes vajab abi. Vastused jäävad sinu kooli.",
    name: "Nimi",
    password: "Parool",
    signIn: "Logi sisse",
    haveAccount: "Mul on juba konto",
    forgotten: "Kas unustasid parooli?",
    forgottenAdvice: "Käivita serveri arvutis see käsk ja ava link, mida see näitab:",
    newLinkByCommand: "Uue lingi saamiseks käivita serveri arvutis see käsk:",
    create: "Loo endale konto",
    createLead: "Selle nime ja parooliga logid edaspidi sisse.",
    createButton: "Loo konto",
    passwordRule: "Vähemalt 8 märki.",
    repeatPassword: "Parool uuesti",
    linkExpired: "See link on aegunud või juba kasutatud",
    linkNeeded: "Ava seadistuslink",
    linkNeededLead:
      "Selles serveris pole veel kontot. Käivitumisel näitab server konto loomiseks " +
      "ühekordset linki.",
    newLink: "Uue lingi saamiseks peata server, käivita see uuesti ja ava link, mida see näitab.",
  },

  home: {
    title: "Alusta tundi",
    lead: "Vali küsimused ja ava tuba. Õpilased liituvad brauserist.",
    checkAdvice: "Uued seadmed või uus võrk? Ava enne tundi õpilase seadmes:",
    questions: "Küsimused",
    game: "Mäng",
    openRoom: "Ava tuba",
    range: (min, max) => `Vahemikus ${min}–${max}`,
    outOfRange: (min, max) => `Sisesta täisarv vahemikus ${min}–${max}.`,
  },

  banks: {
    packTitles: {
      "pack-en": "Ingliskeelne pakk, 1.–3. klass",
      "pack-et": "Eestikeelne pakk, 1.–3. klass",
    },
    builtIn: "Sisseehitatud",
    size: (questions) => count(questions, "küsimus", "küsimust"),
    view: "Sirvi",
    remove: "Eemalda",
    removeTitle: "Kas eemaldada see küsimustepank?",
    removeAdvice: "Tubades, kus seda kasutati, jäävad küsimused ja tulemused alles.",
    upload: "Laadi fail üles",
    uploading: "Loen faili…",
    drop: "Sinu enda küsimused",
    formats: "Lohista GIFT- või CSV-fail siia.",
    uploadFailed: (file) => `Faili „${file}“ ei lisatud`,
    fileProblems: {
      too_large: "see on liiga suur",
      file_too_large: "see on liiga suur",
      too_many_questions: "selles on liiga palju küsimusi",
      unsupported_format: "selle vormingut ei toetata",
      unreadable_file: "seda ei õnnestunud lugeda",
      no_questions: "selles pole ühtegi mängitavat küsimust",
    },
    grade: (grade) => `${grade}. klass`,
    picture: (name) => `(pilt: ${name})`,
    blank: "[arv]",
    generated: "Iga õpilane saab erinevad väärtused.",
    search: "Otsi küsimust",
    noMatch: "Sellist küsimust ei leitud.",
    correct: "Õige vastus",
    truth: { true: "Tõene", false: "Väär" },
    kinds: {
      single: "Üks vastus",
      multiple: "Mitu vastust",
      true_false: "Tõene või väär",
      text: "Kirjutatav vastus",
      number: "Arv",
    },
  },

  report: {
    title: "Importimise aruanne",
    read: (questions) => `${count(questions, "küsimus", "küsimust")} on mänguks valmis`,
    skipped: (questions) => `${count(questions, "küsimus", "küsimust")} jäi vahele`,
    skippedAdvice: "Nende lisamiseks paranda faili ja laadi see uuesti üles.",
    warnings: (warnings) => count(warnings, "hoiatus", "hoiatust"),
    places: { line: "Rida", row: "Tabeli rida" },
    whatWasRead: "Loetud küsimused",
    use: "Kasuta neid küsimusi",
  },

  rooms: {
    title: "Sinu toad",
    none: "Siia ilmuvad sinu avatud toad koos tulemustega.",
    opened: "Avatud",
    code: "Kood",
    state: "Olek",
    pupils: "Õpilasi",
    answers: "Vastuseid",
    goBack: "Mine tuppa",
    states: { lobby: "Alustamata", running: "Mäng käib", paused: "Pausil", ended: "Lõppenud" },
  },

  room: {
    home: "Kõik toad",
    missing: "Sellist tuba pole",
    missingAdvice: "Aadressis võib olla viga või kuulub tuba teisele õpetajale.",
    join: "Skanni QR-kood või ava link brauseris.",
    joinTitle: "Liitu mänguga",
    qrCode: "Lingi QR-kood",
    link: "Link",
    copyLink: "Kopeeri link",
    check: "Ei saa liituda?",
    enlarge: "Suurenda",
    code: "Toa kood",
    otherAddresses: "Kui see aadress ei tööta, proovi:",
    localOnly: "See aadress töötab ainult serveri enda arvutis.",
    commands: { start: "Alusta mängu", pause: "Tee paus", resume: "Jätka", end: "Lõpeta mäng" },
    advice: {
      lobby: "Alusta, kui oled valmis. Hilinejad saavad ka hiljem liituda.",
      running: "Igaüks mängib omas tempos.",
      paused: "Mäng seisab kõigil ekraanidel.",
      ended: "Tulemused on salvestatud.",
    },
    endTitle: "Kas lõpetada mäng kõigi jaoks?",
    endAdvice: "Kõik senised vastused jäävad alles. Lõpetatud mängu ei saa jätkata.",
    download: "Laadi vastused alla (CSV)",
    storageFailing: "Vastuseid ei saa praegu salvestada",
    storageAdvice:
      "Õpilaste vastused on ootel ja salvestatakse kohe, kui see on jälle võimalik. " +
      "Jäta server tööle ja kontrolli, ega selle ketas täis ole.",
  },

  pupils: {
    title: "Õpilased",
    none: "Keegi pole veel liitunud. Liitujate nimed ilmuvad siia.",
    noneCame: "Selle toaga ei liitunud keegi.",
    name: "Nimi",
    status: "Olek",
    progress: "Viimane ring",
    firstTries: "Esimesel katsel õige",
    runsFinished: "Lõpetatud ringe",
    needHelp: "Praegu hädas",
    online: "Ühendatud",
    finishedARun: "Ringi lõpetanud",
    statuses: {
      connected: "Ühendatud",
      offline: "Ühenduseta",
      stuck: "Hädas",
      finished: "Lõpetas",
      won: "Läbis",
      unfinished: "Jäi pooleli",
    },
  },

  race: {
    project: "Näita võidujooksu klassile",
  },

  squads: {
    title: "Salgad",
    name: (number) => `${number}. salk`,
    project: "Näita salku klassile",
    score: "Punktid",
    wins: "Võidetud ringe",
    away: "Eemal",
    states: {
      preparing: "Valmistub",
      playing: "Mängib",
      away: "Eemal",
      won: "Võitis",
      lost: "Kaotas",
      unfinished: "Jäi pooleli",
    },
  },

  missed: {
    questions: "Kõige raskemad küsimused",
    skills: "Harjutamist vajavad oskused",
    noAnswers: "See osa täitub vastuste saabudes.",
    noMisses: "Esimesel katsel ei eksinud keegi.",
    noSkills: "Need küsimused pole oskuste ega teemade kaupa jaotatud.",
    slips: "Sagedasemad vead",
    answer: "Vastus:",
    missedBy: (missed, asked) => `valesti ${missed} / ${asked}`,
  },

  graphs: {
    title: "Klassi sirged",
    firstTries: (pupils) => `${pupils} õpilase esimene katse`,
    project: "Näita klassile",
    reveal: "Näita vastust",
    hide: "Peida vastus",
    right: "Õige",
    wrong: "Vale",
  },

  level: {
    upload: "Laadi üles oma tase",
    advice: "Salvesta tase mängu tasemeredaktorist või kirjuta see juhendi järgi.",
    ready: "Seda taset on võimalik võita. Klass hakkab seda mängima.",
    remove: "Ära kasuta",
    failed: (file) => `Faili „${file}“ ei saa mängida`,
  },

  unknownProblem: "Midagi läks valesti. Proovi uuesti.",
  problems: {
    unreachable: "See ei jõudnud serverini. Proovi uuesti.",
    wrong_password: "Nimi või parool on vale.",
    weak_password: "Paroolis peab olema vähemalt 8 märki.",
    password_missing: "Sisesta parool.",
    passwords_differ: "Paroolid ei ole ühesugused.",
    bad_name: "Sisesta nimi, milles on 1–24 märki.",
    name_taken: "See nimi on juba teisel õpetajal. Vali mõni muu.",
    wrong_state: "Toa olek on vahepeal muutunud. Leht näitab nüüd praegust seisu.",
    no_such_bank: "Seda küsimustepanka pole enam. Võib-olla eemaldati see teises aknas.",
    sign_in_needed: "Jätkamiseks logi uuesti sisse.",
    too_many_sign_ins: "Vale parooli on sisestatud liiga palju kordi. Oota veidi ja proovi uuesti.",
    room_damaged: "Selle toa salvestatud andmed on rikutud ja seda ei saa avada.",
    storage_failed: "Server ei pääse oma andmetele ligi. Kontrolli, ega selle ketas täis ole.",
    server_busy: "Server on hõivatud. Proovi hetke pärast uuesti.",
    stopping: "Server lõpetab tööd.",
    several_files: "Laadi üles üks fail korraga.",
    unopenable_file: "Brauser ei saanud seda avada. Vali fail, mitte kaust.",
  },
};
