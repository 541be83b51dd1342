import { Fragment, lazy, type ReactNode, useEffect, useSyncExternalStore } from "react";
import { SEAT_PREFIX } from "../../table/links.ts";
import type { Request } from "../../table/protocol.ts";
import "../../text/words/app/changes.ts";
import { type Play, PlayContext } from "../game/play.ts";
import { ScreenOf } from "../game/screens.tsx";
import { Button } from "../parts/button.tsx";
import { Notice, placed, TopBar } from "../parts/layout.tsx";
import { href, useTitle } from "../router.ts";
import { useSettings, useWords } from "../settings.ts";
import { useKnownSeats } from "./known-seats.tsx";
import { RemoteSession } from "./remote-session.ts";
import { VeilChoices } from "./veils.tsx";

const TableScreen = lazy(() => import("../screen/screen.tsx"));

/** A seat stays connected while its player reads a rule or opens the lab. */
const sessions = new Map<string, RemoteSession>();

function Consent({ request, session }: { request: Request; session: RemoteSession }): ReactNode {
  const t = useWords();
  const { id, by, what, changes, stands } = request;
  const button = (tag: string, agreed: boolean): ReactNode => (
    <Button
      look={agreed ? "primary" : undefined}
      onClick={() => session.send({ type: "consent", request: id, agreed })}
    >
      {t(tag)}
    </Button>
  );
  if (stands !== "yours-to-answer") {
    const action = button(stands === "awaited" ? "table.withdraw" : "play.understood", false);
    return <Notice actions={action}>{t(`table.${stands}`, { what })}</Notice>;
  }
  const actions = (
    <>
      {button("table.decline", false)}
      {button("table.agree", true)}
    </>
  );
  return (
    <Notice alarm actions={actions}>
      {t("table.asks", { by, what })}
      {placed(changes).map(({ item, key }) => (
        <Fragment key={key}>
          <br />
          {t.title(item)}
        </Fragment>
      ))}
    </Notice>
  );
}

export default function Seated({ id, tab }: { id: string; tab: string | undefined }): ReactNode {
  const t = useWords();
  const { roller } = useSettings();
  const session = sessions.get(id) ?? new RemoteSession(id.slice(SEAT_PREFIX.length));
  sessions.set(id, session);
  const { view, line, held, ...snapshot } = useSyncExternalStore(session.subscribe, session.snapshot);
  const [known, remember] = useKnownSeats();
  useTitle(view?.name);
  useEffect(() => {
    if (line === "ended" && known[id]) remember({ [id]: undefined });
    if (line === "up" && view && !known[id])
      remember({ [id]: { table: view.name, seat: view.seat.name || t(`role.${view.seat.role}`) } });
  });
  const heldUp = held > 0 && <Notice alarm>{t("table.held", { count: held })}</Notice>;
  if (!view || line === "ended") {
    return (
      <>
        <TopBar title="Mitraille" />
        <main className="page stack">
          <Notice alarm={line === "ended"}>{t(line === "ended" ? "table.no-seat" : "table.joining")}</Notice>
          {heldUp}
        </main>
      </>
    );
  }
  const { game, name, seat, realDice, busy, requests, veils } = view;
  const notices = (
    <>
      {heldUp || (line === "down" && <Notice alarm>{t("table.reconnecting")}</Notice>)}
      {requests.map((request) => (
        <Consent key={request.id} request={request} session={session} />
      ))}
      {busy && <Notice>{t("table.busy")}</Notice>}
    </>
  );
  const settings = (
    <>
      <p className="hint">{t("table.you", { name: seat.name || { tag: `role.${seat.role}` } })}</p>
      {veils && game === "firefight" && (
        <VeilChoices veils={veils} onChange={(changed) => session.send({ type: "veil", veils: changed })} />
      )}
    </>
  );
  const play: Play = {
    ...{ ...snapshot, session, tab },
    spine: { id, game, name },
    run: (command, override) => session.run(command, roller, override),
    saved: seat.role === "gm" ? () => session.saved() : undefined,
    table: { seat, realDice, seated: veils?.seated, heldUp, notices, settings },
  };
  return (
    <PlayContext value={play}>
      {seat.role === "spectator" && !tab ? (
        <TableScreen sheets={href("game", id, game === "campaign" ? "forces" : "table")} />
      ) : (
        <ScreenOf game={game} />
      )}
    </PlayContext>
  );
}
