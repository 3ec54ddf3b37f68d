type Value = string | number;

interface Props<T extends Value> {
  label?: string;
  class?: string;
  value: T;
  options: readonly (readonly [value: T, text: string | null | undefined])[];
  onChange: (value: T) => void;
}

/** A select. Only screen readers get its `label`. */
export function Dropdown<T extends Value>({ label, options, onChange, ...rest }: Props<T>) {
  const choose = (index: number) => options[index] && onChange(options[index][0]);
  return (
    <select aria-label={label} {...rest} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A select with a visible label. */
export function DropdownField<T extends Value>({ label, class: classes = "", ...rest }: Props<T>) {
  return (
    <label class={`field ${classes}`}>
      <b>{label}</b>
      <Dropdown {...rest} />
    </label>
  );
}
