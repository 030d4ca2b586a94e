import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../../..");
const BINARY = resolve(process.env.THOI_BIN ?? join(ROOT, "target/debug/thoi"));

const CONFIG = {
  tick_ms: 50,
  seed: 212,
  telnet: { listen: "127.0.0.1:0" },
  http: { listen: "127.0.0.1:0" },
  security: { password_hash: { memory_kib: 8, iterations: 1 } },
};

/** A running `thoi`, in a temporary folder of its own. */
export class Server {
  /** Both of its output streams. */
  log = "";
  folder = "";
  url = "";
  #child;

  /**
   * @param {object} options
   * @param {string} [options.world] A data folder to copy, relative to the repository. The default is the built-in world.
   * @param {Record<string, object>} [options.files] Files to add to that folder, or to replace in it.
   * @param {object} [options.config] Replaces whole sections of the config.
   */
  static async start({ world, files = {}, config }) {
    const server = new Server();
    server.folder = await mkdtemp(join(tmpdir(), "thoi-browser-"));
    await server.#write("config.yaml", { ...CONFIG, ...config });
    if (world) await cp(join(ROOT, world), join(server.folder, "data"), { recursive: true });
    for (const [name, content] of Object.entries(files)) await server.#write(join("data", name), content);
    await server.#launch();
    return server;
  }

  /** JSON is YAML too. */
  async #write(name, content) {
    const path = join(this.folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, JSON.stringify(content));
  }

  #launch() {
    this.#child = spawn(BINARY, ["--data", "data"], { cwd: this.folder, stdio: ["ignore", "pipe", "pipe"] });
    return new Promise((opened, failed) => {
      this.#child.on("error", () => failed(new Error(`Could not run ${BINARY}. Run cargo build, or set THOI_BIN.`)));
      this.#child.on("close", () => failed(new Error(`The server ended:\n${this.log}`)));
      for (const stream of [this.#child.stdout, this.#child.stderr]) {
        stream.on("data", (text) => {
          this.log += text;
          this.url = /Connect to (http:\S+)\s/.exec(this.log)?.[1] ?? "";
          if (this.url && this.log.includes("is open")) opened();
        });
      }
    });
  }

  async stop() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "close");
    await rm(this.folder, { recursive: true });
  }
}
