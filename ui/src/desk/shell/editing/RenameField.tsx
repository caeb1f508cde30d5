import { useState } from "react";
import { Field } from "../../widgets/Field";
import { useDesk } from "../context";

interface Props {
  label: string;
  name: string;
  wide?: boolean;
  onRename: (name: string) => Promise<unknown>;
}

/** A name that is stored as its field is left. */
export function RenameField({ label, name, wide, onRename }: Props) {
  const { attempt } = useDesk();
  const [typed, setTyped] = useState<string | null>(null);

  async function rename() {
    if (typed !== null) await attempt(() => onRename(typed));
    setTyped(null);
  }

  return (
    <Field label={label} wide={wide}>
      <input
        value={typed ?? name}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={() => void rename()}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && void rename()}
      />
    </Field>
  );
}
