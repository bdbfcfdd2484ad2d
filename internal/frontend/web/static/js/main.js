// Starts the page.

import { mountCoach } from "./coach/coach.js";
import { acceptPhotos } from "./coach/photos.js";
import { mountLearn } from "./learn/learn.js";
import { loadCatalog } from "./lib/api.js";
import { offerAppearance } from "./lib/appearance.js";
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
void loadCatalog().then(() => {
  acceptPhotos();
  route({ coach: mountCoach, paint: mountPaint, playback: mountPlayback, learn: mountLearn, timer: mountTimer });
});
