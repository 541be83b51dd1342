import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";

const PRIVATE = /^(192\.168\.|10\.|172\.(1[6-9]|2\d|3[01])\.)/;

/** This machine's IPv4 addresses on its networks, the likeliest to be the room's first. */
export function lanAddresses(): string[] {
  const rank = (address: string): number => Number(address.startsWith("192.168.")) + Number(PRIVATE.test(address));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(b) - rank(a));
}

/** Another site can point its own name at this machine, or call it from its pages. Host and Origin give it away. */
export function isOurs({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const name = host.replace(/:\d+$/, "").toLowerCase();
  const named = ["localhost", "127.0.0.1", socket.localAddress].includes(name);
  return named && (origin === undefined || origin === `http://${host}`);
}
