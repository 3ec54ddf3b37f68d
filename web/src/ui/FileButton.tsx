import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

interface Props {
  multiple?: boolean;
  folder?: boolean;
  accept?: string;
  disabled?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

/** A button that asks for files, or for a folder. */
export function FileButton({ multiple, folder, accept, disabled, onFiles, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button disabled={disabled} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        accept={accept}
        {...(folder ? { webkitdirectory: true } : {})}
        onChange={({ currentTarget: input }) => {
          const [first, ...rest] = input.files ?? [];
          if (first) onFiles([first, ...rest]);
          // Reset the input, so that the same file can be chosen again after it is fixed.
          input.value = "";
        }}
      />
    </>
  );
}
