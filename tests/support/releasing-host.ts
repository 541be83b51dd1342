import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { onTestFinished } from "vitest";

const TYPES = { ".js": "text/javascript", ".html": "text/html", ".css": "text/css" };

/** A static host. As after any new build, each script of a release has a new name, and the old names are gone. */
export async function releasingHost() {
  const host = { release: 1 };
  const server = createServer(({ url }, response) => {
    const mark = `.v${host.release}.js`;
    const file = `dist/web${url === "/" ? "/index.html" : url.replace(mark, ".js")}`;
    const isGone = /^\/assets\/.*\.js$/.test(url) && !url.endsWith(mark);
    if (isGone || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)];
    response.writeHead(200, { "Cache-Control": "no-store", ...(type && { "Content-Type": type }) });
    if (!type) return response.end(readFileSync(file));
    const text = readFileSync(file, "utf8").replace(/(-[\w-]{8})\.js\b/g, `$1${mark}`);
    response.end(url === "/sw.js" ? text.replaceAll('revision:"', `revision:"${host.release}`) : text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(host, { stop, url: `http://127.0.0.1:${server.address().port}/` });
}
