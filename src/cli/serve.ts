import open from "open";
import { checkWhole } from "../dice/input-error.ts";
import { startServer, USUAL_PORT } from "../server/server.ts";
import "../text/words/serve.ts";
import type { Typed } from "./flags.ts";
import type { Terminal } from "./terminal.ts";

export async function serve(typed: Typed, terminal: Terminal): Promise<void> {
  const { title } = terminal.speaker;
  const port = checkWhole("port", typed.number("port") ?? USUAL_PORT, 0, 65_535);
  const { url } = await startServer(port).catch((error: NodeJS.ErrnoException) => {
    const tag = { EADDRINUSE: "serve.busy", EACCES: "serve.forbidden" }[error.code ?? ""];
    throw tag ? new Error(title({ tag, port: String(port) })) : error;
  });
  if (typed.has("json")) terminal.json({ url });
  else terminal.print([title({ tag: "serve.ready", url })]);
  if (typed.has("no-open")) return;
  // With no browser to start, the address above is enough.
  await open(url).then(
    (browser) => browser.on("error", () => {}),
    () => {},
  );
}
