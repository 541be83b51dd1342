import type { Server } from "node:http";
import type { Browser, Page } from "playwright-core";

/** These are not compiled with the benchmark, which runs from `build/bench`. */
const fromRoot = <Module>(path: string): Promise<Module> => import(new URL(`../../${path}`, import.meta.url).href);

/** A new game of this scenario, or of ours with this title, in a page of its own. JSON is YAML too. */
export type Opener = (scenario: object, viewport: { width: number; height: number }) => Promise<Page>;

/** Home, in a page with a storage of its own. */
type HomeOpener = (viewport: Parameters<Opener>[1]) => Promise<Page>;

/** Serves the built app to Chromium for as long as `work` takes. */
export async function inChromium<Result>(work: (open: Opener, atHome: HomeOpener) => Promise<Result>): Promise<Result> {
  const { launchChromium } = await fromRoot<{ launchChromium(): Promise<Browser> }>("scripts/chromium.mjs");
  const { startServer } = await fromRoot<{ startServer(port: number): Promise<{ server: Server; url: string }> }>(
    "dist/server/server.js",
  );
  const browser = await launchChromium();
  const { server, url } = await startServer(0);
  const atHome: HomeOpener = async (viewport) => {
    const page = await browser.newPage({ viewport, locale: "en-GB", serviceWorkers: "block" });
    await page.goto(url);
    return page;
  };
  const open: Opener = async (scenario, viewport) => {
    const page = await atHome(viewport);
    await page.getByRole("button", { name: "New scenario" }).click();
    await page
      .getByText(/Station Nine/i)
      .first()
      .waitFor();
    if (scenario instanceof RegExp) {
      await page.getByRole("button", { name: scenario }).click();
      return page;
    }
    const buffer = Buffer.from(
      JSON.stringify({ format: 1, kind: "scenario", game: "campaign", title: "Bench", ...scenario }),
    );
    await page.locator("input[type=file]").last().setInputFiles({ name: "bench.yaml", mimeType: "text/plain", buffer });
    return page;
  };
  try {
    return await work(open, atHome);
  } finally {
    await browser.close();
    server.close();
  }
}
