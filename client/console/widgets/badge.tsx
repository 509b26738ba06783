import { Flag, Hourglass, type LucideIcon, Play, Snowflake } from "lucide-preact";

import type { RoomState } from "../api/types";
import { useWords } from "../words/language";

export interface BadgeLook {
  tone: "good" | "warning" | "error" | "info" | "neutral" | "plain";
  icon: LucideIcon;
}

export function Badge({ tone, icon: Icon, children }: BadgeLook & { children: string }) {
  return (
    <span class={`badge ${tone}`}>
      <Icon aria-hidden />
      {children}
    </span>
  );
}

const stateLooks: Record<RoomState, BadgeLook> = {
  lobby: { tone: "info", icon: Hourglass },
  running: { tone: "good", icon: Play },
  paused: { tone: "warning", icon: Snowflake },
  ended: { tone: "neutral", icon: Flag },
};

export function StateBadge({ state }: { state: RoomState }) {
  return <Badge {...stateLooks[state]}>{useWords().rooms.states[state]}</Badge>;
}
