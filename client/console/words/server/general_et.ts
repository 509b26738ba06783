/** What the server says of any file, question or picture, and of its storage. */
export const general: [english: string, estonian: string][] = [
  // Places
  ["line {}", "rida {}"],
  ["row {}", "rida {}"],
  ["card {}", "kaart {}"],
  ["question {}", "küsimus {}"],
  ["{} and {} more", "{} ja veel {}"],

  // The whole file
  ["The file is empty.", "Fail on tühi."],
  ["The file holds no questions.", "Failis pole küsimusi."],
  ["No question in the file can be used.", "Ühtegi selle faili küsimust ei saa kasutada."],
  ["{} more were skipped.", "Vahele jäi veel {}."],
  ["This is larger than the limit of {}.", "See on suurem kui lubatud {}."],
  [
    "The file is larger than the limit of {} MB. Split it into smaller files.",
    "Fail on suurem kui lubatud {} MB. Jaga see väiksemateks failideks.",
  ],
  [
    "Unpacked, the file is larger than the limit of {} MB. Split it into smaller files.",
    "Lahtipakitult on fail suurem kui lubatud {} MB. Jaga see väiksemateks failideks.",
  ],
  [
    "The file holds more than the limit of {} questions. Split it into smaller files.",
    "Failis on üle {} küsimuse. Jaga see väiksemateks failideks.",
  ],
  [
    "This file was exported by a newer Chalkade. Update this one to read it.",
    "Faili on teinud uuem Chalkade. Selle lugemiseks uuenda Chalkade’i.",
  ],
  [
    "The file's description of its bank is damaged. Export it again.",
    "Panga kirjeldus on failis rikutud. Ekspordi pank uuesti.",
  ],
  [
    "The questions no longer fill the grades 1 to 3, so games will ask them all alike.",
    "Küsimusi pole enam kõigile klassidele 1–3, seega küsivad mängud neid klassi arvestamata.",
  ],
  [
    "The file doesn't say how its letters are encoded, and was read as {}. If {} looks wrong," +
      " save the file as UTF-8 and try again.",
    "Failis pole kodeeringut märgitud ja see loeti kui {}. Kui {} paistab vale, salvesta fail" +
      " UTF-8 kodeeringus ja proovi uuesti.",
  ],
  [
    "This is a binary file, not text. Save the questions as a CSV table or as GIFT text, and " +
      "try again.",
    "See pole tekstifail. Salvesta küsimused CSV-tabeli või GIFT-tekstina ja proovi uuesti.",
  ],
  [
    "No questions were found: the text has no table's header, GIFT answers in braces, ANSWER " +
      "lines or flashcards. {}",
    "Küsimusi ei leitud: tekstis pole tabeli päist, loogelistes sulgudes GIFT-vastuseid, " +
      "VASTUS-ridu ega õpikaarte. {}",
  ],
  [
    "The file is damaged: {}. Save it again, and use the new copy.",
    "Fail on rikutud: {}. Salvesta see uuesti ja kasuta uut koopiat.",
  ],
  ["it is a ZIP archive or a workbook that was cut short", "see on poolik ZIP-arhiiv või töövihik"],
  ["one of its parts is missing", "üks selle osa on puudu"],
  ["one of its parts can't be unpacked", "üht selle osa ei saa lahti pakkida"],
  [
    "a part is locked with a password, or packed in an unknown way",
    "üks osa on parooliga lukus või tundmatul viisil pakitud",
  ],
  [
    "a part unpacks to more than it claims, and may pass the limit of {} MB",
    "üks osa on lahtipakitult märgitust suurem ja võib ületada {} MB",
  ],
  ["The XML can't be read at line {}: {}.", "XML-i ei saa real {} lugeda: {}."],
  ["it is nested deeper than the limit of {}", "selles on üle {} taseme"],
  [
    "it declares entities or other markup of its own",
    "see määratleb oma olemeid või muud märgistust",
  ],
  ["a tag or a comment is too large", "mõni silt või kommentaar on liiga suur"],
  ["it ends too early", "see lõpeb liiga vara"],

  // Formats that aren't read
  [
    "This looks like {}, which Chalkade can't read. {}",
    "See paistab olevat {}, mida Chalkade lugeda ei oska. {}",
  ],
  ["an OpenDocument spreadsheet (ODS)", "OpenDocumenti tabel (ODS)"],
  ["a workbook in a format other than XLSX", "muus kui XLSX-vormingus töövihik"],
  ["a word processor's document (DOCX or ODT)", "tekstidokument (DOCX või ODT)"],
  ["a ZIP archive", "ZIP-arhiiv"],
  [
    "an old or password-protected Office file (XLS or DOC)",
    "vana või parooliga Office’i fail (XLS või DOC)",
  ],
  ["a PDF document", "PDF-dokument"],
  ["a picture (PNG)", "pilt (PNG)"],
  ["a picture (JPEG)", "pilt (JPEG)"],
  ["a picture (GIF)", "pilt (GIF)"],
  ["a gzip archive or a Moodle backup", "gzip-arhiiv või Moodle’i varukoopia"],
  ["a web page (HTML)", "veebileht (HTML)"],
  ["an XML file other than Moodle's", "muu kui Moodle’i XML-fail"],
  ["a rich text document (RTF)", "RTF-dokument"],
  [
    "Open it in a spreadsheet program, save it as XLSX or CSV, and use that file.",
    "Ava see tabelarvutusprogrammis, salvesta XLSX- või CSV-failina ja kasuta seda faili.",
  ],
  [
    "Put the questions in a table with the columns Question, Correct answer, Wrong answer 1 " +
      "and Wrong answer 2, and save it as XLSX or CSV.",
    "Pane küsimused tabelisse, mille veerud on Küsimus, Õige vastus, Vale vastus 1 ja Vale " +
      "vastus 2, ning salvesta see XLSX- või CSV-failina.",
  ],
  ["Copy its text, and paste that instead.", "Kopeeri selle tekst ja kleebi siia."],
  [
    "Unpack it, and use the question file inside.",
    "Paki see lahti ja kasuta seal olevat küsimuste faili.",
  ],
  [
    "Unpack it, or export the questions from Moodle as Moodle XML.",
    "Paki see lahti või ekspordi küsimused Moodle’ist vormingus Moodle XML.",
  ],
  ["Save it as plain text, and use that file.", "Salvesta see lihttekstina ja kasuta seda faili."],

  // Any question
  ["The question has no text.", "Küsimusel pole teksti."],
  ["No answer is marked as fully right.", "Ükski vastus pole märgitud täiesti õigeks."],
  [
    "A question with options needs at least two different ones.",
    "Valikvastustega küsimusel peab olema vähemalt kaks erinevat varianti.",
  ],
  [
    "An answer is empty, or holds only something that can't be shown.",
    "Üks vastus on tühi või sisaldab ainult midagi, mida ei saa näidata.",
  ],
  [
    "{} is both a right and a wrong answer, and counts as right.",
    "{} on nii õige kui ka vale vastus ja loetakse õigeks.",
  ],
  [
    "The answer {} is there twice, and is shown once.",
    "Vastus {} on kirjas kaks korda, kuid seda näidatakse üks kord.",
  ],
  [
    "A true-or-false question needs the answers true and false, with one of them right.",
    "Õige/vale küsimuse vastused peavad olema „õige“ ja „vale“ ning üks neist peab sobima.",
  ],
  [
    "An answer to type is longer than the limit of {} characters.",
    "Kirjutatav vastus on pikem kui {} märki.",
  ],
  ["A text is longer than the limit of {} characters.", "Tekst on pikem kui {} märki."],
  ["The question has more than the limit of {} answers.", "Küsimusel on üle {} vastuse."],
  [
    "A * in an answer must be typed as it is: it doesn't stand for any text, as it does in Moodle.",
    "Tärn * tuleb vastuses kirjutada tärnina: erinevalt Moodle’ist ei asenda see suvalist teksti.",
  ],
  ["{} isn't a number.", "{} pole arv."],
  [
    "The number {} was read as {}. Write {} if the point marks thousands.",
    "Arv {} loeti kui {}. Kui punkt eraldab tuhandeid, kirjuta {}.",
  ],
  [
    "The number {} can be read two ways. Write {} or {}.",
    "Arvu {} saab lugeda kaht moodi. Kirjuta {} või {}.",
  ],
  [
    "An essay question can't be marked automatically.",
    "Esseeküsimust ei saa automaatselt hinnata.",
  ],
  [
    "A question of the type {} can't be marked automatically.",
    "Küsimust tüübiga {} ei saa automaatselt hinnata.",
  ],
  ["A question of the type {} can't be played.", "Küsimust tüübiga {} ei saa mängida."],
  ["A matching question can't be played.", "Vastavusse seadmise küsimust ei saa mängida."],

  // Markup and media
  [
    "Text that looks like HTML is shown without its tags and codes.",
    "HTML-i moodi teksti näidatakse ilma siltide ja koodideta.",
  ],
  ["The HTML is nested deeper than the limit of {} levels.", "HTML-is on üle {} taseme."],
  [
    "A formula can't be drawn, and is shown as it was typed.",
    "Valemit ei saa joonistada, seda näidatakse nii, nagu see on kirjutatud.",
  ],
  [
    "A formula can't be drawn, and only its letters and digits are shown.",
    "Valemit ei saa joonistada, näidatakse ainult selle tähti ja numbreid.",
  ],
  [
    "A sound can't be played, and its name is shown instead.",
    "Heli ei saa esitada, selle asemel näidatakse faili nime.",
  ],
  [
    "A sound or a video can't be played, and was left out.",
    "Heli ega videot ei saa esitada, see jäi välja.",
  ],
  [
    "Some letters look damaged. Correct them, and save the file as UTF-8.",
    "Mõni täht paistab rikutud. Paranda need ja salvesta fail UTF-8 kodeeringus.",
  ],

  // Pictures
  ["{} It was left out.", "{} See jäi välja."],
  ["A picture is damaged, and was left out.", "Pilt on rikutud ja jäi välja."],
  [
    "The picture is damaged, or isn't a PNG, JPEG, GIF or WebP file.",
    "Pilt on rikutud või pole PNG-, JPEG-, GIF- ega WebP-fail.",
  ],
  ["A picture is larger than the limit of {} MB.", "Pilt on suurem kui lubatud {} MB."],
  [
    "A picture is larger than the limit of {},{:03} pixels a side.",
    "Pildi külg on pikem kui {}{} pikslit.",
  ],
  [
    "The pictures of one bank pass the limit of {} MB in all. Split the questions between banks.",
    "Ühe panga pilte on kokku üle {} MB. Jaga küsimused mitme panga vahel.",
  ],
  [
    "The file's pictures pass the limit of {} megapixels in all. Split it into smaller files.",
    "Faili pilte on kokku üle {} megapiksli. Jaga see väiksemateks failideks.",
  ],
  [
    "A drawing in SVG can't be shown, and was left out.",
    "SVG-joonist ei saa näidata, see jäi välja.",
  ],
  [
    "The picture {} can't be shown, and was left out. Links aren't followed: put the picture " +
      "itself in the file, or add it in the editor.",
    "Pilti {} ei saa näidata, see jäi välja. Linke ei avata: pane pilt ise faili või lisa see" +
      " küsimust muutes.",
  ],
  [
    "A question can show {} pictures, and an option one. The rest were left out.",
    "Küsimusel saab olla {} pilti ja variandil üks. Ülejäänud jäid välja.",
  ],
  ["The question has more than {} pictures.", "Küsimusel on üle {} pildi."],
  [
    "A linked picture isn't in the file, and was left out.",
    "Lingitud pilti pole failis, see jäi välja.",
  ],
  [
    "A picture is named but isn't in the file, and was left out.",
    "Nimetatud pilti pole failis, see jäi välja.",
  ],
  [
    "A picture outside the question and its options can't be shown, and was left out.",
    "Väljaspool küsimust ja variante olevat pilti ei saa näidata, see jäi välja.",
  ],

  // Storage
  ["The database can't be reached.", "Andmebaasiga ei saa ühendust."],
  ["The database has stopped answering.", "Andmebaas ei vasta enam."],
  ["The database failed: {}.", "Andmebaasi viga: {}."],
  ["This room can't be opened. {}", "Seda tuba ei saa avada. {}"],
];
