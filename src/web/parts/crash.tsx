import { Component, type ReactNode } from "react";
import { useWords } from "../settings.ts";
import { exportAll } from "../storage/everything.ts";
import { Button } from "./button.tsx";
import { Notice, TopBar } from "./layout.tsx";

function Apology(): ReactNode {
  const t = useWords();
  const actions = (
    <>
      <Button onClick={() => location.reload()}>{t("app.reload")}</Button>
      <Button onClick={exportAll}>{t("home.export-all")}</Button>
    </>
  );
  return (
    <>
      <TopBar title="Mitraille" />
      <main className="page">
        <Notice alarm actions={actions}>
          {t("app.crashed")}
        </Notice>
      </main>
    </>
  );
}

/** A screen that fails leaves a way out, and a way to take the games along. */
export class Crash extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Apology /> : this.props.children;
  }
}
