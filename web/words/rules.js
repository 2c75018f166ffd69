// The choice of house rules. The server words the rules themselves.

export const words = {
  rules: "Rules",
  presets: "Presets",
  own: "Make your own",
  /** Short names for the values of options, where the value itself is not clear. */
  values: /** @type {Record<string, string | undefined>} */ ({
    "won=stay": "Stay open",
    "tied=clear": "Wiped",
    "tied=claim": "Claimed",
    "win=first": "First",
    "tiebreak=boards": "Most boards",
    "move=again": "Go again",
  }),
  unavailable: " (not with the other choices)",
};
