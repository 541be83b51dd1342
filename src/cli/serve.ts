import { resolve } from "node:path";
import envPaths from "env-paths";
import open from "open";
import { renderUnicodeCompact } from "uqr";
import type { Typed } from "../api/subjects/flags.ts";
import { checkWhole, InputError, refuse } from "../dice/input-error.ts";
import { proxyAddress } from "../server/addresses.ts";
import type { Hall, HallNews } from "../server/hall.ts";
import { startServer, USUAL_PORT } from "../server/server.ts";
import { seatLink } from "../table/links.ts";
import type { Seat } from "../table/protocol.ts";
import "../text/words/serve.ts";
import "../text/words/table.ts";
import type { Terminal } from "./terminal.ts";

async function openHall(typed: Typed, { speaker }: Terminal, news: HallNews): Promise<Hall> {
  const folder = resolve(typed.text("data") ?? envPaths("mitraille", { suffix: "" }).data);
  const { Hall } = await import("../server/hall.ts");
  return Hall.open(folder, news).catch((error: Error) => {
    const fact = error instanceof InputError ? error.fact : { tag: "serve.no-folder", folder, cause: error.message };
    throw new Error(speaker.title(fact));
  });
}

export async function serve(typed: Typed, terminal: Terminal): Promise<void> {
  const { title } = terminal.speaker;
  const port = checkWhole("port", typed.number("port") ?? USUAL_PORT, 0, 65_535);
  const lan = typed.has("lan");
  const given = typed.text("address");
  const proxy = given === undefined ? undefined : (proxyAddress(given) ?? refuse({ tag: "serve.bad-address", given }));
  const onSeat = (table: string, seat: Seat): void => {
    if (typed.has("json")) return;
    const link = seatLink(address, seat);
    const name = seat.name || { tag: `role.${seat.role}` };
    terminal.print(["", title({ tag: "serve.seat", table, name, link }), ...renderUnicodeCompact(link).split("\n")]);
  };
  const onTrouble: HallNews["onTrouble"] = (fact) => console.error(title(fact));
  const hall = lan || proxy || typed.has("data") ? await openHall(typed, terminal, { onSeat, onTrouble }) : undefined;
  const { url, address } = await startServer(port, { hall, lan, proxy }).catch((error: NodeJS.ErrnoException) => {
    hall?.release();
    const tag = { EADDRINUSE: "serve.busy", EACCES: "serve.forbidden" }[error.code ?? ""];
    throw tag ? new Error(title({ tag, port: String(port) })) : error;
  });
  const host = hall && `${proxy?.href ?? url}#/tables/${hall.hostToken}`;
  if (typed.has("json")) terminal.json({ url, ...(hall && { host, address }) });
  else
    terminal.print([
      title({ tag: "serve.ready", url: proxy?.href ?? url }),
      ...(host ? [title({ tag: "serve.host", host })] : []),
    ]);
  if (lan && address === url) onTrouble({ tag: "serve.no-network" });
  for (const { name, seats } of (await hall?.list()) ?? []) for (const seat of seats) onSeat(name, seat);
  if (hall) {
    // Every acknowledged command is on disk already, so there is nothing to wait for.
    process.once("exit", hall.release);
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(0));
  }
  if (typed.has("no-open")) return;
  // With no browser to start, the address above is enough.
  await open(host ?? url).then(
    (browser) => browser.on("error", () => {}),
    () => {},
  );
}
