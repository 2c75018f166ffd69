// Finds and runs the system's programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** The program that the environment's `setting` names, or else the first of `names` on the path. */
export function findProgram(names, setting) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] || paths.find((it) => existsSync(it));
  if (!path) throw new Error(`No ${names[0]} on the path: install it, or set ${setting}.`);
  return path;
}

/** An empty home folder, and programs that run in it, apart from the user's desktop. */
export class Home {
  folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  #started = [];

  start(program, flags, settings = {}) {
    const env = {
      PATH: process.env.PATH,
      HOME: this.folder,
      XDG_RUNTIME_DIR: this.folder,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
      ...settings,
    };
    // It leads a group of processes, so that what it starts ends with it.
    const stdio = ["ignore", "pipe", "ignore"];
    const child = spawn(program, flags, { env, stdio, detached: true });
    child.stdout.resume();
    this.#started.unshift(child);
    return child;
  }

  /** Ends the programs, the last first, and removes the folder. */
  async remove() {
    for (const child of this.#started) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
