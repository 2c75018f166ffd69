import { loadWords } from "./lib/words.js";

void loadWords().then(() => import("./app.js"));
