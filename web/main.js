import { startRouter } from "./lib/router.js";
import { applyTheme } from "./lib/settings.js";
import { createMasthead } from "./ui/masthead.js";

applyTheme();
document.body.prepend(createMasthead());
void startRouter();
