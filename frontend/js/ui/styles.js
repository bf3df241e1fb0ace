/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/**
 * Adds a style sheet, once. Modules await it as they load, so no screen is ever drawn unstyled.
 * @param {string} name
 */
export function loadStyles(name) {
  if (!requested.has(name)) {
    const link = document.createElement("link");
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(`The style sheet ${name} did not load.`));
    });
    requested.set(name, loaded);
    document.head.append(Object.assign(link, { rel: "stylesheet", href: `css/${name}.css` }));
  }
  return requested.get(name);
}
