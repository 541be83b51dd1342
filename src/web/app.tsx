import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { SEAT_PREFIX } from "../table/links.ts";
import { Home } from "./home/home.tsx";
import { Crash } from "./parts/crash.tsx";
import { TopBar } from "./parts/layout.tsx";
import { useRoute } from "./router.ts";
import { useSettings } from "./settings.ts";

const OpenGame = lazy(() => import("./game/open-game.tsx"));
const Reference = lazy(() => import("./reference/reference.tsx"));
const Lab = lazy(() => import("./lab/lab.tsx"));
const Playtester = lazy(() => import("./lab/playtest/playtester.tsx"));
const Rosters = lazy(() => import("./rosters/rosters.tsx"));
const Packs = lazy(() => import("./packs/packs.tsx"));
const Seated = lazy(() => import("./table/seat.tsx"));
const SecondWindow = lazy(() => import("./screen/second-window.tsx"));
const Hosting = lazy(() => import("./table/hosting.tsx"));
const Receive = lazy(() => import("./send/receive.tsx"));

function Screen(): ReactNode {
  const [screen, first = "", second] = useRoute();
  if (screen === "open") return <Receive key={first} content={first} />;
  if (screen === "tables") return <Hosting given={first} />;
  if (screen === "game" && first.startsWith(SEAT_PREFIX)) return <Seated key={first} id={first} tab={second} />;
  if (screen === "game") return <OpenGame key={first} id={first} tab={second} />;
  if (screen === "screen") return <SecondWindow key={first} id={first} />;
  if (screen === "lab") return first === "playtest" ? <Playtester /> : <Lab />;
  if (screen === "rosters") return <Rosters />;
  if (screen === "packs") return <Packs />;
  return screen === "rules" ? <Reference section={first} /> : <Home />;
}

export function App(): ReactNode {
  const { language, theme } = useSettings();
  const [screen, first] = useRoute();
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
  return (
    <Crash key={`${screen}/${screen === "game" ? first : ""}`}>
      <Suspense fallback={<TopBar title="Mitraille" />}>
        <Screen />
      </Suspense>
    </Crash>
  );
}
