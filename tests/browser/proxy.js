import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A browser's only way out: an HTTP proxy that leads to `server.lanUrl`, and nowhere else. */
export async function startProxy(server) {
  const { host, port } = new URL(server.lanUrl);
  const clients = new Set();
  let working = true;

  const listener = createServer((client) => {
    clients.add(client);
    client.on("error", () => {}).on("close", () => clients.delete(client));
    client.once("data", (head) => {
      const [method, target] = String(head).split(" ");
      const ours = target?.replace(/^\w+:\/\//, "").split("/")[0] === host;
      if (!working || !ours) return client.destroy();
      const onward = connect(Number(port), "127.0.0.1");
      onward.on("error", () => client.destroy());
      client.on("close", () => onward.destroy());
      if (method === "CONNECT") client.write("HTTP/1.1 200 OK\r\n\r\n");
      else onward.write(head);
      client.pipe(onward).pipe(client);
    });
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  function cut() {
    working = false;
    for (const client of clients) client.destroy();
  }

  return {
    port: listener.address().port,
    /** Drops every connection, and refuses new ones until `mend`. */
    cut,
    mend: () => (working = true),
    close: () => (cut(), listener.close()),
  };
}
