import { renderToString } from "react-dom/server";
import { DEFAULT_SYSTEM, loadSystem } from "../engine/systems/registry.ts";
import { App } from "./App.tsx";

await loadSystem(DEFAULT_SYSTEM);

/** The default builder as HTML, which the build puts in index.html. */
export const markup = renderToString(<App />);
