// The Vite plugins that make the built site an installable web app that keeps to its own files.
import type { Plugin, PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const NIGHT = "#0b0e1a";

/** Pictures of items and saves are data URLs, and a world's own pictures are blobs. */
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Only in a build, because the development server puts its styles inline. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

export function webApp(): PluginOption[] {
  const offline = VitePWA({
    // A new version waits until every tab of the old one has closed, so it never interrupts a game.
    registerType: "prompt",
    injectRegister: false,
    manifest: {
      name: "Lampwalk",
      short_name: "Lampwalk",
      description: "A maze to walk, and a tale to type.",
      display: "standalone",
      background_color: NIGHT,
      theme_color: NIGHT,
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg,woff2}"],
      // src/browser/offline.ts keeps the 3D view, and only for a player who uses it.
      // The editor is likewise kept only as it is used.
      globIgnores: ["assets/view-3d-*.js", "assets/editor-*.js"],
      // The page comes from the network whenever it can, so nobody who is online is kept on an old version.
      directoryIndex: null,
      navigateFallback: null,
      runtimeCaching: [
        {
          urlPattern: /\/assets\/view-3d-[^/]+\.js$/,
          handler: "CacheFirst",
          // The page stores it by a plain request, which a host's `Vary: Origin` would tell from a module's.
          options: { cacheName: "lampwalk-stage", matchOptions: { ignoreVary: true } },
        },
        {
          urlPattern: /\/assets\/(editor-[^/]+\.js|[^/]+\.webp)$/,
          handler: "NetworkFirst",
          options: { cacheName: "lampwalk-editor", expiration: { maxEntries: 500 } },
        },
        {
          urlPattern: ({ request }) => request.mode === "navigate",
          handler: "NetworkOnly",
          options: {
            precacheFallback: { fallbackURL: "index.html" },
            // A connection that hangs counts as none. Workbox copies this function's text, so it names no constant.
            plugins: [
              {
                requestWillFetch: async ({ request }) =>
                  new Request(request, { signal: AbortSignal.timeout(3000) }),
              },
            ],
          },
        },
      ],
    },
  });
  const isSite = ({ name }: { name: string }): boolean => name === "client";
  return [contentSecurityPolicy, ...offline.map((plugin) => ({ ...plugin, applyToEnvironment: isSite }))];
}
