import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** KaTeX lists each font three times; every supported browser takes the first. */
const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: {
    filter: { id: /katex(\.min)?\.css$/ },
    handler: (css) => css.replace(/,\s*url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, ""),
  },
};

export default defineConfig({
  plugins: [react(), woff2Only],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  build: {
    outDir: "../services/gateway/conclave_gateway/web/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
    license: { fileName: "third-party-licenses.txt" },
  },
  server: { proxy: { "/api": process.env.CONCLAVE_URL ?? "http://127.0.0.1:8000" } },
});
