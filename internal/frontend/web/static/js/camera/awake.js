// Keeps the screen awake: someone with a cube in both hands does not touch it.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  void lock?.then((held) => held?.release());
  // A device that is saving its battery may refuse, and then sleeps as usual.
  lock = awake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// The browser lets the lock go whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
