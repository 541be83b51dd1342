import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { appFiles } from "./app-files.ts";

/** A browser keeps games by address, so the port must be the same each time. */
export const USUAL_PORT = 7654;

const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

/** Serves the app on loopback. Port 0 takes any free one. */
export async function startServer(port: number): Promise<{ server: Server; url: string }> {
  const files = appFiles();
  const server = createServer((request, response) => {
    // Another site can point its own name at this machine; its Host header gives it away.
    if (OWN_HOST.test(request.headers.host ?? "")) files(request, response);
    else response.writeHead(403).end();
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
