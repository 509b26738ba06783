import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

import type { Count, PupilReport } from "../api/reports";
import { Button } from "../widgets/button";
import { Table } from "../widgets/layout";
import { byName, formatShare } from "../words/format";
import { useWords } from "../words/language";
import { bandOf, compareCounts, enoughTries } from "./figures";
import { useReportWords } from "./naming";
import { PupilLink } from "./pupil_link";

export interface HeatColumn {
  key: string;
  title: string;
  everybody: Count;
  of: (pupil: PupilReport) => Count;
}

/** A count this long would overflow its cell. It is still in the tooltip. */
const tooManyToWrite = 1000;

/** Without a key, by name. */
interface Order {
  key?: string;
  descending: boolean;
}

/** How many columns fit: with headings that lie flat, and with headings on their side. */
function useColumnsThatFit() {
  const [narrow] = useState(() => matchMedia("(max-width: 64rem)"));
  const [isNarrow, setNarrow] = useState(narrow.matches);
  useEffect(() => {
    const follow = () => setNarrow(narrow.matches);
    narrow.addEventListener("change", follow);
    return () => narrow.removeEventListener("change", follow);
  }, [narrow]);
  return isNarrow ? { flat: 4, upright: 8 } : { flat: 7, upright: 14 };
}

/** The figure says it all. Its shade and its weight only help the eye. */
export function HeatCell({ count }: { count: Count }) {
  const words = useReportWords();
  if (count.asked === 0) {
    return <td class="heat none">–</td>;
  }
  const { asked, right } = count;
  const few = asked < enoughTries;
  const fraction = `${right}/${asked}`;
  return (
    <td class={`heat ${bandOf(count)} ${few ? "few" : ""}`} title={words.rightOf(right, asked)}>
      <strong>{few ? fraction : formatShare(right, asked)}</strong>{" "}
      {!few && asked < tooManyToWrite && <small>{fraction}</small>}
    </td>
  );
}

interface HeadingProps {
  title: string;
  sortKey?: string;
  order: Order;
  onOrder: (order: Order) => void;
}

function Heading({ title, sortKey, order, onOrder }: HeadingProps) {
  const active = order.key === sortKey;
  const direction = order.descending ? "descending" : "ascending";
  const Arrow = order.descending ? ArrowDown : ArrowUp;
  return (
    <th scope="col" aria-sort={active ? direction : undefined}>
      <button
        type="button"
        title={title}
        onClick={() => onOrder({ key: sortKey, descending: active && !order.descending })}
      >
        <bdi>{title}</bdi>
        <Arrow aria-hidden />
      </button>
    </th>
  );
}

interface HeatTableProps {
  label: string;
  pupils: PupilReport[];
  /** It stays in view whichever of the others are shown. */
  overall?: HeatColumn;
  columns: HeatColumn[];
  onPupil: (id: string) => void;
}

type SheetProps = HeatTableProps & Pick<HeadingProps, "order" | "onOrder">;

function Sheet({ label, pupils, overall, columns: own, onPupil, ...sorting }: SheetProps) {
  const words = useReportWords();
  const columns = overall ? [overall, ...own] : own;
  return (
    <Table label={label}>
      <thead>
        <tr>
          <Heading title={words.pupil} {...sorting} />
          {columns.map(({ key, title }) => (
            <Heading key={key} title={title} sortKey={key} {...sorting} />
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="everybody">
          <th scope="row">{words.wholeClass}</th>
          {columns.map(({ key, everybody }) => (
            <HeatCell key={key} count={everybody} />
          ))}
        </tr>
        {pupils.map((pupil) => (
          <tr key={pupil.id}>
            <th scope="row">
              <PupilLink pupil={pupil} onPupil={onPupil} />
            </th>
            {columns.some((column) => column.of(pupil).asked > 0) ? (
              columns.map((column) => <HeatCell key={column.key} count={column.of(pupil)} />)
            ) : (
              <td class="heat none" colSpan={columns.length}>
                {pupil.rooms_joined > 0 ? words.skills.silent : words.skills.absent}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function inOrder(pupils: PupilReport[], order: Order, column?: HeatColumn): PupilReport[] {
  if (!column) {
    return order.descending ? [...pupils].reverse() : pupils;
  }
  return [...pupils].sort((a, b) => compareCounts(column.of(a), column.of(b), order.descending));
}

/** The screen shows one sheet of columns at a time, and paper all of them. */
export function HeatTable(props: HeatTableProps) {
  const { columns, overall } = props;
  const { locale } = useWords();
  const words = useReportWords().skills;
  const [order, setOrder] = useState<Order>({ descending: false });
  const [wanted, setWanted] = useState(0);
  const { flat, upright } = useColumnsThatFit();

  const sorted = [overall, ...columns].find((column) => column && column.key === order.key);
  const pupils = inOrder(byName(props.pupils, locale), order, sorted);
  const sheetCount = Math.max(1, Math.ceil(columns.length / upright));
  const width = Math.ceil(columns.length / sheetCount);
  const shown = Math.min(wanted, sheetCount - 1);
  const turn = (by: number) => () => setWanted((shown + by + sheetCount) % sheetCount);
  const last = Math.min(columns.length, (shown + 1) * width);
  const look = `heat-map ${width > flat ? "upright" : ""} ${overall ? "with-overall" : ""}`;

  return (
    <>
      {sheetCount > 1 && (
        <div class="sheet-turner unprinted">
          <Button icon={ChevronLeft} label={words.earlier} onClick={turn(-1)} />
          <span role="status">{words.range(shown * width + 1, last, columns.length)}</span>
          <Button icon={ChevronRight} label={words.later} onClick={turn(1)} />
        </div>
      )}
      {Array.from({ length: sheetCount }, (_, sheet) => (
        <div
          key={sheet}
          class={`${look} ${sheet === shown ? "" : "print-only"}`}
          style={{ "--columns": width + 1 }}
        >
          <Sheet
            {...props}
            pupils={pupils}
            columns={columns.slice(sheet * width, (sheet + 1) * width)}
            order={order}
            onOrder={setOrder}
          />
        </div>
      ))}
    </>
  );
}
