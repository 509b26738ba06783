import type { Leaderboard } from "../view";
import { useWords } from "../words/language";
import { Medal, Portrait } from "./figures";

export function Leaders({ board }: { board: Leaderboard | null }) {
  const words = useWords().quiz;
  if (!board || board.leaders.length === 0) {
    return null;
  }
  return (
    <aside class="leaders">
      <h2>{words.leaders}</h2>
      <ol>
        {board.leaders.map(({ seat, name, place, count }) => (
          <li key={seat} value={place}>
            {place <= 3 ? <Medal place={place} /> : <span class="medal">{place}</span>}
            <Portrait seat={seat} />
            <bdi>{name}</bdi>
            <strong>{count}</strong>
          </li>
        ))}
      </ol>
      {board.level_with_last > 0 && <p>{words.level(board.level_with_last)}</p>}
    </aside>
  );
}
