import type { SchoolWords } from "./school_en";

function pupils(amount: number): string {
  return amount === 1 ? "1 õpilane" : `${amount} õpilast`;
}

export const schoolEt: SchoolWords = {
  save: "Salvesta",
  pupilCount: pupils,

  classes: {
    title: "Klassid",
    lead: "Klassi õpilased valivad liitudes oma nime ja nende tulemused kogunevad tunnist tundi.",
    add: "Uus klass",
    noneTitle: "Lisa oma esimene klass",
    none: "Kleebi nimed tabelist või laadi nimekiri üles. Selleks kulub umbes minut.",
    all: "Kõik klassid",
    missing: "Sellist klassi ei ole",
    missingAdvice: "See võib olla kustutatud või kuulub teisele õpetajale.",
    results: "Tulemused",
    play: "Vali mäng",
  },

  roster: {
    className: "Klassi nimi",
    addPupils: "Lisa õpilasi",
    names: "Õpilaste nimed",
    hint: "Igal real üks õpilane. Võid kleepida veerud Excelist või nummerdatud nimekirja.",
    upload: "Laadi nimekiri üles",
    formats: "Excel (XLSX), CSV või tekst",
    next: "Vaata nimed üle",
    back: "Tagasi",
    checkLead: "Salvestatakse ainult parempoolsed lühinimed. Soovi korral muuda neid.",
    listed: "Sinu nimekirjas",
    shown: "Õpilased näevad",
    shownFor: (listed) => `Lühinimi: ${listed}`,
    surnameFirst: "Perekonnanimi on eespool",
    heading: (rows) => `Jäta päis välja: ${rows}`,
    encoding: "Kontrolli tähti õ ja š: failis polnud kirjas, mis kodeeringus need on.",
    toCheck: (amount) => `${amount} ${amount === 1 ? "nimi" : "nime"} vajab ülevaatamist`,
    doubts: {
      clash: "Sama nimi on ka teisel õpilasel. Lisa näiteks initsiaal.",
      in_class: "Juba klassis? Märgi, kui see on teine õpilane.",
      shortened: "Lühendatud 24 märgini.",
    },
    saveClass: (amount) => `Salvesta klass (${pupils(amount)})`,
    savePupils: (amount) => `Lisa ${pupils(amount)}`,
  },

  pupils: {
    title: "Õpilased",
    none: "Selles klassis pole veel õpilasi.",
    name: "Nimi",
    picture: "Piltparool",
    supports: { read_aloud: "Loe ette", no_clock: "Ilma kellata", large_text: "Suurem kiri" },
    edit: (name) => `Muuda: ${name}`,
    data: "Selle õpilase andmed",
  },

  settings: {
    title: "Seaded",
    rename: "Muuda nime",
    renameTitle: "Muuda klassi nime",
    language: "Õpilaste keel",
    ownLanguage: "Seadme enda keel",
    pictures: "Piltparoolid",
    picturesHint: "Nime järel valib õpilane oma pildi. See on tema liitumiskaardil.",
    read_aloud: "Loe kõigile ette",
    readAloudHint: "Iga küsimus loetakse ilmumisel ette.",
    sound: "Heli",
    soundHint: "Märgi, kui soovid muusikat ja helisid. Tunnis saad need vaigistada.",
    notSaved: "Muudatust ei salvestatud",
  },

  pictures: {
    "dog-face": "Koer",
    "cat-face": "Kass",
    frog: "Konn",
    owl: "Öökull",
    fish: "Kala",
    butterfly: "Liblikas",
    "red-apple": "Õun",
    banana: "Banaan",
    rocket: "Rakett",
    "soccer-ball": "Pall",
    rainbow: "Vikerkaar",
    sun: "Päike",
  },

  cards: {
    title: "Liitumiskaardid",
    lead: "A4-lehele mahub kümme kaarti. Lõika mööda katkendjooni.",
    print: "Prindi",
    toRoom: "Tagasi tuppa",
    address: "Aadress kaartidel",
    localOnly: "See aadress töötab ainult serveri enda arvutis, õpilased seda kasutada ei saa.",
    notForRoom: "Selle toaga ei saa nime järgi liituda, seega pole kaartidel toa koodi.",
    myPicture: "Minu pilt",
    code: "Kood",
    askCode: "Koodi näitab õpetaja.",
    qrCode: (name) => `QR-kood: ${name}`,
  },

  privacy: {
    export: "Ekspordi andmed",
    erase: "Eemalda ja kustuta",
    eraseTitle: (name) => `Kas kustutada õpilase ${name} andmed?`,
    eraseAdvice:
      "Tema nimi, vastused, tulemused ja edenemine kustutatakse kõigist tubadest ja aruannetest. " +
      "Seda ei saa tagasi võtta.",
    eraseButton: "Kustuta jäädavalt",
    deleteButton: "Kustuta jäädavalt",
    deleteRoom: "Kustuta tuba",
    deleteRoomTitle: "Kas kustutada see tuba?",
    deleteRoomAdvice:
      "Selle vastused ja tulemused kustutatakse kõigist aruannetest. Seda ei saa tagasi võtta.",
    deleteClass: "Kustuta klass",
    deleteClassTitle: (name) => `Kas kustutada klass ${name}?`,
    deleteClassAdvice:
      "Klassi õpilased, toad ja kõik tulemused kustutatakse. Sinu küsimused ja tunnid jäävad " +
      "alles. Seda ei saa tagasi võtta.",
  },

  school: {
    title: "Kool",
    lead: "Halda kontosid ja andmeid. Iga õpetaja näeb ainult oma õpilasi.",
    teachers: "Õpetajad",
    name: "Nimi",
    you: "Sina",
    noPassword: "Parool puudub",
    administrator: "Haldur",
    add: "Lisa õpetaja",
    addHint: "Selle nimega logib ta sisse.",
    makeLink: "Loo talle link",
    reset: "Lähtesta parool",
    newLink: "Uus link",
    linkTitle: (name) => `Link õpetajale ${name}`,
    linkAdvice:
      "Anna see ainult talle. Lingiga valib ta parooli. Link töötab ühe korra ööpäeva jooksul.",
    linkLocal: "See link avaneb ainult serveri enda arvutis.",
    copy: "Kopeeri link",
    done: "Valmis",
    resignTitle: "Kas loobud halduri rollist?",
    resignAdvice: "Sa ei näe enam seda lehte. Teine haldur saab rolli tagasi anda.",
    resign: "Anna roll ära",
  },

  retention: {
    title: "Õpilaste andmed",
    keep: "Hoia tulemusi",
    forever: "Kuni õpetaja need kustutab",
    limited: "Kindla aja",
    days: "Päevi",
    daysHint: "Toa viimasest vastusest.",
    now: (days) =>
      days === null
        ? "Automaatselt ei kustutata midagi."
        : `Tuba ja selle tulemused kustutatakse, kui seal pole ${days} päeva mängitud.`,
    stays: "Klasside nimekirjad, tunnid ja küsimused jäävad alati alles.",
    confirmTitle: (days) => `Kas kustutada tulemused ${days} päeva järel?`,
    confirmAdvice:
      "See kehtib kõigile õpetajatele. Vanemad toad kustutatakse tunni jooksul ja neid ei saa " +
      "taastada.",
    confirm: "Määra tähtaeg",
  },

  setup: {
    title: "Vali endale parool",
    button: "Salvesta parool",
    askForReset: "Küsi oma kooli haldurilt link. Kui haldur oled sina:",
    askForLink: "Uue lingi saad oma kooli haldurilt.",
  },

  problems: {
    bad_title: "Sisesta nimi, milles on 1 kuni 80 märki.",
    pupil_name_taken: "See nimi on klassis juba teisel õpilasel.",
    no_names: "Kleebi või kirjuta nimed või laadi üles nimekiri.",
    bad_roster:
      "Nimesid ei õnnestunud lugeda. Pane igale reale üks õpilane, üksikute jutumärkideta.",
    too_many_pupils: "Klassis saab olla kuni 500 õpilast.",
    too_large: "See fail on nimekirja jaoks liiga suur. Piir on 2 MB.",
    file_too_large: "See fail on nimekirja jaoks liiga suur.",
    unsupported_format:
      "Seda faili ei saa lugeda. Salvesta see XLSX- või CSV-failina või kleebi nimed.",
    unreadable_file: "See fail on rikutud. Salvesta see uuesti või kleebi nimed.",
    nobody_ticked: "Märgi vähemalt üks õpilane.",
    no_such_class: "Seda klassi enam ei ole.",
    no_such_pupil: "Seda õpilast enam ei ole. Ta võidi kustutada teises aknas.",
    no_such_room: "Seda tuba enam ei ole.",
    room_open: "Tuba on veel avatud. Lõpeta see enne.",
    class_in_use: "Selle klassi tuba või kodutöö on veel avatud. Lõpeta see enne.",
    administrator_needed: "Seda saab teha ainult haldur.",
    last_administrator: "Koolil peab olema haldur. Määra enne keegi teine.",
    bad_retention: "Sisesta täisarv 30 kuni 3650.",
  },
};
