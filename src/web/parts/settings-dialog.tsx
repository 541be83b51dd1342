import { Settings } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LANGUAGES } from "../../text/catalogue.ts";
import { UNITS } from "../../text/units.ts";
import { THEMES, useSettings, useWords } from "../settings.ts";
import { IconButton } from "./button.tsx";
import { Segments } from "./choices.tsx";
import { Dialog } from "./dialog.tsx";

const OWN_NAMES = { en: "English", fr: "Français" };

/** `children` are a screen's own settings and tools. */
export function SettingsButton({ children }: { children?: ReactNode }): ReactNode {
  const t = useWords();
  const { language, units, theme, roller, change } = useSettings();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Settings} label={t("app.settings")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("app.settings")} onClose={() => setOpen(false)}>
          <Segments
            label={t("app.dice")}
            value={roller}
            options={["app", "table"]}
            nameOf={(id) => t(`by.${id}`)}
            onChange={(id) => change({ roller: id })}
          />
          <Segments
            label={t("app.language")}
            value={language}
            options={LANGUAGES}
            nameOf={(id) => OWN_NAMES[id]}
            onChange={(id) => change({ language: id })}
          />
          <Segments
            label={t("app.units")}
            value={units}
            options={UNITS}
            nameOf={(id) => t(`units.${id}`)}
            onChange={(id) => change({ units: id })}
          />
          <Segments
            label={t("app.theme")}
            value={theme}
            options={THEMES}
            nameOf={(id) => t(`theme.${id}`)}
            onChange={(id) => change({ theme: id })}
          />
          {children}
        </Dialog>
      )}
    </>
  );
}
