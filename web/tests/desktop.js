// The desktop game on a screen of its own, with the same hands as a tab's.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE } from "./browser.js";

const lines = (stream) => createInterface({ input: stream });
const firstLine = async (child) => (await once(lines(child.stdout), "line"))[0];

export class Desktop {
  /** All that the game has logged as an error. */
  errors = [];
  #children = [];
  #home = mkdtempSync(join(tmpdir(), "headstring-"));
  #env = {
    ...process.env,
    WAYLAND_DISPLAY: "",
    NO_COLOR: "1",
    HEADSTRING_HOME: this.#home,
    RUST_LOG: "error,headstring::state=debug",
  };
  #state;

  /** `settings` is the text of settings.toml. */
  async start(program, flags, settings) {
    writeFileSync(join(this.#home, "settings.toml"), settings);
    const server = this.#run("Xvfb", ["-displayfd", "1", "-screen", "0", "900x600x24", "-nolisten", "tcp"]);
    this.#env.DISPLAY = `:${await firstLine(server)}`;
    await firstLine(this.#run("openbox", ["--startup", "echo ready"]));
    const game = this.#run(program, flags, "pipe");
    /** The first line that the game prints. */
    this.printed = firstLine(game);
    lines(game.stderr).on("line", (line) => {
      const state = line.split("headstring::state: ")[1];
      if (state) this.#state = JSON.parse(state);
      else if (/ERROR|panicked/.test(line)) this.errors.push(line);
    });
    await this.until("state.window.focused");
  }

  async close() {
    for (const child of this.#children.reverse()) {
      if (child.kill()) await once(child, "exit");
    }
    rmSync(this.#home, { recursive: true });
  }

  state() {
    return this.#state;
  }

  /** Waits until this expression holds of the game's `state`, and gives that state. */
  async until(condition) {
    const [holds, deadline] = [new Function("state", `return state && (${condition})`), Date.now() + PATIENCE];
    while (!holds(this.#state)) {
      if (Date.now() > deadline) throw new Error(`never ${condition}: ${JSON.stringify(this.#state)} ${this.errors}`);
      await sleep(50);
    }
    return this.#state;
  }

  press(key) {
    execFileSync("xdotool", ["key", key === "Space" ? "space" : key], { env: this.#env });
  }

  #run(program, flags, errors = "ignore") {
    const child = spawn(program, flags, { env: this.#env, stdio: ["ignore", "pipe", errors] });
    this.#children.push(child);
    return child;
  }
}
