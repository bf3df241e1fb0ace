// Chooses the screens' language, loads its catalogue, and then starts the client, or says why it
// cannot start. A classic script in old syntax, so that any browser runs it.
(function () {
  // Each engine's oldest version in the README is the first that has all of these.
  const NEWEST_NEED = "selector(&) and selector(:has(a)) and (color: color-mix(in srgb, red, red))";
  const CATALOGUE_TIMEOUT_MS = 15000;

  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(
    /js\/start\.js$/,
    ""
  );
  /** The server and `sixgrid site` list the catalogues in this element. */
  const listed = /** @type {HTMLMetaElement} */ (
    document.querySelector("meta[name=sixgrid-languages]")
  );
  const languages = listed.content.split(" ");
  const browserLocales = navigator.languages || [navigator.language];
  /** @type {Record<string, any>} */
  let catalogue = {};

  /** @param {string} sentence @returns {string} */
  function t(sentence) {
    return catalogue[sentence] || sentence;
  }

  /** The language that serves a locale: "pt-BR" if there is such a catalogue, and else "pt". @param {string} locale */
  function languageFor(locale) {
    return [locale, locale.split("-")[0]].filter(function (each) {
      return languages.indexOf(each) >= 0;
    })[0];
  }

  /** The address holds the menu's choice where the browser would not store it. */
  function chosenInMenu() {
    const inAddress = /[?&]language=([\w-]+)/.exec(location.search);
    try {
      return localStorage.getItem("sixgrid.language") || (inAddress ? inAddress[1] : "");
    } catch (_blocked) {
      return inAddress ? inAddress[1] : "";
    }
  }

  /** The language with the browser's region for it. The English is British. @param {string} language */
  function localeOf(language) {
    const regional = browserLocales.filter(function (each) {
      return languageFor(each) === language;
    });
    return language === "en" ? "en-GB" : regional[0] || language;
  }

  /** @param {string} title @param {string} detail */
  function explain(title, detail) {
    const main = /** @type {HTMLElement} */ (document.getElementById("main"));
    main.className = "page trouble";
    main.appendChild(document.createElement("h1")).textContent = title;
    main.appendChild(document.createElement("p")).textContent = detail;
  }

  /** @param {string} language */
  function start(language) {
    document.documentElement.lang = language;
    if (typeof CSS === "undefined" || !CSS.supports(NEWEST_NEED)) {
      explain(t("This browser is too old"), t("Update it, or open Sixgrid in another one."));
      return;
    }
    // lib/i18n.js reads this.
    Reflect.set(window, "sixgridLanguage", {
      language: language,
      locale: localeOf(language),
      languages: languages,
      catalogue: catalogue,
    });
    const script = document.createElement("script");
    script.type = "module";
    script.src = folder + "js/main.js";
    script.onerror = function () {
      explain(t("This page did not load"), t("Check your connection, and reload the page."));
    };
    document.head.appendChild(script);
  }

  /** A catalogue that does not arrive leaves the screens in English. @param {string} language */
  function loadAndStart(language) {
    const request = new XMLHttpRequest();
    request.open("GET", folder + "locales/" + language + ".json");
    request.responseType = "json";
    request.timeout = CATALOGUE_TIMEOUT_MS;
    request.onloadend = function () {
      const hasArrived = request.status === 200 && request.response;
      if (hasArrived) catalogue = request.response;
      start(hasArrived ? language : "en");
    };
    request.send();
  }

  const wanted = [chosenInMenu()].concat(browserLocales).map(languageFor).filter(Boolean)[0];
  if (!wanted || wanted === "en") start("en");
  else loadAndStart(wanted);
})();
