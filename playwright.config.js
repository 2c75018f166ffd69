import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/browser/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: findProgram(["chromium", "chromium-browser", "google-chrome"], "CHROMIUM"),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        // Plain HTTP under this name is no secure context, as in a classroom.
        "--host-resolver-rules=MAP ninefold.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
});
