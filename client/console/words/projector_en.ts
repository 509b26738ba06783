export const projectorEn = {
  title: "Projector",
  open: "Open the projector",
  otherComputer: "Link for another computer",
  shows: "What the projector shows",
  views: { play: "The game", invitation: "How to join", missed: "Most missed", lines: "Lines" },
  playingQuiz: "The questions",
  freezes: "“Most missed” and “Lines” freeze the class.",
  missedFreezes: "“Most missed” freezes the class.",

  link: {
    title: "The projector’s link",
    blocked: "The browser blocked the new window. Use this link instead.",
    advice:
      "Open it on the computer that is connected to the projector. It needs no sign-in, shows " +
      "only what the class may see, and works for 24 hours.",
    localOnly: "The server can be reached only from this computer, and so can this link.",
    copy: "Copy the link",
    withdraw: "Withdraw all links",
    withdrawn: "No projector shows this room now.",
  },

  talk: {
    previous: "Previous",
    next: "Next",
    reveal: "Reveal the answer",
    hide: "Hide the answer",
    chosen: "A question that you chose",
    firstTries: (pupils: number) => `First tries of ${pupils} ${pupils === 1 ? "pupil" : "pupils"}`,
    empty: { missed: "No question has been missed so far.", lines: "Nobody has aimed yet." },
  },

  quiz: {
    title: "Questions together",
    number: (number: number, count: number) => `Question ${number} of ${count}`,
    ready: (count: number) =>
      `${count === 1 ? "1 question is" : `${count} questions are`} ready. You set the pace.`,
    finished: "All the questions are done. Switch to a game, or end the room.",
    example: "An example: each pupil has other numbers.",
    answered: (part: number, whole: number) => `${part} of ${whole} answered`,
    secondsLeft: (seconds: number) => `${seconds} s left`,
    timeUp: "Time’s up",
    peek: "Show me the answer",
    answer: "Answer:",
    true: "True",
    false: "False",
    ask: "Ask the first question",
    reveal: "Reveal the answer",
    next: "Next question",
    finish: "Finish",
    void: "Void this question",
    unvoid: "Count it again",
    voided: "Void: it gives no points, and reports leave it out.",
  },
};

export type ProjectorWords = typeof projectorEn;
