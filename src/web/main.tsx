import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { ignoreDoubleTaps } from "./double-tap.ts";
import { keepFocus } from "./focus.ts";
import { openLaunchedFiles } from "./send/handed.ts";
import "./styles/index.css";

keepFocus();
ignoreDoubleTaps();
openLaunchedFiles();

const root = document.getElementById("app");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
