import { bankWordsInEnglish } from "./banks_en";
import type { Language } from "./label";

const locale = "en-GB";

function count(amount: number, one: string, many: string): string {
  return `${amount.toLocaleString(locale)} ${amount === 1 ? one : many}`;
}

export const en = {
  language: "en" as Language,
  languageName: "English",
  locale,
  /** What a spreadsheet set to this language expects between columns. */
  csvSeparator: "comma",

  loading: "Loading…",
  close: "Close",
  copied: "Copied",
  notCopied: "Not copied: select it instead",
  cancel: "Cancel",
  showMore: (left: number) => `Show more (${left.toLocaleString(locale)} left)`,
  outOf: (part: number | string, whole: number | string) => `${part} of ${whole}`,

  bar: {
    navigation: "Sections",
    sections: {
      start: "Start",
      lessons: "Lessons",
      classes: "Classes",
      reports: "Reports",
      school: "School",
    },
    language: "Language",
    signOut: "Sign out",
    unreachable: "The server can’t be reached",
    unreachableAdvice: "Check that it is running. This page keeps trying and catches up by itself.",
  },

  account: {
    slogan: "Games for the whole class",
    promise: "Pupils join with a code. You see who needs help. Their answers stay in your school.",
    name: "Name",
    password: "Password",
    signIn: "Sign in",
    haveAccount: "I already have an account",
    forgotten: "Forgotten your password?",
    forgottenAdvice: "Run this on the server’s computer, and open the link that it prints:",
    newLinkByCommand: "For a new link, run this on the server’s computer:",
    create: "Create your account",
    createLead: "You will sign in with this name and password.",
    createButton: "Create account",
    passwordRule: "At least 8 characters.",
    repeatPassword: "Password again",
    linkExpired: "This link has expired or has been used",
    linkNeeded: "Open your set-up link",
    linkNeededLead:
      "This server has no account yet. When it starts, it prints a one-time link for creating one.",
    newLink: "For a new link, stop the server, start it again and open the link that it prints.",
  },

  home: {
    title: "Start a lesson",
    lead: "Choose the questions and open a room. Pupils join from any browser.",
    checkAdvice: "New devices, or a new network? Open this on a pupil’s device before the lesson:",
    questions: "Questions",
    game: "Game",
    openRoom: "Open a room",
    range: (min: number, max: number) => `From ${min} to ${max}`,
    outOfRange: (min: number, max: number) => `Enter a whole number from ${min} to ${max}.`,
  },

  banks: {
    packTitles: { "pack-en": "English pack, grades 1–3", "pack-et": "Estonian pack, grades 1–3" },
    builtIn: "Built in",
    size: (questions: number) => count(questions, "question", "questions"),
    view: "Look through",
    remove: "Remove",
    removeTitle: "Remove this bank?",
    removeAdvice: "Rooms that used it keep their questions and results.",
    upload: "Upload a file",
    uploading: "Reading the file…",
    drop: "Your own questions",
    formats: "Drop a file here: Excel, CSV, Kahoot, Blooket, Gimkit, Quizizz, Quizlet or Moodle.",
    template: "Or start from a template.",
    paste: "Paste text",
    write: "Write new",
    newTitle: "A new bank of questions",
    name: "Name of the bank",
    untitled: "My questions",
    startWriting: "Start writing",
    copy: "Edit a copy",
    copyTitle: (title: string) => `${title} (copy)`,
    uploadFailed: (file: string) => `“${file}” wasn’t added`,
    /** By error code. The server's message follows, with the details. */
    fileProblems: {
      too_large: "it is too large",
      file_too_large: "it is too large",
      picture_too_large: "its pictures are too large",
      too_many_questions: "it has too many questions",
      unsupported_format: "its format isn’t supported",
      unreadable_file: "it couldn’t be read",
      no_questions: "it has no question that can be played",
    },
    grade: (grade: number) => `Grade ${grade}`,
    picture: "Picture",
    blank: "[number]",
    generated: "Each pupil gets different values.",
    search: "Search the questions",
    noMatch: "No question matches.",
    correct: "Correct answer",
    truth: { true: "True", false: "False" },
    kinds: {
      single: "One answer",
      multiple: "Several answers",
      true_false: "True or false",
      text: "Typed answer",
      number: "Number",
    },
  },

  ...bankWordsInEnglish(count),

  rooms: {
    title: "Your rooms",
    none: "The rooms that you open will be listed here, with their results.",
    opened: "Opened",
    code: "Code",
    state: "State",
    pupils: "Pupils",
    answers: "Answers",
    goBack: "Go to the room",
    states: { lobby: "Not started", running: "Running", paused: "Paused", ended: "Ended" },
  },

  room: {
    home: "All rooms",
    missing: "There is no such room",
    missingAdvice: "The address may be mistyped, or the room belongs to another teacher.",
    join: "Scan the QR code, or open the link in a browser.",
    joinTitle: "Join the game",
    qrCode: "QR code of the link",
    link: "Link",
    copyLink: "Copy the link",
    check: "Can’t join?",
    enlarge: "Enlarge",
    code: "Room code",
    otherAddresses: "If that address doesn’t work, try:",
    localOnly: "This address works only on the server’s own computer.",
    commands: { start: "Start the game", pause: "Pause", resume: "Resume", end: "End the game" },
    advice: {
      lobby: "Start when you are ready. Latecomers can still join.",
      running: "Everyone plays at their own pace.",
      paused: "The game is stopped on every screen.",
      ended: "The results are saved.",
    },
    endTitle: "End the game for everyone?",
    endAdvice: "All answers so far are kept. An ended room can’t be started again.",
    download: "Download answers (CSV)",
    storageFailing: "Answers can’t be saved at the moment",
    storageAdvice:
      "Pupils’ answers are waiting and will be saved once storage works again. " +
      "Keep the server running, and check that its disk isn’t full.",
  },

  pupils: {
    title: "Pupils",
    none: "Nobody has joined yet. Names appear here as pupils join.",
    noneCame: "Nobody joined this room.",
    name: "Name",
    status: "Status",
    progress: "Latest run",
    firstTries: "Right first time",
    runsFinished: "Runs finished",
    needHelp: "Stuck now",
    online: "Connected",
    finishedARun: "Finished a run",
    statuses: {
      connected: "Connected",
      offline: "Offline",
      stuck: "Stuck",
      finished: "Finished",
      won: "Passed",
      unfinished: "Didn’t finish",
    },
  },

  race: {
    project: "Show the race to the class",
  },

  squads: {
    title: "Squads",
    name: (number: number) => `Squad ${number}`,
    project: "Show the squads to the class",
    score: "Score",
    wins: "Runs won",
    away: "Away",
    states: {
      preparing: "Preparing",
      playing: "Playing",
      away: "Away",
      won: "Won",
      lost: "Lost",
      unfinished: "Didn’t finish",
    },
  },

  missed: {
    questions: "Most-missed questions",
    skills: "Skills to practise",
    noAnswers: "This fills in as answers arrive.",
    noMisses: "Nothing was missed on a first try.",
    noSkills: "These questions aren’t sorted into skills or categories.",
    slips: "Commonest slips",
    answer: "Answer:",
    missedBy: (missed: number, asked: number) => `${missed} of ${asked} missed`,
  },

  graphs: {
    title: "The class’s lines",
    firstTries: (pupils: number) => `First tries of ${count(pupils, "pupil", "pupils")}`,
    project: "Show to the class",
    reveal: "Reveal the answer",
    hide: "Hide the answer",
    right: "Right",
    wrong: "Wrong",
  },

  level: {
    upload: "Upload your own level",
    advice: "Save one from the game’s level editor, or write one as the manual describes.",
    ready: "This level can be won. The class will play it.",
    remove: "Don’t use it",
    failed: (file: string) => `“${file}” can’t be played`,
  },

  unknownProblem: "Something went wrong. Try again.",
  /** By error code. A code is left out when the server's own message carries the details. */
  problems: {
    bank_changed: "This bank was changed in another window, and has been loaded again. Try again.",
    bad_bank: "Give the bank a name.",
    bad_grades:
      "A bank that is played by grade needs questions in each of the grades 1 to 3, and no others.",
    bad_picture: "This file isn’t a picture that can be used. Try a PNG or a JPEG.",
    unreachable: "That didn’t get through to the server. Try again.",
    wrong_password: "The name or the password is wrong.",
    weak_password: "The password needs at least 8 characters.",
    password_missing: "Enter your password.",
    passwords_differ: "The two passwords aren’t the same.",
    bad_name: "Enter a name of 1 to 24 characters.",
    name_taken: "Another teacher has that name. Choose a different one.",
    wrong_state: "The room has changed in the meantime. This page now shows it as it is.",
    no_such_bank: "That bank no longer exists. It may have been removed in another window.",
    sign_in_needed: "Sign in again to go on.",
    too_many_sign_ins: "There have been too many wrong passwords. Wait a little and try again.",
    room_damaged: "This room’s saved data is damaged, so it can’t be opened.",
    storage_failed: "The server can’t use its storage. Check that its disk isn’t full.",
    server_busy: "The server is busy. Try again in a moment.",
    stopping: "The server is stopping.",
    several_files: "Upload one file at a time.",
    unopenable_file: "The browser couldn’t open it. Choose a file, not a folder.",
  },
};

export type Words = typeof en;
