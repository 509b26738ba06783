function pupils(amount: number): string {
  return amount === 1 ? "1 pupil" : `${amount} pupils`;
}

export const schoolEn = {
  save: "Save",
  pupilCount: pupils,

  classes: {
    title: "Classes",
    lead: "With a class, pupils tap their own name, and their results add up over the lessons.",
    add: "New class",
    noneTitle: "Add your first class",
    none: "Paste the names from a spreadsheet, or upload the list. It takes about a minute.",
    all: "All classes",
    missing: "There is no such class",
    missingAdvice: "It may have been deleted, or it belongs to another teacher.",
    results: "Results",
    play: "Pick a game",
  },

  roster: {
    className: "Name of the class",
    addPupils: "Add pupils",
    names: "Pupils’ names",
    hint: "One pupil on each line. You can paste columns from Excel, or a numbered list.",
    upload: "Upload a list",
    formats: "Excel (XLSX), CSV or text",
    next: "Check the names",
    back: "Back",
    checkLead: "Only the short names on the right are saved. Change any that you like.",
    listed: "In your list",
    shown: "Pupils see",
    shownFor: (listed: string) => `Short name for ${listed}`,
    surnameFirst: "Surnames come first",
    heading: (rows: string) => `Leave out the heading: ${rows}`,
    encoding: "Check letters such as õ and š: the file didn’t say how they are encoded.",
    toCheck: (amount: number) =>
      amount === 1 ? "1 name needs a look" : `${amount} names need a look`,
    doubts: {
      clash: "Same name as another pupil. An initial works well.",
      in_class: "Already in the class? Tick it if this is another pupil.",
      shortened: "Shortened to 24 characters.",
    },
    saveClass: (amount: number) => `Save with ${pupils(amount)}`,
    savePupils: (amount: number) => `Add ${pupils(amount)}`,
  },

  pupils: {
    title: "Pupils",
    none: "This class has no pupils yet.",
    name: "Name",
    picture: "Picture password",
    supports: { read_aloud: "Read aloud", no_clock: "No clock", large_text: "Larger text" },
    edit: (name: string) => `Edit ${name}`,
    data: "This pupil’s data",
  },

  settings: {
    title: "Settings",
    rename: "Rename",
    renameTitle: "Rename the class",
    language: "Pupils’ language",
    ownLanguage: "Each device’s own",
    pictures: "Picture passwords",
    picturesHint: "After their name, pupils tap their own picture. It is on their join card.",
    read_aloud: "Read aloud for all",
    readAloudHint: "Each question is spoken as it appears.",
    sound: "Sound",
    soundHint: "Tick for music and sounds. You can mute them in a lesson.",
    notSaved: "That change wasn’t saved",
  },

  pictures: {
    "dog-face": "Dog",
    "cat-face": "Cat",
    frog: "Frog",
    owl: "Owl",
    fish: "Fish",
    butterfly: "Butterfly",
    "red-apple": "Apple",
    banana: "Banana",
    rocket: "Rocket",
    "soccer-ball": "Ball",
    rainbow: "Rainbow",
    sun: "Sun",
  },

  cards: {
    title: "Join cards",
    lead: "Ten to an A4 page. Cut along the dashed lines.",
    print: "Print",
    toRoom: "Back to the room",
    address: "Address on the cards",
    localOnly: "This address works only on the server’s own computer, so pupils can’t use it.",
    notForRoom: "Pupils can’t join that room by name, so these cards carry no room code.",
    myPicture: "My picture",
    code: "Code",
    askCode: "Your teacher shows the code.",
    qrCode: (name: string) => `QR code for ${name}`,
  },

  privacy: {
    export: "Export data",
    erase: "Remove and erase",
    eraseTitle: (name: string) => `Erase ${name}?`,
    eraseAdvice:
      "Their name, answers, results and progress are erased from every room and report. " +
      "This can’t be undone.",
    eraseButton: "Erase for good",
    deleteButton: "Delete for good",
    deleteRoom: "Delete the room",
    deleteRoomTitle: "Delete this room?",
    deleteRoomAdvice: "Its answers and results are erased from every report. This can’t be undone.",
    deleteClass: "Delete the class",
    deleteClassTitle: (name: string) => `Delete ${name}?`,
    deleteClassAdvice:
      "Its pupils, its rooms and all of their results are erased. Your questions and lessons " +
      "stay. This can’t be undone.",
  },

  school: {
    title: "School",
    lead: "Look after the accounts and the data. Each teacher’s pupils stay that teacher’s own.",
    teachers: "Teachers",
    name: "Name",
    you: "You",
    noPassword: "No password yet",
    administrator: "Administrator",
    add: "Add a teacher",
    addHint: "They will sign in with this name.",
    makeLink: "Make their link",
    reset: "Reset password",
    newLink: "New link",
    linkTitle: (name: string) => `A link for ${name}`,
    linkAdvice:
      "Give it only to them. With it they choose a password. It works once, within a day.",
    linkLocal: "This link opens only on the server’s own computer.",
    copy: "Copy the link",
    done: "Done",
    resignTitle: "Stop being an administrator?",
    resignAdvice: "You will lose this page. Another administrator can give it back.",
    resign: "Stop being one",
  },

  retention: {
    title: "Pupils’ data",
    keep: "Keep results",
    forever: "Until a teacher deletes them",
    limited: "For a set time",
    days: "Days",
    daysHint: "From a room’s last answer.",
    now: (days: number | null) =>
      days === null
        ? "Nothing is deleted automatically."
        : `A room and its results are deleted after ${days} days without play.`,
    stays: "Class lists, lessons and questions always stay.",
    confirmTitle: (days: number) => `Delete results after ${days} days?`,
    confirmAdvice:
      "This applies to every teacher. Older rooms are erased within the hour, and can’t be " +
      "brought back.",
    confirm: "Set the period",
  },

  setup: {
    title: "Choose your password",
    button: "Save the password",
    askForReset: "Ask your school’s administrator for a link. If that is you:",
    askForLink: "Your school’s administrator can give you a new link.",
  },

  /** By error code, where the console's general words don't fit. */
  problems: {
    bad_title: "Enter a name of 1 to 80 characters.",
    pupil_name_taken: "Another pupil in this class has that name.",
    no_names: "Paste or type the names, or upload a list that has some.",
    bad_roster: "No names could be read. Put one pupil on each line, with no stray quotation mark.",
    too_many_pupils: "A class can have at most 500 pupils.",
    too_large: "That file is too large for a class list. The limit is 2 MB.",
    file_too_large: "That file is too large for a class list.",
    unsupported_format: "That file can’t be read. Save it as XLSX or CSV, or paste the names.",
    unreadable_file: "That file is damaged. Save it again, or paste the names.",
    nobody_ticked: "Tick at least one pupil.",
    no_such_class: "This class no longer exists.",
    no_such_pupil: "This pupil is no longer here. They may have been erased in another window.",
    no_such_room: "This room no longer exists.",
    room_open: "The room is still open. End it first.",
    class_in_use: "This class has a room or homework that is still open. End it first.",
    administrator_needed: "Only an administrator can do this.",
    last_administrator: "The school needs an administrator. Make another one first.",
    bad_retention: "Enter a whole number from 30 to 3650.",
  },
};

export type SchoolWords = typeof schoolEn;
