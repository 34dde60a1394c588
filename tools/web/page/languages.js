/* The page's own few words, and fetching a catalogue for the game. The build puts LANGUAGES before this:
   {code: {name, address, words}}. An address changes with its file. */
(() => {
  "use strict";
  const CHOICE = "dice-pavilion-language";  // the game's settings cannot be read until Python has started
  const CACHE = `dice-pavilion-languages ${new URL(".", location.href)}`;
  const known = new Map([...Object.keys(LANGUAGES), "en"].map(code => [code.toLowerCase(), code]));
  const MO_FILE = 0x950412de;
  const plainFetch = window.fetch.bind(window);  // a loader replaces it, and stops the game if one fails
  const fetches = new Map();
  let words = {};

  function firstCode() {
    let chosen = null;
    try {
      chosen = localStorage.getItem(CHOICE);
    } catch {}  // storage is blocked
    const tags = [chosen ?? "", ...navigator.languages].map(tag => tag.replace("-", "_").toLowerCase());
    return tags.map(tag => known.get(tag) ?? known.get(tag.split("_")[0])).find(Boolean) ?? "en";
  }

  const say = gamePage.say = (message, blanks = {}) =>
    (words[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
  const worded = [...document.querySelectorAll("[data-say]")].map(element => [element, element.textContent]);

  function follow(code) {
    words = LANGUAGES[code]?.words ?? {};
    document.documentElement.lang = code === "en" ? "en-GB" : code.replace("_", "-");
    for (const [element, message] of worded) element.textContent = say(message);
    document.getElementById("bar").setAttribute("aria-label", say("Loading…"));
  }

  // A frame can't be opened offline, so only a page of its own keeps a copy.
  async function shelf() {
    try {
      return top === self ? await caches.open(CACHE) : null;
    } catch {
      return null;  // plain HTTP, or a private window
    }
  }

  async function download(address) {
    const cache = await shelf(), kept = await cache?.match(address);
    if (kept) return kept.blob();
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const blob = await response.blob();
    if (new DataView(await blob.slice(0, 4).arrayBuffer()).getUint32(0, true) !== MO_FILE) throw new Error("not a .mo file");
    await keep(cache, address, blob).catch(() => {});  // storage may be full
    return blob;
  }

  async function keep(cache, address, blob) {
    await cache.put(address, new Response(blob));
    const current = Object.values(LANGUAGES).map(language => new URL(language.address, location.href).href);
    for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  }

  const inBase64 = blob => new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

  // The typeface is waited for too, so that the first picture is not drawn in boxes.
  function start(code) {
    const { address, name } = LANGUAGES[code];
    const fonts = [400, 600].map(weight => document.fonts.load(`${weight} 16px Shipped`, name).catch(() => {}));
    fetches.set(code, {});
    Promise.all([download(address).then(inBase64), ...fonts]).then(
      ([data]) => fetches.set(code, { data }),
      error => fetches.set(code, { trouble: error.message }));
  }

  gamePage.provide({
    languages: () => ({
      names: Object.fromEntries(Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])),
      preferred: navigator.languages,
    }),
    // -> {} until there is {data}, in base64, or {trouble}. Either is given once.
    catalogue(code) {
      if (!fetches.has(code)) start(code);
      const answer = fetches.get(code);
      if ("data" in answer || "trouble" in answer) fetches.delete(code);
      return answer;
    },
    followLanguage(code, chosen) {
      follow(code);
      try {
        if (chosen) localStorage.setItem(CHOICE, code);
        else localStorage.removeItem(CHOICE);
      } catch {}  // the next loading page will be in the device's language
    },
  });

  const code = firstCode();
  follow(code);
  document.getElementById("retry").textContent = say("Retry");
  if (code !== "en") start(code);
})();
