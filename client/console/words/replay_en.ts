export const replayEn = {
  watch: "Watch replay",
  title: (name: string) => `Replay: ${name}`,
  frame: "The game as the pupil saw it",
  step: "Step",
  answers: (amount: number) => (amount === 1 ? "1 answer" : `${amount} answers`),
  legend: "Dots on the time line are right answers, and crosses wrong ones. Long waits are cut.",
  nothing: "This pupil hasn’t played in this room.",
  download: "Download",
  partial: "Part of this game is missing from the replay. All of the answers are in the report.",
  problems: {
    other_rules:
      "This was played under an earlier version of the game, and no replay of it was kept. The " +
      "pupil’s answers are still in the report.",
    room_damaged:
      "The record of this game is damaged, so there is no replay. The pupil’s answers are still " +
      "in the report.",
    file_too_large: "This game went on for too long to be made into a replay.",
  },
};

export type ReplayWords = typeof replayEn;
