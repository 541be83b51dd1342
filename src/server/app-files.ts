import type { IncomingMessage, ServerResponse } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const APP = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** Serves the built app. Only the files that were there at the start can be asked for, so no path leaves its folder. */
export function appFiles(): (request: IncomingMessage, response: ServerResponse) => void {
  return sirv(APP, {
    etag: true,
    setHeaders(response, path) {
      response.setHeader("Content-Security-Policy", POLICY);
      response.setHeader("X-Content-Type-Options", "nosniff");
      response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
    },
  });
}
