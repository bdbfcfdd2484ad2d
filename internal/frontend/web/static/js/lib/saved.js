// What is kept in this browser. Each key holds the version of its format.

/** A preference is one string, number or truth value, as in the first release. */
const PREFIX = "cubecoach.v1.";
/** A record is an object, such as the cube in hand. */
const RECORD_PREFIX = "cubecoach.v2.";

/** What storage would not take lasts until the page closes. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null; // storage is switched off, or holds something else
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text); // storage is switched off, or full
  }
}

/**
 * @param {string} key
 * @returns {Record<string, any> | undefined} whatever was there, for the caller to check
 */
export function recallRecord(key) {
  const value = read(RECORD_PREFIX + key);
  return value instanceof Object ? value : undefined;
}

/**
 * @param {string} key
 * @param {object} record
 */
export function rememberRecord(key, record) {
  write(RECORD_PREFIX + key, record);
}

/**
 * @template {string | number | boolean} T
 * @param {string} key
 * @param {T} fallback
 * @returns {T extends string ? string : T extends number ? number : boolean}
 */
export function recall(key, fallback) {
  const value = read(PREFIX + key);
  return typeof value === typeof fallback ? value : /** @type {never} */ (fallback);
}

/**
 * @param {string} key
 * @param {string | number | boolean} value
 */
export function remember(key, value) {
  write(PREFIX + key, value);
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
