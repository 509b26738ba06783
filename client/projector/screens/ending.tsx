import { upTo } from "../../console/widgets/question_figures";
import { Art, Child } from "../parts/figures";
import { Leaders } from "../parts/leaders";
import { Message } from "../parts/message";
import type { Leaderboard } from "../view";

interface EndingProps {
  title: string;
  advice: string;
  leaderboard: Leaderboard | null;
}

export function Ending({ title, advice, leaderboard }: EndingProps) {
  return (
    <div class="beside-leaders ending">
      <Message title={title} advice={advice}>
        <div class="party">
          <Art path="doors/party/balloons" />
          {upTo(5).map((seat) => (
            <Child key={seat} seat={seat} act="cheer" />
          ))}
          <Art path="doors/party/balloons" />
        </div>
      </Message>
      <Leaders board={leaderboard} />
    </div>
  );
}
