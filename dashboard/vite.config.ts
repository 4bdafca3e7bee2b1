import { defineConfig } from "vite";
import { API_ROOT, ROUTES } from "../src/model/api.ts";
import { PALETTE } from "../src/model/palette.ts";

const PALETTE_ID = "virtual:palette.css";

// The route table without its schemas, so that no validation library reaches the browser.
const endpoints = Object.entries(ROUTES).map(([name, { method, path, needs }]) => [
  name,
  { method: method.toUpperCase(), path: API_ROOT + path, needs },
]);

export default defineConfig({
  logLevel: "warn",
  define: { ENDPOINTS: Object.fromEntries(endpoints) },
  plugins: [
    {
      name: "palette",
      resolveId: (id) => (id === PALETTE_ID ? id : undefined),
      load: (id) => (id === PALETTE_ID ? PALETTE : undefined),
    },
  ],
  build: {
    outDir: "../dist/dashboard",
    emptyOutDir: true,
    // The server's content security policy allows no data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // React Query's "use client" means nothing to a page that is rendered only in the browser.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
