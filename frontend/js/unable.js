// Says why the client cannot start. A classic script in old syntax, so that any browser runs it.

/** @param {string} title @param {string} detail */
function explain(title, detail) {
  const main = /** @type {HTMLElement} */ (document.getElementById("main"));
  main.className = "page trouble";
  main.appendChild(document.createElement("h1")).textContent = title;
  main.appendChild(document.createElement("p")).textContent = detail;
}

// Each engine's oldest version in the README is the first that has all of these.
const NEWEST_NEED = "selector(&) and selector(:has(a)) and (color: color-mix(in srgb, red, red))";

if (typeof CSS === "undefined" || !CSS.supports(NEWEST_NEED)) {
  document.documentElement.setAttribute("data-too-old", "");
  explain("This browser is too old", "Update it, or open Sixgrid in another one.");
} else {
  document.querySelectorAll("script[type=module]")[0].addEventListener("error", explainLoss);
}

function explainLoss() {
  explain("This page did not load", "Check your connection, and reload the page.");
}
