/* A real, unseen element over everything that the game paints, for screen readers and voice control.
   An element comes as a list: see Element in game/host/listeners.py. */
(() => {
  "use strict";
  const { post, provide } = gamePage;
  const [canvas, mirror] = ["canvas", "mirror"].map(id => document.getElementById(id));
  const TAGS = { title: "h1", heading: "h2", paragraph: "p" };
  const STATES = { switch: "aria-checked", radio: "aria-checked", tab: "aria-selected", button: "aria-pressed" };
  const controlOf = event => event.target.closest?.("[data-control]");
  let wanted = null, moving = false, pressed = null, touches = 0, waiting = null, lost = false;

  function set(element, name, value) {
    if (value === null || value === "") element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }

  // An element that stays is kept, and never moved without need, so that a reader keeps its place.
  function fill(parent, items, scale) {
    const old = new Map([...parent.children].map(element => [element.key, element])), counts = {};
    const elements = items.map(item => {
      const [role, , , children, id] = item;
      const stem = `${role} ${id || children[0]?.[4] || ""}`, key = `${stem} ${counts[stem] = (counts[stem] ?? 0) + 1}`;
      const element = old.get(key) ?? Object.assign(document.createElement(TAGS[role] ?? "div"), { key });
      old.delete(key);
      dress(element, item, scale);
      return element;
    });
    for (const element of old.values()) element.remove();
    elements.forEach((element, at) => parent.children[at] === element || parent.insertBefore(element, parent.children[at] ?? null));
  }

  function dress(element, item, scale) {
    const [role, name, rect, children, id, detail, enabled, chosen, language] = item;
    const look = JSON.stringify([name, rect, scale, detail, enabled, chosen, !children.length]);
    if (element.look !== look) {
      element.look = look;
      const labelled = children.length || role === "img", [left, top, width, height] = rect.map(side => `${side / scale}px`);
      if (!TAGS[role]) set(element, "role", role);
      set(element, "aria-label", labelled ? name : null);
      if (labelled ? element.firstChild?.nodeType === Node.TEXT_NODE : element.textContent !== name)
        element.textContent = labelled ? "" : name;
      element.className = children.length ? "" : rect[3] ? "placed" : "away";
      Object.assign(element.style, element.className === "placed" ? { left, top, width, height } : { cssText: "" });
      if (id || role === "title") element.tabIndex = -1;  // the game moves the focus itself
      set(element, "data-control", id);
      set(element, "aria-description", detail);
      set(element, "aria-disabled", enabled ? null : true);
      set(element, "lang", language.replace("_", "-"));
      if (STATES[role]) set(element, STATES[role], chosen ?? (role === "button" ? null : false));
    }
    if (children.length) fill(element, children, scale);
  }

  function show(items) {
    // A touch belongs to the element where it began, and would be lost with it.
    waiting = touches ? items : null;
    if (waiting) return;
    const held = mirror.contains(document.activeElement);
    fill(mirror, items, JSON.parse(gamePage.call("size", "[]"))[2]);
    if (mirror.contains(document.activeElement)) return;
    lost ||= held;
    queueMicrotask(focus);  // after the frame, which may yet name a control: a reader would read out each stop
  }

  // Never out of the text field, the cover or the page round the frame.
  function focus() {
    const active = document.activeElement, ours = active === canvas || mirror.contains(active);
    const free = lost && active === document.body;
    lost = false;
    if (!(ours || free)) return;
    const control = [...mirror.querySelectorAll("[data-control]")].find(({ dataset }) => dataset.control === wanted);
    moving = true;
    (wanted === null ? canvas : control ?? mirror.querySelector("h1") ?? canvas).focus({ preventScroll: true });
    moving = false;
  }

  provide({
    mirror: show,
    // An id; "" for the screen's title; null while a pointer is in use.
    mirrorFocus(id) {
      wanted = id;
      if (id !== null) focus();
    },
  });

  // A real press goes to SDL, which knows a tap from a drag. One that a screen reader makes up has no count of
  // clicks, or is aimed at an element out of view. The click that follows it names the control instead.
  mirror.addEventListener("mousedown", event => {
    const control = controlOf(event);
    const madeUp = control && (!event.detail || control.className === "away");
    pressed = madeUp ? null : control;
    if (madeUp) event.stopImmediatePropagation();
    else event.preventDefault();  // or the element would take the focus from the canvas
  }, true);
  mirror.addEventListener("click", event => {
    const control = controlOf(event), tapped = control === pressed && event.detail;
    pressed = null;
    if (!control || tapped) return;
    post("taken", { control: control.dataset.control });
    dispatchEvent(new Event("game-taken"));
  });
  mirror.addEventListener("focusin", event => {
    const control = controlOf(event);
    if (control && !moving && !pressed) post("reached", { control: control.dataset.control });
  });
  for (const type of ["touchstart", "touchend", "touchcancel"]) mirror.addEventListener(type, event => {
    touches = event.touches.length;
    if (waiting && !touches) setTimeout(() => waiting && show(waiting));
  }, true);
  addEventListener("mouseup", () => setTimeout(() => { pressed = null; }));
})();
