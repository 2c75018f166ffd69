// Shows a sheet as it will print, shrunk to fit, and prints it.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** In pixels: a little wider than either paper. */
const WIDTH = 840;

/** @param {AbortSignal} signal */
export function createPreview(signal) {
  const element = h("div", { class: "sheet-preview" });
  /** @type {HTMLIFrameElement | null} */
  let frame = null;
  let height = 0;

  function fit() {
    const scale = Math.min(1, element.clientWidth / WIDTH);
    element.style.setProperty("--width", `${WIDTH}px`);
    element.style.setProperty("--height", `${height}px`);
    element.style.setProperty("--scale", String(scale));
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());

  /**
   * @param {string} html A whole sheet.
   * @param {AbortSignal} signal
   * @returns {Promise<number>} How many pages it has.
   */
  async function show(html, signal) {
    // A server's content security policy lets a script add styles, but only to an empty element.
    const [head, styles, body] = html.split(/<\/?style>/);
    // A new frame each time, because a new page in the old one would be a step for Back.
    const next = h("iframe", {
      srcdoc: `${head}<style></style>${body}`,
      title: t("print-preview"),
      tabindex: -1,
      class: "loading",
    });
    await new Promise((loaded) => {
      next.addEventListener("load", loaded);
      element.append(next);
    });
    const sheet = next.contentDocument;
    if (signal.aborted) next.remove();
    signal.throwIfAborted();
    sheet?.styleSheets[0].insertRule(`@media all { ${styles} }`);
    frame?.remove();
    frame = next;
    next.classList.remove("loading");
    sheet?.querySelector(".advice")?.remove();
    height = Math.ceil(sheet?.documentElement.getBoundingClientRect().height ?? 0);
    fit();
    return sheet?.querySelectorAll(".page").length ?? 0;
  }

  function clear() {
    [frame, height] = [null, 0];
    fill(element);
    fit();
  }

  return { element, show, clear, print: () => frame?.contentWindow?.print() };
}
