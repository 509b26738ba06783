import {
  CircleCheck,
  CircleDashed,
  Dices,
  Hand,
  MessageSquare,
  Play,
  Trophy,
  UserRoundSearch,
  UserX,
  Wifi,
  WifiOff,
} from "lucide-preact";

import { Badge, type BadgeLook } from "../widgets/badge";
import { useWords } from "../words/language";
import type { PupilStatus } from "./progress";

export const statusLooks: Record<PupilStatus, BadgeLook> = {
  ready: { tone: "good", icon: Wifi },
  playing: { tone: "plain", icon: Play },
  // No tick and no green, which would pass for a right answer.
  answered: { tone: "info", icon: MessageSquare },
  stuck: { tone: "warning", icon: Hand },
  guessing: { tone: "error", icon: Dices },
  offline: { tone: "neutral", icon: WifiOff },
  done: { tone: "good", icon: CircleCheck },
  absent: { tone: "plain", icon: UserRoundSearch },
  removed: { tone: "neutral", icon: UserX },
  finished: { tone: "info", icon: CircleCheck },
  won: { tone: "good", icon: Trophy },
  unfinished: { tone: "plain", icon: CircleDashed },
};

export function StatusBadge({ status, count }: { status: PupilStatus; count?: number }) {
  const word = useWords().pupils.statuses[status];
  return <Badge {...statusLooks[status]}>{count ? `${word}: ${count}` : word}</Badge>;
}
