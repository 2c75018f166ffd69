import { banner } from "./lib/banner.js";
import { startRouter } from "./lib/router.js";
import { applyTheme } from "./lib/settings.js";
import { recall } from "./lib/storage.js";
import { createMasthead } from "./ui/masthead.js";

applyTheme();
document.body.prepend(banner, createMasthead());
void startRouter();
if (recall("seats", "tab")) void import("./online/elsewhere.js");
