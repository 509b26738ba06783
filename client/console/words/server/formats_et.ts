/** What the importer says of one format. */
export const formats: [english: string, estonian: string][] = [
  // Tables
  [
    "A table's separator must be one sign, such as a comma.",
    "Tabeli eraldaja peab olema üks märk, näiteks koma.",
  ],
  [
    "The table has no row that names its columns. Say what each column holds, or add a first " +
      "row with the names Question, Correct answer, Wrong answer 1 and so on.",
    "Tabelis pole veergude nimedega rida. Määra, mis igas veerus on, või lisa esimeseks reaks" +
      " nimed Küsimus, Õige vastus, Vale vastus 1 ja nii edasi.",
  ],
  [
    "Choose one column for the question, and at least one for the right answer.",
    "Vali üks veerg küsimuse ja vähemalt üks õige vastuse jaoks.",
  ],
  ["The table's header in row {} {}", "Tabeli päises (rida {}) {}"],
  [
    "has no column for the question. Name that column “Question”.",
    "pole küsimuse veergu. Pane selle veeru nimeks „Küsimus“.",
  ],
  [
    "has more than one column for the question. Rename all but one.",
    "on mitu küsimuse veergu. Jäta see nimi ainult ühele.",
  ],
  [
    "has no column for the right answer. Name that column “Correct answer”.",
    "pole õige vastuse veergu. Pane selle veeru nimeks „Õige vastus“.",
  ],
  ["Column {} was left out, because {}.", "{}. veerg jäi välja, sest {}."],
  ["it has no name", "sellel pole nime"],
  ["{} isn't a known name", "{} pole tuntud nimi"],
  [
    "The row is above the header. If it is a question, move it below.",
    "Rida on päisest ülalpool. Kui see on küsimus, tõsta see allapoole.",
  ],
  [
    "This row was read as a new header for the rows below it.",
    "See rida loeti järgmiste ridade uueks päiseks.",
  ],
  [
    "The row has more columns than a spreadsheet can hold.",
    "Real on rohkem veerge, kui tabelisse mahub.",
  ],
  [
    "A quotation mark opens a cell, and none closes it.",
    "Lahter algab jutumärgiga, kuid lõpetav jutumärk puudub.",
  ],
  [
    "The row has more cells than the header has names. Name every column, and put quotation " +
      "marks round a text that holds the separator.",
    "Real on rohkem lahtreid kui päises nimesid. Anna igale veerule nimi ja pane eraldajat " +
      "sisaldav tekst jutumärkidesse.",
  ],
  [
    "The cells may have slipped into the wrong columns. Put quotation marks round a text that" +
      " holds the separator.",
    "Lahtrid võivad olla valedesse veergudesse nihkunud. Pane eraldajat sisaldav tekst " +
      "jutumärkidesse.",
  ],
  [
    "The row looks like a spreadsheet's totals, not a question.",
    "Rida paistab olevat tabeli kokkuvõte, mitte küsimus.",
  ],
  ["A cell holds the spreadsheet's error {}.", "Lahtris on tabelarvutuse viga {}."],
  [
    "A list of answers was split at its commas. Put | between answers that hold commas of " +
      "their own.",
    "Vastuste loend jagati komade kohalt. Kui vastuses endas on koma, pane vastuste vahele |.",
  ],
  [
    "A cell with commas but no spaces was read as one answer. Put | between answers.",
    "Komadega, kuid tühikuteta lahter loeti üheks vastuseks. Pane vastuste vahele |.",
  ],
  [
    "The grade {} isn't a number from 1 to {}, and was left out.",
    "Klass {} pole arv vahemikus 1–{} ja jäi välja.",
  ],
  [
    "{} under “Read aloud” is neither yes nor no, and was read as yes.",
    "{} veerus „Loe ette“ pole „jah“ ega „ei“ ja loeti kui „jah“.",
  ],
  [
    "The type {} isn't one of single, multiple, true/false, text and number.",
    "Tüüp {} pole valik, mitmikvalik, õige/vale, tekst ega arv.",
  ],
  ["The row has no right answer.", "Real pole õiget vastust."],
  [
    "The row has both options and wrong answers. Use one or the other.",
    "Real on nii variandid kui ka valed vastused. Kasuta ainult ühtesid neist.",
  ],
  [
    "The right answer points at an option, but the row has none.",
    "Õige vastus viitab variandile, kuid real pole variante.",
  ],
  [
    "The row has no options, so its right answer is one to type, although it looks like an " +
      "option's letter or position.",
    "Real pole variante, seega tuleb õige vastus kirjutada, kuigi see näeb välja nagu " +
      "variandi täht või number.",
  ],
  [
    "A 1 in one of several columns for right answers may be a tick or a position. Name the " +
      "right options in a single column.",
    "Kui õige vastuse veerge on mitu, võib 1 olla nii märge kui ka variandi number. Nimeta " +
      "õiged variandid ühes veerus.",
  ],
  [
    "The question has several right answers, and any one of them is accepted. Set its type to" +
      " “multiple” if all must be picked.",
    "Küsimusel on mitu õiget vastust ja sobib ükskõik milline. Kui valida tuleb kõik, määra " +
      "tüübiks „mitmikvalik“.",
  ],
  [
    "The answers of a true-or-false question must be true and false.",
    "Õige/vale küsimuse vastused peavad olema „õige“ ja „vale“.",
  ],
  [
    "The right answer isn't the text of an option, and was read as a {}, unlike in most rows.",
    "Õige vastus pole variandi tekst ja loeti erinevalt enamikust ridadest kui {}.",
  ],
  [
    "The right answer {0} can be read two ways: as an option's {1} or as its {2}. Name the " +
      "column “Correct {1}” or “Correct {2}”.",
    "Õige vastus {0} võib olla nii variandi {1} kui ka {2}. Pane veeru nimeks „Õige vastuse " +
      "{1}“ või „Õige vastuse {2}“.",
  ],
  [
    "The right answer can be read two ways: as an option's {} or as its {}. It was read as " +
      "the {}, as in the other rows.",
    "Õige vastus võib olla nii variandi {} kui ka {}. See loeti kui {}, nagu teistel ridadel.",
  ],
  ["The right answer {} isn't the {} of an option.", "Õige vastus {} pole ühegi variandi {}."],
  ["text", "tekst"],
  ["letter", "täht"],
  ["position", "number"],
  ["text, letter or position", "tekst, täht ega number"],
  [
    "The table seems to count its options from 0. Count them from 1, or give the right " +
      "answer's letter.",
    "Tabel paistab loendavat variante nullist. Alusta ühest või anna õige vastuse täht.",
  ],

  // Workbooks
  ["The row is wider than the limit of {} columns.", "Real on üle {} veeru."],
  [
    "A picture is inside a cell. In Excel, choose Place over Cells for it.",
    "Pilt on lahtri sees. Paiguta see Excelis lahtrite kohale.",
  ],
  [
    "A formula has no result yet. Open the workbook, and save it again.",
    "Valemil pole veel tulemust. Ava töövihik ja salvesta see uuesti.",
  ],
  [
    "A cell holds a date. Check it: a spreadsheet turns 1/2 and 3-4 into dates.",
    "Lahtris on kuupäev. Kontrolli seda: tabelarvutus teeb kirjetest 1/2 ja 3-4 kuupäevad.",
  ],
  ["The workbook has no sheet named {}.", "Töövihikus pole lehte {}."],
  [
    "The sheet {} was left out, because no row in it names a question's columns.",
    "Leht {} jäi välja, sest sellel pole veergude nimedega rida.",
  ],
  ["The workbook's hidden sheets weren't read.", "Töövihiku peidetud lehti ei loetud."],
  [
    "A sheet holds more text than the limit of {} MB. Split it into smaller files.",
    "Lehel on üle {} MB teksti. Jaga see väiksemateks failideks.",
  ],
  [
    "The workbook holds more text than the limit of {} MB. Split it into smaller files.",
    "Töövihikus on üle {} MB teksti. Jaga see väiksemateks failideks.",
  ],
  ["The workbook has more than the limit of {} sheets.", "Töövihikus on üle {} lehe."],

  // Flashcards
  [
    "This is no card: it lacks a separator, or one of its two sides.",
    "See pole kaart: puudub eraldaja või üks kahest küljest.",
  ],
  [
    "The card has more than two parts, and all but the first were read as its definition.",
    "Kaardil on üle kahe osa. Kõik peale esimese loeti selle teiseks küljeks.",
  ],
  [
    "The cards can be read two ways. They were divided at {}, and could also be at {}.",
    "Kaarte saab lugeda kaht moodi. Eraldajaks võeti {}, kuid sobiks ka {}.",
  ],
  ["a tab", "tabulaator"],
  ["a line break", "reavahetus"],

  // Lettered options
  [
    "There is no question above these options or this ANSWER line.",
    "Nende variantide või selle VASTUS-rea kohal pole küsimust.",
  ],
  [
    "This text has no lettered options under it, so it isn't a question.",
    "Selle teksti all pole tähtedega variante, seega pole see küsimus.",
  ],
  [
    "The question has no line such as “ANSWER: B” under its options.",
    "Küsimuse variantide all pole sellist rida nagu „VASTUS: B“.",
  ],
  [
    "Put a star by the right option only, as in “*b) Owl”.",
    "Pane tärn ainult õige variandi juurde, näiteks „*b) Öökull“.",
  ],
  [
    "The options' letters don't run A, B, C in order.",
    "Variantide tähed pole järjekorras A, B, C.",
  ],
  ["The answer {} isn't the letter of an option.", "Vastus {} pole ühegi variandi täht."],

  // GIFT and Moodle XML
  [
    "The title that starts with :: has no :: at its end.",
    "Pealkiri algab märkidega ::, kuid ei lõpe nendega.",
  ],
  [
    "This text has no answers in braces, so it is a description, not a question.",
    "Tekstil pole loogelistes sulgudes vastuseid, seega on see kirjeldus, mitte küsimus.",
  ],
  [
    "The braces don't pair up. Close the answers with }, and write \\{ and \\} for braces in a " +
      "text.",
    "Loogelised sulud pole paaris. Lõpeta vastused märgiga } ning kirjuta tekstis sulgude " +
      "asemel \\{ ja \\}.",
  ],
  [
    "There is more than one set of braces. Leave an empty line between questions, and write " +
      "\\{ and \\} for braces in a text.",
    "Loogelisi sulge on mitu paari. Jäta küsimuste vahele tühi rida ning kirjuta tekstis " +
      "sulgude asemel \\{ ja \\}.",
  ],
  [
    "An = in the middle of a line was read as text, not as the start of another answer. Write" +
      " \\= for the sign itself.",
    "Märk = rea keskel loeti tekstiks, mitte uue vastuse alguseks. Võrdusmärgi jaoks kirjuta \\=.",
  ],
  [
    "Each = starts another right answer, and any of them is accepted. Write \\= where the sign" +
      " is part of a text.",
    "Iga = alustab uut õiget vastust ja neist sobib ükskõik milline. Kui märk kuulub teksti, " +
      "kirjuta \\=.",
  ],
  [
    "{} isn't a number, a number with a tolerance (5:0.1) or a range (1..5).",
    "{} pole arv, lubatud veaga arv (5:0.1) ega vahemik (1..5).",
  ],
  ["The option {} needs = or ~ before it.", "Variandi {} ees peab olema = või ~."],
  [
    "A small t or f was read as true or false. Write {=t} or {=f} for a letter to type.",
    "Väike t või f loeti kui „õige“ või „vale“. Kui vastuseks on täht, kirjuta {=t} või {=f}.",
  ],
  [
    "The chalkade comment above the question is damaged. Mend it or remove it.",
    "Küsimuse kohal olev chalkade-kommentaar on rikutud. Paranda või kustuta see.",
  ],
  [
    "The chalkade comment above the question has pictures for another number of options.",
    "Küsimuse kohal olevas chalkade-kommentaaris ei klapi piltide arv variantide arvuga.",
  ],
  ["This is a description, not a question.", "See on kirjeldus, mitte küsimus."],
  [
    "No answer earns the full mark, so the best one counts as right.",
    "Ükski vastus ei anna täispunkte, seega loetakse õigeks parim.",
  ],
  [
    "Capital and small letters count as the same in a typed answer.",
    "Kirjutatud vastuses ei tehta suur- ja väiketähtedel vahet.",
  ],
  [
    "Units are left out: pupils type the number alone.",
    "Ühikud jäävad välja: õpilased kirjutavad ainult arvu.",
  ],

  // Open Trivia DB
  ["The entry has no correct_answer.", "Kirjel pole välja correct_answer."],
  ["The entry has no list of incorrect_answers.", "Kirjel pole loendit incorrect_answers."],
  ["The type {} isn't multiple or boolean.", "Tüüp {} pole multiple ega boolean."],
  [
    "The answer of a true-or-false question must be True or False.",
    "Õige/vale küsimuse vastus peab olema True või False.",
  ],
  [
    "The file holds no questions: Open Trivia DB answered with its error code {}. Ask it for " +
      "fewer questions, or try again later.",
    "Failis pole küsimusi: Open Trivia DB vastas veakoodiga {}. Küsi vähem küsimusi või " +
      "proovi hiljem uuesti.",
  ],
  [
    "This is a JSON file, but not Open Trivia DB's: it needs a list of entries with question," +
      " correct_answer and incorrect_answers.",
    "See on JSON-fail, kuid mitte Open Trivia DB oma: selles peab olema loend kirjetest " +
      "väljadega question, correct_answer ja incorrect_answers.",
  ],
];
