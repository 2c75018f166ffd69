// Takes the short code of a game or a class, and goes where it leads.

/** @import { CodeTarget } from "../api-types.js" */

import { ApiError, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { t } from "../lib/words.js";
import { field } from "../ui/fields.js";
import { createForm } from "../ui/form.js";

/**
 * @param {string} typed A code, or the whole link that holds it.
 * @param {AbortSignal} [signal]
 * @returns {Promise<CodeTarget>}
 */
export async function findCode(typed, signal) {
  const last =
    typed
      .split(/[?#]/)[0]
      .split("/")
      .filter((part) => part.trim())
      .at(-1) ?? "";
  const code = last
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "")
    .slice(0, 32);
  try {
    if (code) return await request(`/api/codes/${code}`, { signal });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "notFound")) throw error;
  }
  throw new Error(t("online-code-unknown"));
}

/** @param {{ label?: string, value?: string }} [options] */
export function codeForm({ label = t("online-code"), value } = {}) {
  const input = h("input", {
    type: "text",
    class: "code-input",
    value,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const form = createForm({
    fields: [field(label, input)],
    submit: t("online-code-submit"),
    async onSubmit() {
      const { invitation } = await findCode(input.value);
      if (form.isConnected) navigate(`/join/${invitation.code}`);
    },
  });
  form.classList.add("one-line");
  return form;
}
