/* The browser round the game: its keys, its Back button, and the page whose frame this may be. */
(() => {
  "use strict";
  const { post, provide } = gamePage;
  const [canvas, mirror] = ["canvas", "mirror"].map(id => document.getElementById(id));
  const ownSite = document.querySelector("meta[name=own-site]").content;
  const framed = top !== self;
  let depth = 0, atFirst = false, atLast = false, travelling = false, leaving = false;

  function inForeignFrame() {
    try {
      return top.origin !== origin;
    } catch {
      return true;
    }
  }

  // The history has an entry for each page of the game that is open. One spare entry, put back after each
  // use, would not do: Chrome's Back skips entries that were added without a tap.
  const entry = () => history.state?.depth ?? 0;
  function matchHistory() {
    if (framed || travelling) return;  // a frame's entries would be the outer page's too
    try {
      while (entry() < depth) history.pushState({ depth: entry() + 1 }, "");
    } catch {}  // Safari refuses too many in a short time
    travelling = entry() > depth;
    if (travelling) history.go(depth - entry());
  }
  addEventListener("popstate", () => {
    if (!travelling) for (; depth > entry(); depth--) post("back");
    travelling = false;
    matchHistory();
  });
  matchHistory();  // after a reload, the game is at its menu

  provide({
    surroundings: () => ({
      // WebKit, which is every browser on an iPad, keeps such a frame's storage only until it quits.
      forgets: navigator.vendor.startsWith("Apple") && inForeignFrame(),
      canShare: navigator.canShare?.({ files: [new File(["."], "a.txt", { type: "text/plain" })] }) ?? false,
      ownSite,
    }),
    follow(...bearings) {
      [depth, atFirst, atLast] = bearings;
      matchHistory();
    },
    warnBeforeClosing(on) { window.onbeforeunload = on ? event => event.preventDefault() : null; },
    openOwnSite() { window.open(ownSite, "_blank", "noopener"); },
  });

  const covered = () => !document.getElementById("cover").hidden;

  // In a frame, an unseen stop on each side of the canvas tells which way Tab has brought the keyboard in.
  const [stopBefore, stopAfter] = [false, true].map(backwards => {
    const stop = Object.assign(document.createElement("span"), { tabIndex: 0, hidden: !framed });
    stop.onfocus = () => {
      if (leaving || covered()) return;
      canvas.focus({ preventScroll: true });
      post("tabbed-in", { backwards });
    };
    if (backwards) mirror.after(stop);
    else canvas.before(stop);
    return stop;
  });

  // The browser's own step then goes on from the stop, and so out of the frame.
  function leaveFrame(backwards) {
    leaving = true;
    (backwards ? stopBefore : stopAfter).focus({ preventScroll: true });
    leaving = false;
    post("tabbed-out");
  }

  const leavesFrame = event => event.key === "Tab" && (event.target === canvas || mirror.contains(event.target)) &&
    framed && !covered() &&
    !document.fullscreenElement && (event.shiftKey ? atFirst : atLast);

  // The game has F1, Undo and Copy. Ctrl with Alt is AltGr, which types a letter.
  function isBrowsers({ key, ctrlKey, metaKey, altKey }) {
    if (ctrlKey && altKey) return false;
    return ctrlKey || metaKey ? !/^[zc]$/i.test(key) : altKey || /^(F([2-9]|\d\d)|Browser\w+)$/.test(key);
  }

  // SDL cancels every key press that it hears, so it is kept from those that are the field's, the cover's or
  // the browser's. It always hears a release, or it would take that key's next press for a repeat.
  for (const type of ["keydown", "keypress"]) addEventListener(type, event => {
    const out = leavesFrame(event);
    if (out) leaveFrame(event.shiftKey);
    if (out || covered() || event.target.id === "field" || isBrowsers(event)) event.stopImmediatePropagation();
  }, true);
})();
