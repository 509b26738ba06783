/** Choosing a step, running a room, saved lessons and homework. */
export function teachingWordsInEnglish(
  count: (amount: number, one: string, many: string) => string,
) {
  const steps = {
    paces: {
      together: "Questions together",
      own: "Questions at own pace",
      retry: "Each pupil’s own misses",
    },
    noGame: "Questions",
    paceLeads: {
      together: "No game. You ask and reveal from the front.",
      own: "No game. Each pupil answers alone.",
    },
    retryLead: "What each got wrong earlier in the lesson, in a new order",
    settings: "Settings",
    sameQuestions: "The same questions as before",
    bankGone: "Its questions have been removed: choose others",
    topics: "Topics",
    allTopics: "All of them",
    topicCount: (topics: number) => count(topics, "topic", "topics"),
    topicsLead: "Tick what you have taught. With nothing ticked, every topic is asked.",
    noGrade: "No grade",
    noSubject: "Without a subject",
    noSkill: "Other questions",
    untick: "Untick all",
    preview: (questions: number) => `Preview ${count(questions, "question", "questions")}`,
    previewTitle: "The questions on these topics",
  };

  const tools = {
    switchGame: "Switch game",
    switchAdvice: "Every screen changes at once. Nobody joins again, and all answers are kept.",
    switchNow: "Switch now",
    retry: "Send each pupil their misses",
    missers: (pupils: number) =>
      `${count(pupils, "pupil has", "pupils have")} something to try again.`,
    retryAdvice:
      "This takes the place of the game on every screen. Each gets their own misses in a new " +
      "order, with new numbers where a question has them. First tries stay as they were.",
    sendMisses: "Send them",
    noMisses: "Nobody has a missed question to try again.",
    mute: "Mute",
    lock: "Lock",
    joining: "Joining",
  };

  const joining = {
    title: "Joining the room",
    newCode: "New code",
    newCodeAdvice: "Has the code leaked? Make a new one. Those who are in stay in.",
    approval: "Ask me before letting a newcomer in",
    names: "Names",
    namings: { typed: "Pupils type a name", generated: "Pupils pick a made-up name" },
    cards: "Join cards",
  };

  const waiting = {
    title: "Waiting to be let in",
    allow: "Let in",
    allowAll: "Let all newcomers in",
    refuse: "Refuse",
    reasons: {
      newcomer: "New to this room",
      other_device: "This name is in use on another device",
      wrong_pictures: "Tapped the wrong picture several times",
      removed: "You removed them earlier",
    },
  };

  const pupil = {
    newName: "Name",
    rename: "Rename",
    nameTaken: "Somebody in this room has that name already.",
    really: "This is really…",
    chooseName: "Choose a name",
    reassign: "Change the name",
    reallyAdvice: "If the wrong name was tapped. Their answers move to the right one.",
    swapAdvice: "That name has been tapped too, so the two change places, with their answers.",
    remove: "Remove from the room",
    removeTitle: (name: string) => `Remove ${name} from the room?`,
    confirmRemove: "Remove",
    removeAdvice: "Their answers are kept. They can come back only if you let them in.",
    removeStrangerAdvice:
      "Their answers are kept. So that they can’t join under another name, lock the room.",
    supportsTitle: "Own settings",
    supports: { read_aloud: "Read aloud", no_clock: "No clock", large_text: "Larger text" },
  };

  const lessons = {
    lead: "A lesson is a saved list of steps. Pupils join once, and you move the class on.",
    none: "No lessons yet. Plan one with a check, a game and an exit ticket, and use it again.",
    add: "New lesson",
    run: "Run the lesson",
    edit: "Edit",
    editTitle: "Edit the lesson",
    copy: "Copy for another class",
    makeCopy: "Make the copy",
    remove: "Delete",
    removeTitle: "Delete this lesson?",
    removeAdvice: "The rooms that it was run in keep their results.",
    name: "Name of the lesson",
    class: "Class",
    noClass: "Anyone with the code",
    save: "Save the lesson",
    leaveTitle: "Leave without saving?",
    leaveAdvice: "Your changes to this lesson will be lost.",
    leave: "Leave",
    steps: "Steps",
    stepsOf: (title: string) => `Steps of ${title}`,
    step: (number: number) => `step ${number}`,
    noSteps: "No steps yet. Add the first one.",
    full: (most: number) => `A lesson has at most ${most} steps.`,
    up: "Move up",
    down: "Move down",
    removeStep: "Remove",
    editStep: "Change the step",
    keepStep: "Done",
    addStep: "Add a step",
    questions: "Questions for new steps",
    addGame: "A game, or questions my own way…",
    addIt: "Add the step",
    presets: {
      check: "Check: 4 questions together, own numbers",
      exit: "Exit ticket: 5 questions, own pace",
      retry: "Retry: each pupil’s own misses",
    },
    next: "Next step",
    jumpTitle: (number: number) => `Begin step ${number} now?`,
  };

  const homework = {
    title: "Homework",
    set: "Set the homework",
    needsClass: "Each pupil gets a link of their own, so homework needs a class with names.",
    toClasses: "Add a class",
    chooseClass: "Choose a class",
    deadline: "Deadline",
    due: (time: string) => `due ${time}`,
    change: "Change the deadline",
    save: "Save",
    close: "Close it now",
    closeTitle: "Close the homework now?",
    closeAdvice: "The links stop working, for good. All answers so far are kept.",
    reach: "The server must be reachable from home",
    reachAdvice: "Keep it running until the deadline, at an address that works outside school.",
    onlyNearby: (address: string) =>
      `${address} works only on this computer or network. Ask your IT person for an address ` +
      "that works from outside, and keep the server running until the deadline.",
    links: "Personal links",
    linksAdvice:
      "Give each pupil only their own. It works until the deadline, and resumes their work.",
    makeAdvice:
      "For safety the links aren’t stored in a form that can be shown again. You can make " +
      "fresh ones: those that you have handed out go on working.",
    make: "Make fresh links",
    address: "Address in the links",
    print: "Print as cards",
    copyAll: "Copy all links",
    link: "Link",
    copy: "Copy",
    replace: "Replace the link",
    replaceAdvice: "Their earlier links stop working, and you get a new one. Their work is kept.",
    cardAdvice: "Scan the code to do your homework. It is yours alone.",
    tally: (started: number, finished: number, all: number) =>
      `${started} of ${all} started, ${finished} finished`,
    standings: { untouched: "Not started", started: "Started", finished: "Finished" },
  };

  return { steps, tools, joining, waiting, pupil, lessons, homework };
}

export type TeachingWords = ReturnType<typeof teachingWordsInEnglish>;
