import type { TeachingWords } from "./teaching_en";

/** Choosing a step, running a room, saved lessons and homework. */
export function teachingWordsInEstonian(
  count: (amount: number, one: string, many: string) => string,
): TeachingWords {
  const steps: TeachingWords["steps"] = {
    paces: {
      together: "Ühised küsimused",
      own: "Küsimused omas tempos",
      retry: "Igaühele tema eksimused",
    },
    noGame: "Küsimused",
    paceLeads: {
      together: "Mänguta. Sina küsid ja näitad vastust.",
      own: "Mänguta. Iga õpilane vastab ise.",
    },
    retryLead: "Tunnis varem valesti vastatud küsimused uues järjekorras",
    settings: "Seaded",
    sameQuestions: "Samad küsimused mis enne",
    bankGone: "Selle küsimused on eemaldatud: vali teised",
    topics: "Teemad",
    allTopics: "Kõik",
    topicCount: (topics) => count(topics, "teema", "teemat"),
    topicsLead: "Märgi, mida oled õpetanud. Kui midagi pole märgitud, küsitakse kõiki teemasid.",
    noGrade: "Klassita",
    noSubject: "Õppeaineta",
    noSkill: "Muud küsimused",
    untick: "Tühjenda valik",
    preview: (questions) => `Eelvaade: ${count(questions, "küsimus", "küsimust")}`,
    previewTitle: "Nende teemade küsimused",
  };

  const tools: TeachingWords["tools"] = {
    switchGame: "Vaheta mängu",
    switchAdvice: "Mäng vahetub kõigil kohe. Uuesti liituma ei pea ja vastused jäävad alles.",
    switchNow: "Vaheta kohe",
    retry: "Saada igaühele tema eksimused",
    missers: (pupils) => `${pupils} õpilasel on midagi uuesti proovida.`,
    retryAdvice:
      "Mängu asemel algab kõigil kordamine. Igaüks saab oma eksimused uues järjekorras " +
      "ja võimaluse korral uute arvudega. Esimeste katsete tulemused ei muutu.",
    sendMisses: "Saada",
    noMisses: "Kellelgi pole valesti vastatud küsimust, mida uuesti proovida.",
    mute: "Vaigista",
    lock: "Lukusta",
    joining: "Liitumine",
  };

  const joining: TeachingWords["joining"] = {
    title: "Toaga liitumine",
    newCode: "Uus kood",
    newCodeAdvice: "Kas kood on lekkinud? Tee uus. Kes on toas, jääb tuppa.",
    approval: "Küsi minult luba, enne kui uus liituja sisse saab",
    names: "Nimed",
    namings: { typed: "Õpilane kirjutab nime", generated: "Õpilane valib varjunime" },
    cards: "Liitumiskaardid",
  };

  const waiting: TeachingWords["waiting"] = {
    title: "Ootab sisselaskmist",
    allow: "Lase sisse",
    allowAll: "Lase kõik uued sisse",
    refuse: "Keeldu",
    reasons: {
      newcomer: "Uus liituja",
      other_device: "See nimi on kasutusel teises seadmes",
      wrong_pictures: "Valis mitu korda vale pildi",
      removed: "Eemaldasid ta varem",
    },
  };

  const pupil: TeachingWords["pupil"] = {
    newName: "Nimi",
    rename: "Muuda nime",
    nameTaken: "See nimi on selles toas juba kellelgi olemas.",
    really: "See on tegelikult…",
    chooseName: "Vali nimi",
    reassign: "Vaheta nimi",
    reallyAdvice: "Kas õpilane valis vale nime? Vali õige ja tema vastused lähevad selle alla.",
    swapAdvice: "Ka see nimi on juba valitud, seega vahetavad nad kohad koos vastustega.",
    remove: "Eemalda toast",
    removeTitle: (name) => `Kas eemaldada ${name} toast?`,
    confirmRemove: "Eemalda",
    removeAdvice: "Tema vastused jäävad alles. Tagasi saab ta ainult sinu loal.",
    removeStrangerAdvice:
      "Tema vastused jäävad alles. Et ta ei saaks teise nimega liituda, lukusta tuba.",
    supportsTitle: "Oma seaded",
    supports: { read_aloud: "Ettelugemine", no_clock: "Ilma kellata", large_text: "Suurem kiri" },
  };

  const lessons: TeachingWords["lessons"] = {
    lead: "Tund on salvestatud sammude jada. Õpilased liituvad korra ja sina viid klassi edasi.",
    none: "Tunde veel pole. Kavanda kontroll, mäng ja väljumispilet ning kasuta neid korduvalt.",
    add: "Uus tund",
    run: "Alusta tundi",
    edit: "Muuda",
    editTitle: "Muuda tundi",
    copy: "Kopeeri teisele klassile",
    makeCopy: "Tee koopia",
    remove: "Kustuta",
    removeTitle: "Kas kustutada see tund?",
    removeAdvice: "Tubades, kus seda kasutati, jäävad tulemused alles.",
    name: "Tunni nimi",
    class: "Klass",
    noClass: "Kõik, kellel on kood",
    save: "Salvesta tund",
    leaveTitle: "Kas lahkuda salvestamata?",
    leaveAdvice: "Selles tunnis tehtud muudatused lähevad kaotsi.",
    leave: "Lahku",
    steps: "Sammud",
    stepsOf: (title) => `Tunni „${title}“ sammud`,
    step: (number) => `${number}. samm`,
    noSteps: "Samme veel pole. Lisa esimene.",
    full: (most) => `Tunnis saab olla kuni ${most} sammu.`,
    up: "Tõsta üles",
    down: "Tõsta alla",
    removeStep: "Eemalda",
    editStep: "Muuda sammu",
    keepStep: "Valmis",
    addStep: "Lisa samm",
    questions: "Uute sammude küsimused",
    addGame: "Mäng või küsimused minu seadetega…",
    addIt: "Lisa see samm",
    presets: {
      check: "Kontroll: 4 küsimust koos, igaühel oma arvud",
      exit: "Väljumispilet: 5 küsimust omas tempos",
      retry: "Kordamine: igaühele tema eksimused",
    },
    next: "Järgmine samm",
    jumpTitle: (number) => `Kas alustada kohe ${number}. sammu?`,
  };

  const homework: TeachingWords["homework"] = {
    title: "Kodutöö",
    set: "Anna kodutöö",
    needsClass: "Iga õpilane saab oma lingi, seega on kodutööks vaja nimekirjaga klassi.",
    toClasses: "Lisa klass",
    chooseClass: "Vali klass",
    deadline: "Tähtaeg",
    due: (time) => `tähtaeg ${time}`,
    change: "Muuda tähtaega",
    save: "Salvesta",
    close: "Sulge kohe",
    closeTitle: "Kas sulgeda kodutöö kohe?",
    closeAdvice: "Linke ei saa enam kasutada. Kõik senised vastused jäävad alles.",
    reach: "Server peab olema kodust kättesaadav",
    reachAdvice: "Hoia see tähtajani töös aadressil, mis töötab ka väljaspool kooli.",
    onlyNearby: (address) =>
      `${address} töötab ainult selles arvutis või võrgus. Küsi IT-inimeselt aadressi, mis ` +
      "töötab ka väljast, ja hoia server tähtajani töös.",
    links: "Isiklikud lingid",
    linksAdvice: "Anna igaühele ainult tema link. See töötab tähtajani ja lubab hiljem jätkata.",
    makeAdvice:
      "Turvalisuse huvides ei hoita linke kujul, mida saaks uuesti näidata. Võid teha uued: " +
      "juba jagatud lingid töötavad edasi.",
    make: "Tee uued lingid",
    address: "Aadress linkides",
    print: "Prindi kaartidena",
    copyAll: "Kopeeri kõik lingid",
    link: "Link",
    copy: "Kopeeri",
    replace: "Asenda link",
    replaceAdvice: "Tema senised lingid lakkavad töötamast ja sa saad uue. Tehtud töö jääb alles.",
    cardAdvice: "Kodutöö tegemiseks skanni kood. See on ainult sinu oma.",
    tally: (started, finished, all) => `Alustanud ${started} / ${all}, lõpetanud ${finished}`,
    standings: { untouched: "Alustamata", started: "Alustas", finished: "Lõpetas" },
  };

  return { steps, tools, joining, waiting, pupil, lessons, homework };
}
