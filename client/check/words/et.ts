import type { Words } from "./words";

const update = "Uuenda brauserit või seadet või proovi Chrome’i, Edge’i, Firefoxi või Safarit.";
const otherNetwork = "Proovi teist wifi-võrku ning lülita VPN ja sisublokeerija välja.";
const weakWifi = "Mine wifi-seadmele lähemale ning peata võrgus videod ja allalaadimised.";
const addVoice = "Lisa keel seadme kõnesünteesi seadetes või loe küsimused ise ette.";
const accelerate = "Lülita brauseri seadetes graafikakiirendus sisse ja käivita brauser uuesti.";

export const et: Words = {
  language: "et",
  languageName: "Eesti",
  title: "Kas Chalkade töötab siin?",
  lead: "Ava see leht õpilase seadmes ja selles võrgus, mida klass kasutama hakkab.",
  sentHere: "Mäng ei läinud tööle. Näita seda lehte õpetajale.",
  reasons: {
    browser: "See brauser on mängu jaoks liiga vana.",
    wasm: "See brauser ei käivitanud mängu programmi (WebAssembly).",
    webgl: "See brauser ei joonistanud mängu pilti (WebGL 2).",
    websocket: "Mäng ei saanud serveriga püsiühendust (WebSocket).",
    files: "Mängu failid ei jõudnud kohale.",
    crash: "Mäng jäi poole pealt seisma. Võib piisata sellest, kui lähed mängu tagasi.",
  },
  otherReason: "Allolevad kontrollid võivad näidata, miks.",
  verdicts: {
    neutral: { title: "Kontrollin…", text: "See võtab mõne sekundi." },
    good: { title: "Jah, töötab", text: "See seade ja see võrk on valmis." },
    warning: {
      title: "Jah, töötab, kuid piirangutega",
      text: "Õpilased saavad mängida. Vaata allpool:",
    },
    error: {
      title: "Ei, veel mitte",
      text: "Siin saab mängida alles siis, kui takistus on kõrvaldatud. Vaata allpool:",
    },
  },
  badges: { good: "Töötab", warning: "Piiratud", error: "Takistus", neutral: "Kontrollimata" },
  topics: {
    browser: "Brauser",
    wasm: "Mängu käivitamine",
    graphics: "Graafika",
    socket: "Ühendus",
    delay: "Viivitus",
    files: "Mängu allalaadimine",
    storage: "Meeldejätmine",
    sound: "Heli",
    voices: "Ettelugemine",
  },
  outcomes: {
    checking: { says: "Kontrollin…" },
    browserNew: { says: "Brauser on piisavalt uus." },
    browserOld: { says: "Brauser on mängu jaoks liiga vana.", advice: update },
    wasmRuns: { says: "WebAssembly töötab selles brauseris." },
    wasmMissing: {
      says: "WebAssembly puudub brauseris või on välja lülitatud.",
      advice: `${update} iPadis või iPhone’is lülita sellel saidil Lockdown Mode välja.`,
      forIt: "Luba sellel aadressil WebAssembly. Selle võib eemaldada ka JIT-i keelav reegel.",
    },
    wasmRefused: {
      says: "WebAssembly on olemas, kuid brauser keeldub seda käivitamast.",
      advice: `${update} iPad või iPhone vajab vähemalt versiooni 16.`,
      forIt:
        "Brauser peab tundma väärtust 'wasm-unsafe-eval' ning ükski puhverserver ega laiendus ei " +
        "tohi lisada Content-Security-Policy päist, kus see puudub.",
    },
    graphicsFast: { says: "Mängu joonistab graafikakiip (WebGL 2)." },
    graphicsSoftware: {
      says: "WebGL 2 töötab, kuid ilma graafikakiibita. Mäng võib olla aeglane ja hakkida.",
      advice: accelerate,
      forIt: "WebGL töötab tarkvaraliselt. Luba riistvarakiirendus või uuenda draiverit.",
    },
    graphicsMissing: {
      says: "Brauser ei saa mängu joonistada: WebGL 2 puudub või on välja lülitatud.",
      advice: `${accelerate} ${update}`,
      forIt: "Luba brauseri reeglites WebGL 2 ja riistvarakiirendus; uuenda draiverit.",
    },
    socketWorks: { says: "Püsiühendus (WebSocket) pääseb sellest võrgust läbi." },
    socketMissing: { says: "Brauser ei oska püsiühendust luua.", advice: update },
    socketBlocked: {
      says: "Lehed pääsevad sellest võrgust läbi, aga mängu püsiühendus mitte.",
      advice: otherNetwork,
      forIt:
        "Luba WebSocket allolevale aadressile. Kõik filtrid ja puhverserverid peavad edastama " +
        "päised Upgrade ja Connection teedel /socket/ ja /check/socket.",
    },
    socketCut: {
      says: "Mängu püsiühendus avaneb, kuid siis katkeb või jääb vait.",
      advice: otherNetwork,
      forIt:
        "WebSocketi kätlus õnnestub, kuid binaarkaadrid ei jõua kohale. Jäta allolev aadress " +
        "liikluse kontrollist välja.",
    },
    socketOrigin: {
      says: "Server ei tunne seda aadressi enda omana ära ja keeldub püsiühendusest.",
      advice: "Kasuta mõnda aadressi, mida server käivitudes näitab.",
      forIt:
        "Puhverserver muudab päist Host. Jäta Host muutmata, lisa X-Forwarded-Host või kirjuta " +
        "aadress serveri seadistusse võtmega proxy.public_url.",
    },
    serverLost: {
      says: "Server ei vasta enam.",
      advice: "Kontrolli, kas server töötab ja kas see seade on endiselt samas võrgus.",
    },
    delayShort: { says: "Server vastab kiiresti." },
    delayUneven: { says: "Server vastab mõnikord aeglaselt.", advice: weakWifi },
    delayLong: {
      says: "Server vastab aeglaselt. Ükski vastus ei lähe kaotsi, kuid mäng venib.",
      advice: weakWifi,
      forIt: "WebSocketi edasi-tagasi aja mediaan on üle 250 ms.",
    },
    delayUnknown: { says: "Seda saab mõõta siis, kui ühendus töötab." },
    filesArrive: { says: "Mängu programm pääseb sellest võrgust läbi." },
    filesNotBuilt: {
      says: "Selles serveris pole brauseri jaoks mängu.",
      advice: "Ütle serveri seadistajale. Chalkade’i rakendus töötab sellegipoolest.",
      forIt: "Kaust share/chalkade/web puudub. Selle loob käsk ./dev build.",
    },
    filesBlocked: {
      says: "Mängu programm ei jõua kohale.",
      advice: otherNetwork,
      forIt: "Luba alloleval aadressil kõik failid teel /client/, ka .wasm-failid.",
    },
    storageWorks: { says: "Brauser saab õpilase koha ja edenemise meelde jätta." },
    storageRefused: {
      says: "Brauser ei salvesta midagi. Lehte uuesti laadides ei pääse õpilane oma kohale tagasi.",
      advice: "Luba sellel aadressil küpsised ja saidiandmed ning ära kasuta privaatset akent.",
      forIt: "localStorage on sellel aadressil keelatud või täis.",
    },
    soundUntried: { says: "Keera heli valjemaks ja proovi järele." },
    soundAsking: { says: "Kas kuulsid kolme nooti?" },
    soundHeard: { says: "Helin oli kuulda." },
    soundUnheard: {
      says: "Helinat ei olnud kuulda. Mängida saab ka ilma helita.",
      advice: "Kontrolli helitugevust, hääletut režiimi, kõrvaklappe ja vahelehe vaigistust.",
    },
    soundMissing: {
      says: "Brauser ei saa heli esitada. Mängida saab ka ilma helita.",
      advice: update,
    },
    voicesBoth: { says: "See seade oskab küsimusi ette lugeda eesti ja inglise keeles." },
    voicesOwn: { says: "See seade oskab küsimusi ette lugeda eesti, kuid mitte inglise keeles." },
    voicesOther: {
      says: "See seade oskab küsimusi ette lugeda inglise, kuid mitte eesti keeles.",
      advice: addVoice,
    },
    voicesNone: {
      says: "Selles seadmes pole küsimuste ettelugemiseks ei eesti ega inglise häält.",
      advice: addVoice,
    },
  },
  advice: "Mida teha:",
  forIt: "IT-spetsialistile:",
  playChime: "Mängi helinat",
  heard: "Jah, kuulsin",
  unheard: "Ei kuulnud",
  readAloud: "Kuula häält",
  sample: "Kui palju on kaks pluss kolm?",
  again: "Kontrolli uuesti",
  toGame: "Mine mängu",
  address: "Aadress:",
};
