// Starts the page.

import { mountAnalyze } from "./analyze/analyze.js";
import { mountCoach } from "./coach/coach.js";
import { acceptPhotos } from "./coach/photos.js";
import { mountLearn } from "./learn/learn.js";
import { backend, catalog, loadCatalog, onRestored } from "./lib/api.js";
import { offerAppearance } from "./lib/appearance.js";
import { byId } from "./lib/dom.js";
import { route } from "./lib/router.js";
import { report } from "./lib/toast.js";
import { mountPaint } from "./paint/paint.js";
import { mountPlayback } from "./playback/playback.js";
import { mountTimer } from "./timer/timer.js";

// Whatever fails without a better place to say so is shown as a message.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof TypeError || event.reason instanceof ReferenceError) return; // a bug, for the console
  event.preventDefault();
  report(event.reason);
});

offerAppearance();
onRestored(() => catalog ?? start());
void start();

async function start() {
  void backend.prepare?.("search");
  await loadCatalog();
  if (byId("loading").hidden) return; // a slow first try has come through after all
  byId("loading").hidden = true;
  acceptPhotos();
  route({ coach: mountCoach, paint: mountPaint, playback: mountPlayback, learn: mountLearn, timer: mountTimer, analyze: mountAnalyze });
}
