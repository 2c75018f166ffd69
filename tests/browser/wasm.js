// Asks a page's own engine, and the server beside it, the same things.

/** Starts an engine in the page, of the build that is named or else the best. */
export const startEngine = (page, build) =>
  page.evaluate(async (build) => {
    const { startWorkers } = await import("/lib/workers.js");
    window.workers = await startWorkers(build);
    return window.workers.build;
  }, build);

/** The answer of `startEngine`'s engine. A `body` that is text is sent as a file. */
export const askEngine = (page, address, body, seed = 0) =>
  page.evaluate(
    async ([address, body, seed]) => {
      Math.random = () => seed / 2 ** 32;
      const sent = typeof body === "string" ? new Blob([body]) : body;
      return (await window.workers.ask(address, { body: sent })).json;
    },
    [address, body, seed],
  );

/** The server's answer, or the last of its lines. */
export async function askServer(server, address, body) {
  const sent = typeof body === "string" ? body : JSON.stringify(body);
  const response = await fetch(server.url + address, { method: body ? "POST" : "GET", body: sent });
  const text = await response.text();
  return text.startsWith("<") ? text : JSON.parse(text.trim().split("\n").at(-1));
}

/** Forty moves under the standard rules. */
export const GAME = `85 51 12 28 89 92 25 54 43 37 72 27 74 42 22 21 17 71 18 83 33 38 82 23 36 66 61
  15 59 95 56 64 48 86 69 91 19 93 35 52`.split(/\s+/);
