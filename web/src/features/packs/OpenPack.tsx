import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  folder?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** A button that asks for a pack's file, or for its folder. */
export function OpenPack({ folder, disabled, onFiles, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button plain" disabled={disabled} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        {...(folder ? { webkitdirectory: true } : {})}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles([...input.files]);
          // Reset the input, so that the same file can be chosen again after it is fixed.
          input.value = "";
        }}
      />
    </>
  );
}
