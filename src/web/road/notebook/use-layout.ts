import { wrap } from "comlink";
import { useEffect, useState } from "react";
import type { Layout, Network } from "./network.ts";

interface Drawn {
  readonly key: string;
  /** Nothing when it could not be laid out. */
  readonly layout?: Layout;
}

/** The map is often left and opened again with no new way in it. */
let latest: Drawn | undefined;

/** In a worker of its own, so that neither a tap nor the odds wait for it. The last layout stays until the next is ready. */
export function useLayout(network: Network): { layout?: Layout; failed: boolean } {
  const key = JSON.stringify(network);
  const [drawn, setDrawn] = useState(latest?.key === key ? latest : undefined);
  useEffect(() => {
    if (latest?.key === key) return setDrawn(latest);
    const worker = new Worker(new URL("./layout-worker.ts", import.meta.url), { type: "module" });
    const fail = (): void => setDrawn({ key });
    worker.addEventListener("error", fail);
    wrap<(network: Network) => Layout>(worker)(JSON.parse(key)).then((layout) => {
      latest = { key, layout };
      setDrawn(latest);
      worker.terminate();
    }, fail);
    return () => worker.terminate();
  }, [key]);
  return { layout: drawn?.layout, failed: !!drawn && !drawn.layout };
}
