import type { Language } from "../../console/words/label";

export const en = {
  language: "en" as Language,
  languageName: "English",
  title: "Projector",
  noGame: { together: "Questions together", own: "Questions at own pace", any: "Questions" },
  outOf: (part: number | string, whole: number | string) => `${part} of ${whole}`,
  more: (count: number) => `and ${count} more`,
  loading: "One moment…",
  reconnecting: "The connection is lost. Trying again…",
  refused: "This projector link doesn’t work",
  refusedAdvice: "It has expired or was withdrawn. Open the projector again from the room’s page.",

  tools: {
    label: "Projector settings",
    fullScreen: "Full screen",
    leaveFullScreen: "Leave full screen",
    total: "Show one class total",
    corridor: "Show each pupil",
    otherAddress: "Show another address of the server",
  },

  invitation: {
    scan: "Scan the picture, or open",
    code: "and type the code",
    qrCode: "QR code of the link",
    nobody: "Who will be first?",
    here: (count: number) => (count === 1 ? "1 is here" : `${count} are here`),
    locked: "The room is locked",
    lockedAdvice: "If you still need to come in, ask your teacher.",
    byLink: "Open your own link",
    byLinkAdvice: "Your teacher has a link for each of you.",
    localOnly: "This address works only on the server’s own computer.",
  },

  frozen: "Eyes on the teacher!",
  frozenAdvice: "The game is frozen. It will wait for you.",
  frozenBadge: "Frozen",
  ended: "Well done, everybody!",
  endedAdvice: "Thank you for playing.",

  total: {
    doors: "Doors opened together",
    waves: "Waves cleared together",
    questions: "Questions answered together",
    retry: "Another go, together",
    reached: "We did it!",
  },
  delivered: "Bags delivered",

  squads: {
    name: (number: number) => `Squad ${number}`,
    coins: "Coins",
    wins: "Runs won",
    states: {
      preparing: "Getting ready",
      playing: "Holding on",
      away: "Away",
      won: "Won!",
      over: "Try again",
    },
  },

  quiz: {
    ready: "Get ready!",
    questions: (count: number) => (count === 1 ? "1 question" : `${count} questions`),
    number: (number: number, count: number) => `Question ${number} of ${count}`,
    answered: (part: number, whole: number) => `${part} of ${whole} answered`,
    secondsLeft: "Seconds left",
    timeUp: "Time’s up",
    ownScreen: "Look at your own screen",
    ownScreenAdvice: "Everybody has different numbers.",
    voided: "This question doesn’t count",
    finished: "That was the last question!",
    leaders: "In the lead",
    level: (count: number) => `and ${count} more with as many`,
  },

  question: {
    example: "For example",
    pickMany: "Choose all that are right",
    type: "Type your answer",
    true: "True",
    false: "False",
    other: "Other answers",
    right: "Right",
    wrong: "Wrong",
    answer: "Answer",
    gotItRight: (part: number, whole: number) => `${part} of ${whole} got it right`,
    slip: (count: number, slip: string) =>
      `${count} ${count === 1 ? slip : slip.replace(/^was /, "were ")}`,
  },

  missed: {
    title: "Let’s look at this together",
    none: "Nothing to go over",
    noneAdvice: "No question has been missed so far.",
  },

  lines: {
    title: "Our lines",
    through: (first: string, second: string) => `The line through ${first} and ${second}`,
    firstTries: (count: number) => `First tries of ${count} ${count === 1 ? "pupil" : "pupils"}`,
    none: "No lines yet",
    noneAdvice: "They appear once the class has aimed its towers.",
  },
};

export type Words = typeof en;
