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

/** Where a proxy shows this server, if `typed` is such an address. The socket's path is fixed, so it has none. */
export function proxyAddress(typed: string): URL | undefined {
  const whole = typed.includes("://") ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url : undefined;
}

/**
 * Another site can point its own name at this machine, or call it from its pages. Host and Origin give it away.
 * A `proxy` is believed by its address alone: anyone can write a forwarding header.
 */
export function isOurs({ headers: { host = "", origin }, socket }: IncomingMessage, proxy?: URL): boolean {
  const name = host.replace(/:\d+$/, "").toLowerCase();
  const named = ["localhost", "127.0.0.1", socket.localAddress, proxy?.hostname].includes(name);
  const direct = name === proxy?.hostname ? undefined : `http://${host}`;
  return named && [undefined, direct, proxy?.origin].includes(origin);
}
