import { BookOpen, ChevronLeft, Info, TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useDeferredValue, useState } from "react";
import { hasMoved, href } from "../router.ts";
import { useWords } from "../settings.ts";
import { IconButton, IconLink } from "./button.tsx";

/** `back` leads to the screen before, when there is one, rather than home. */
export function TopBar({ title, back, children }: { title: string; back?: boolean; children?: ReactNode }): ReactNode {
  const t = useWords();
  return (
    <header className="top-bar">
      {back && hasMoved() ? (
        <IconButton icon={ChevronLeft} label={t("app.back")} onClick={() => history.back()} />
      ) : (
        <IconLink icon={ChevronLeft} label={t("app.home")} to={href()} />
      )}
      <h1>{title}</h1>
      {children}
    </header>
  );
}

function RuleLink({ rule }: { rule: string }): ReactNode {
  const t = useWords();
  return <IconLink icon={BookOpen} label={t("app.see-rule")} to={href("rules", rule)} />;
}

interface SectionProps {
  readonly title: string;
  readonly rule?: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, rule, tools, children }: SectionProps): ReactNode {
  return (
    <section className="section">
      <div className="section-head">
        <h2>{title}</h2>
        {tools}
        {rule && <RuleLink rule={rule} />}
      </div>
      {children}
    </section>
  );
}

/** Enter moves on while a later field must be filled in, which saves a phone a tap for each. */
function toNextBlank(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== "Enter") return;
  const fields = [...event.currentTarget.querySelectorAll("input")];
  const from = fields.findIndex((field) => field === event.target && field.validity.valid);
  const next = from >= 0 && fields.slice(from + 1).find((field) => field.validity.valueMissing);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Enter ends the typing of a value, and goes to the main button without pressing it. */
function toMainButton(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, target, currentTarget } = event;
  if (key !== "Enter" || !(target instanceof HTMLInputElement) || target.form !== currentTarget) return;
  event.preventDefault();
  currentTarget.querySelector<HTMLElement>(".actions [type=submit]")?.focus();
}

export function Form({
  onSubmit,
  plays,
  className = "stack",
  children,
}: {
  onSubmit(): void;
  /** It throws dice or passes the turn, which typing a value must not do. */
  plays?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      className={className}
      onKeyDown={plays ? toMainButton : toNextBlank}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** What is one step away. Its content, and any odds in it, are worked out only once it is open. */
export function More({
  title,
  startsOpen = false,
  quiet,
  onToggle,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  quiet?: boolean;
  onToggle?(open: boolean): void;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      className={quiet ? "more quiet" : "more"}
      open={open}
      onToggle={({ target, currentTarget }) => {
        if (target !== currentTarget) return;
        setOpen(currentTarget.open);
        onToggle?.(currentTarget.open);
      }}
    >
      <summary>{title}</summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}

/** A long list, drawn just after the rest of its screen, and without holding up a tap or an answer meanwhile. */
export function Afterwards({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}

export function Notice({
  alarm,
  actions,
  children,
}: {
  alarm?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={alarm ? "notice alarm" : "notice"} role={alarm ? "alert" : "status"}>
      {alarm ? <TriangleAlert aria-hidden /> : <Info aria-hidden />}
      <p>{children}</p>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** Keys for a list whose items have no identity but their place. */
export function placed<T>(items: readonly T[]): { item: T; place: number; key: string }[] {
  return items.map((item, place) => ({ item, place, key: String(place) }));
}
