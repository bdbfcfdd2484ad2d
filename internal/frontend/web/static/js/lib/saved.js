// Preferences and drafts, kept in this browser. The page works without them.

const PREFIX = "cubecoach.v1.";

/**
 * @template {string | number | boolean} T
 * @param {string} key
 * @param {T} fallback
 * @returns {T extends string ? string : T extends number ? number : boolean}
 */
export function recall(key, fallback) {
  let value = null;
  try {
    value = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    // Storage is switched off, or holds something else.
  }
  return typeof value === typeof fallback ? value : /** @type {never} */ (fallback);
}

/**
 * @param {string} key
 * @param {string | number | boolean} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is switched off or full: the choice lasts until the page closes.
  }
}

/**
 * Makes a checkbox, a list or a slider keep its setting.
 * @template {HTMLInputElement | HTMLSelectElement} T
 * @param {T} control
 * @returns {T}
 */
export function remembered(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    control.checked = recall(control.id, control.checked);
    control.addEventListener("change", () => remember(control.id, control.checked));
    return control;
  }
  const usual = control.value;
  control.value = recall(control.id, usual);
  if (control.value === "") control.value = usual;
  control.addEventListener("change", () => remember(control.id, control.value));
  return control;
}

/** @param {string} key */
export function recallSize(key) {
  const size = recall(key, 3);
  return [2, 3, 4].includes(size) ? size : 3;
}
