import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";

export const DIST = join(import.meta.dirname, "../../dist");
const SUB_PATH = "/some/where/";

/** A host that sends the files of `folder` under a sub-path, with no rewrites or special headers. */
export class StaticHost {
  /** The path and size of each file that it has sent. */
  sent = [];
  #port = 0;
  #listener = createServer(async (request, response) => {
    const [, path] = request.url.split("?")[0].replace(/\/$/, "/index.html").split(SUB_PATH);
    const file = path && (await readFile(join(this.folder, path)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    const body = this.#packed ? this.#pack(path, file) : file;
    this.sent.push({ path, bytes: body.length });
    const encoding = this.#packed ? "gzip" : "identity";
    response.writeHead(200, {
      "content-type": lookup(path) ?? "text/plain",
      "content-encoding": encoding,
    });
    response.end(body);
  });
  #packed;

  constructor({ folder = join(DIST, "site"), gzip = false } = {}) {
    this.folder = folder;
    this.#packed = gzip && new Map();
  }

  #pack(path, file) {
    if (!this.#packed.has(path)) this.#packed.set(path, gzipSync(file));
    return this.#packed.get(path);
  }

  get url() {
    return `http://127.0.0.1:${this.#port}${SUB_PATH}`;
  }

  /** Starts it; after `stop`, on the same port. */
  async start() {
    await once(this.#listener.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#listener.address().port;
  }

  stop() {
    this.#listener.close().closeAllConnections();
  }
}
