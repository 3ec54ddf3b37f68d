export function HintsField({ value, onChange }: { value: boolean; onChange: (hints: boolean) => void }) {
  return (
    <label class="field">
      <b>Hints</b>
      <select value={value ? "on" : "off"} onChange={(event) => onChange(event.currentTarget.value === "on")}>
        <option value="on">on: others see who asks</option>
        <option value="off">off</option>
      </select>
    </label>
  );
}
