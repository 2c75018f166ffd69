// Shows a sheet as it will print, shrunk to fit, and prints it.

import { request } from "../lib/api.js";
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
   * @param {string} address
   * @param {AbortSignal} signal
   * @returns {Promise<number>} How many pages it has.
   * @throws If the server refuses, which a frame would not tell.
   */
  async function show(address, signal) {
    await request(address, { signal });
    // A new frame each time, because a new address in the old one would be a step for Back.
    const next = h("iframe", {
      src: address,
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
