import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { followPreferences } from "./app/preferences";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root element");

followPreferences();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
