export const replayEn = {
  watch: "Watch replay",
  title: (name: string) => `Replay: ${name}`,
  frame: "The game as the pupil saw it",
  step: "Step",
  answers: (amount: number) => (amount === 1 ? "1 answer" : `${amount} answers`),
  legend: "Dots on the time line are right answers, and crosses wrong ones. Long waits are cut.",
  nothing: "This pupil hasn’t played in this room.",
  download: "Download",
  problems: {
    other_rules:
      "This was played under an earlier version of the game, so it can’t be played back. The " +
      "pupil’s answers are still in the report.",
    file_too_large: "This game went on for too long to be made into a replay.",
  },
};

export type ReplayWords = typeof replayEn;
