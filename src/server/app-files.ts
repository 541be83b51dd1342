import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const APP = fileURLToPath(new URL("../../dist/web", import.meta.url));

const TYPES: Record<string, string> = {
  ".html": "text/html;charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
  ".txt": "text/plain;charset=utf-8",
};

interface AppFile {
  readonly body: Buffer;
  readonly headers: Readonly<Record<string, string>>;
}

function fileAt(path: string, body: Buffer): AppFile {
  const headers = {
    "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
    ETag: `"${createHash("sha256").update(body).digest("base64url")}"`,
  };
  return { body, headers };
}

/**
 * Serves the built app, as it was at the start. No request reaches the disk, so none can leave the folder, or fail
 * when an update replaces it. The files are small, and always sent whole.
 */
export function appFiles(folder: string = APP): (request: IncomingMessage, response: ServerResponse) => void {
  const files = new Map<string, AppFile>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const path = encodeURI(`/${relative(folder, source).replaceAll(sep, "/")}`);
    files.set(path, fileAt(path, readFileSync(source)));
  }
  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const file = files.get(path === "/" ? "/index.html" : path);
    if (!file) response.writeHead(404).end();
    else if (request.headers["if-none-match"] === file.headers.ETag) response.writeHead(304, file.headers).end();
    else response.writeHead(200, { ...file.headers, "Content-Length": file.body.length }).end(file.body);
  };
}
