// Building and finding elements. Text only ever enters the page as text nodes.

/** How far right and down each arrow key goes. @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Returns the element with an id, which must be of the given kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`#${id} is not a ${kind.name}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** @typedef {Record<string, string | number | boolean>} Attributes false leaves one out */

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {string} name a symbol in icons.html */
export function icon(name) {
  return makeSvg("svg", { class: "icon", "aria-hidden": "true" }, makeSvg("use", { href: `#i-${name}` }));
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {(Node | string)[]} children
 */
export function button(attributes, action, ...children) {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", action);
}

/**
 * @param {string} id a form
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Writes only a change, so that a screen reader does not repeat a live region.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text || element.childElementCount) element.textContent = text;
}

/** @param {Record<string, boolean>} elements whether to show each, by its id */
export function show(elements) {
  for (const [id, shown] of Object.entries(elements)) byId(id).hidden = !shown;
}

/** @param {Record<string, boolean>} buttons whether each can be pressed, by its id */
export function enable(buttons) {
  for (const [id, enabled] of Object.entries(buttons)) find(id, HTMLButtonElement).disabled = !enabled;
}

/**
 * Wires up a group of radio buttons, and returns a function that selects one.
 * @param {string} id
 * @param {(value: string) => unknown} changed
 */
export function radioGroup(id, changed) {
  const inputs = [...byId(id).querySelectorAll("input")];
  for (const input of inputs) input.addEventListener("change", () => changed(input.value));
  return (/** @type {string | number} */ value) => {
    for (const input of inputs) input.checked = input.value === String(value);
  };
}

/**
 * @param {string} id a file input
 * @param {(files: File[]) => unknown} chosen
 */
export function onFiles(id, chosen) {
  const input = find(id, HTMLInputElement);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) chosen(files);
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function penOf(canvas, settings) {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/**
 * Setting a canvas's size throws its memory away, so only a change is set.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function sizeCanvas(canvas, width, height) {
  if (canvas.width !== Math.round(width)) canvas.width = Math.round(width);
  if (canvas.height !== Math.round(height)) canvas.height = Math.round(height);
}
