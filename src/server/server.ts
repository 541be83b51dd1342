import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { isOurs, lanAddresses } from "./addresses.ts";
import { appFiles } from "./app-files.ts";
import type { Hall } from "./hall.ts";

/** A browser keeps games by address, so the port must be the same each time. */
export const USUAL_PORT = 7654;

export interface Serving {
  readonly server: Server;
  readonly url: string;
  /** Where the others in the room find it. */
  readonly address: string;
  /** Ends the seats' connections too. */
  stop(): Promise<void>;
}

interface Hosting {
  readonly hall?: Hall;
  readonly lan?: boolean;
  /** The public address of a proxy in front of this server. */
  readonly proxy?: URL;
}

/** Serves the app, and the tables of a `hall` if there is one. Port 0 takes any free one. */
export async function startServer(port: number, { hall, lan, proxy }: Hosting = {}): Promise<Serving> {
  const files = appFiles();
  const { route } = hall ? await import("./routes.ts") : {};
  const urlOn = (name = "127.0.0.1"): string => `http://${name}:${(server.address() as AddressInfo).port}/`;
  const address = (): string => proxy?.href ?? urlOn(lan ? lanAddresses()[0] : undefined);
  const server = createServer((request, response) => {
    if (!isOurs(request, proxy)) response.writeHead(403).end();
    else if (!hall || !route?.(request, response, hall, address())) files(request, response);
  });
  const sockets = hall && (await import("./sockets.ts")).openSockets(server, hall, (request) => isOurs(request, proxy));
  await once(server.listen(port, lan ? "0.0.0.0" : "127.0.0.1"), "listening");
  const stop = async (): Promise<void> => {
    const closed = once(server, "close");
    (sockets ?? server).close();
    server.closeAllConnections();
    await closed;
    hall?.release();
  };
  return { server, url: urlOn(), address: address(), stop };
}
