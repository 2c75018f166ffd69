// The choice of house rules. The server words the rules themselves.

export const words = {
  rules: "Rules",
  presets: "Presets",
  own: "Make your own",
  unavailable: " (not with the other choices)",
};
