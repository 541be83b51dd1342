import { Gavel } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { CHAPTERS } from "../../text/reference/chapters.ts";
import { type Page, readChapter, searchPages } from "../../text/reference/section.ts";
import { TextField } from "../parts/fields.tsx";
import { placed, TopBar } from "../parts/layout.tsx";
import { SettingsButton } from "../parts/settings-dialog.tsx";
import { Table } from "../parts/table.tsx";
import { href, useTitle } from "../router.ts";
import { useWords } from "../settings.ts";

function Article({ page, current }: { page: Page; current: boolean }): ReactNode {
  const t = useWords();
  return (
    <article id={`rule-${page.id}`} tabIndex={-1} className={current ? "rule current" : "rule"}>
      <h3>{page.title}</h3>
      {placed(page.paragraphs).map(({ item: { mark, text }, key }) => (
        <p key={key} className={mark && "ruling"}>
          {mark && (
            <strong>
              <Gavel aria-hidden /> {t(`reference.${mark}`)}
            </strong>
          )}
          {text}
        </p>
      ))}
      {page.table && <Table label={page.title} rows={page.table} />}
    </article>
  );
}

export default function Reference({ section }: { section: string }): ReactNode {
  const t = useWords();
  const [query, setQuery] = useState("");
  useTitle(t("app.rules"));
  const chapters = CHAPTERS.map((chapter) => readChapter(chapter, t));
  const current =
    chapters.find(({ id, pages }) => id === section || pages.some((page) => page.id === section)) ?? chapters[0];
  const searched = chapters.map((chapter) => ({ ...chapter, pages: searchPages(chapter.pages, query) }));
  const shown = query.trim()
    ? searched.filter(({ pages }) => pages.length > 0)
    : chapters.filter((one) => one === current);
  useEffect(() => {
    const article = document.getElementById(`rule-${section}`);
    article?.focus();
    article?.scrollIntoView();
  }, [section]);
  return (
    <>
      <TopBar title={t("app.rules")} back>
        <SettingsButton />
      </TopBar>
      <main className="page stack reference">
        <TextField label={t("reference.search")} type="search" value={query} onChange={setQuery} />
        {!query.trim() && (
          <nav className="row" aria-label={t("reference.chapters")}>
            {chapters.map(({ id, title }) => (
              <a
                key={id}
                className="button"
                href={href("rules", id)}
                aria-current={id === current?.id ? "page" : undefined}
              >
                {title}
              </a>
            ))}
          </nav>
        )}
        {shown.length === 0 && <p role="status">{t("reference.nothing", { query })}</p>}
        {shown.map(({ id, title, pages }) => (
          <section key={id} className="section">
            <div className="section-head">
              <h2>{title}</h2>
            </div>
            {pages.map((page) => (
              <Article key={page.id} page={page} current={page.id === section} />
            ))}
          </section>
        ))}
      </main>
    </>
  );
}
