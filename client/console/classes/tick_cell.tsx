interface TickCellProps {
  /** The row's and the column's headings together, for a screen reader. */
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A table's cell that is all one checkbox. */
export function TickCell({ label, onChange, ...state }: TickCellProps) {
  return (
    <td class="tick-cell">
      <label>
        <input
          {...state}
          type="checkbox"
          aria-label={label}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
    </td>
  );
}
