import { type ReactNode, useState } from "react";
import { LONGEST_TEXT } from "../../../stored/fields.ts";
import "../../../text/words/app/evening.ts";
import { Button } from "../../parts/button.tsx";
import { TextField } from "../../parts/fields.tsx";
import { Form } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { useFirefight } from "../use-firefight.ts";

/** A free line for the journal. */
export function Remark(): ReactNode {
  const t = useWords();
  const { run } = useFirefight();
  const [text, setText] = useState("");
  return (
    <Form onSubmit={async () => text.trim() && (await run({ type: "remark", text })) && setText("")}>
      <TextField
        label={t("scenes.remark")}
        hideLabel
        placeholder={t("scenes.remark")}
        maxLength={LONGEST_TEXT}
        value={text}
        onChange={setText}
        after={<Button type="submit">{t("scenes.write")}</Button>}
      />
    </Form>
  );
}
