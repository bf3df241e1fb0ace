/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/** @param {string} name */
function loadSheet(name) {
  if (!requested.has(name)) {
    const link = document.createElement("link");
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(`The style sheet ${name} did not load.`));
    });
    requested.set(name, loaded);
    const href = new URL(`../../css/${name}.css`, import.meta.url);
    document.head.append(Object.assign(link, { rel: "stylesheet", href }));
  }
  return requested.get(name);
}

/**
 * Loads a module's style sheets beside it, so that nothing is drawn unstyled.
 * @template M @param {Promise<M>} module @param {string[]} sheets Paths in css/, without ".css".
 */
export async function withStyles(module, ...sheets) {
  return (await Promise.all([module, ...sheets.map(loadSheet)]))[0];
}
