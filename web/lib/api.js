// Talks to the server's JSON API.

/** @import { Catalogue, GameRecord, GameSpec, Problem, RecordText, RulesForm, Suggestion, View } from "../api-types.js" */

import { words } from "../words/frame.js";
import { pause, serverIsBack } from "./connection.js";

const BUSY_MS = 500;
const GATEWAY_ERRORS = [502, 503, 504];

/** A refusal by the server. Its message is fit to show. */
export class ApiError extends Error {
  /** @param {Problem} problem */
  constructor({ code, message }) {
    // The server writes for a terminal as well.
    super(
      message.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/`([^`]*)`/g, "“$1”"),
    );
    this.code = code;
  }
}

/**
 * What to tell the user about anything thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Makes a request, and repeats it for as long as the server is away or busy. A request that must
 * not be made twice passes `retry: false`, and fails instead.
 * @param {string} path
 * @param {{ body?: unknown, method?: string, signal?: AbortSignal, retry?: boolean }} [options]
 *   A `Blob` body is sent as it is, and any other as JSON.
 * @returns {Promise<any>}
 */
export async function request(
  path,
  { body, method = body === undefined ? "GET" : "POST", signal, retry = true } = {},
) {
  const raw = body instanceof Blob;
  const headers = { "content-type": raw ? "application/octet-stream" : "application/json" };
  const init = { method, signal, headers, body: raw ? body : JSON.stringify(body) };
  for (;;) {
    const reply = await fetch(path, init)
      .then(async (response) => ({ status: response.status, json: parse(await response.text()) }))
      .catch(() => null);
    signal?.throwIfAborted();
    if (reply && reply.status < 400) return reply.json;
    if (reply?.json?.code) {
      if (reply.json.code !== "busy" || !retry) throw new ApiError(reply.json);
      await pause(BUSY_MS, signal);
    } else if (reply && !GATEWAY_ERRORS.includes(reply.status)) {
      throw new ApiError({ code: "internal", message: words.serverFailed(reply.status) });
    } else {
      const back = serverIsBack();
      if (!retry) throw new Error(words.serverAway);
      await back;
    }
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @type {(game: Partial<GameSpec>, signal?: AbortSignal) => Promise<View>} */
export const fetchView = (game, signal) => request("/api/view", { body: game, signal });

/** @type {(game: GameSpec, level: number, signal?: AbortSignal) => Promise<Suggestion>} */
export const fetchComputerMove = (game, level, signal) =>
  request("/api/computer", { body: { game, level }, signal });

/** @type {(game: GameSpec, signal?: AbortSignal) => Promise<Suggestion>} */
export const fetchHint = (game, signal) => request("/api/hint", { body: game, signal });

/** @type {(signal?: AbortSignal) => Promise<Catalogue>} */
export const fetchCatalogue = (signal) => request("/api/catalogue", { signal });

/** @type {(rules: string) => Promise<RulesForm>} */
export const fetchRulesForm = (rules) => request("/api/rules", { body: { rules } });

/** @type {(file: Blob) => Promise<GameRecord>} */
export const readRecord = (file) => request("/api/record/read", { body: file });

/** @type {(record: GameRecord, signal?: AbortSignal) => Promise<RecordText>} */
export const writeRecord = (record, signal) =>
  request("/api/record/write", { body: record, signal });
