/* What the game may ask of the page. Both web builds inline this script, and it needs neither
   runtime. From Python:  js.gamePage.call("size", "[]")  */
(() => {
  "use strict";
  const MAX_PIXELS = 6e6;  // pygame draws on the CPU; larger screens are scaled up from this
  const MAX_TEXT_WIDTH = 4096, OPAQUE = 0xff000000;
  const canvas = document.getElementById("canvas");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const inbox = [];
  const post = (type, more) => inbox.push({ type, ...more });
  const notice = (what, name = "") => post("notice", { what, name });  // the game has the words
  const delivered = what => { notice(what); post("delivered"); };
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let fileLimit = 0, field = null;

  // -> {value}, or {trouble: "blocked" | "full"}
  function stored(use) {
    try {
      return { value: use(localStorage) };
    } catch (error) {
      return { trouble: error.name === "QuotaExceededError" ? "full" : "blocked" };
    }
  }

  // itch.io's iframe blocks the clipboard API, but not this.
  function copyBySelection(text) {
    const holder = make("textarea", { value: text, readOnly: true });
    holder.style.cssText = "position:fixed;top:0;opacity:0;font-size:16px";
    document.body.append(holder);
    holder.select();
    holder.setSelectionRange(0, text.length);
    const done = document.execCommand("copy");
    holder.remove();
    (field ?? canvas).focus();
    return done;
  }

  function takeFile(file) {
    const { name } = file;
    if (file.size > fileLimit) return post("too-large", { name });
    const reader = new FileReader();
    reader.onload = () => post("file", { name, data: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => notice("unreadable", name);
    reader.readAsDataURL(file);
  }

  // A paste or a drop. An open field takes text itself.
  function takeTransfer(event, transfer) {
    const text = transfer.getData("text");
    if (event.target === field && !transfer.files.length) return;
    event.preventDefault();
    if (transfer.files.length) takeFile(transfer.files[0]);
    else if (text.length > fileLimit) post("too-large", { name: "" });
    else if (text) post("paste", { text });
  }

  // SDL's own copy of the last flip, and the surface that it came from, if this runtime shows both.
  function flipped(address) {
    const own = name => Object.getOwnPropertyDescriptor(window.Module ?? {}, name)?.value;
    const { ctx, image } = own("SDL2") ?? {}, memory = own("HEAPU8")?.buffer;
    if (!ctx || !image || !memory || address % 4 || address + image.data.length > memory.byteLength) return null;
    const shown = new Int32Array(image.data.buffer);
    return { ctx, image, shown, surface: new Int32Array(memory, address, shown.length) };
  }

  const pen = make("canvas").getContext("2d", { willReadFrequently: true }), awaited = new Set();
  function awaitTypeface(font, text, bold) {
    if (awaited.has(bold)) return;
    awaited.add(bold);
    document.fonts.load(font, text).then(() => post("letters"), () => {});
  }

  const typed = (key = null) => post("typed", { text: field.value, key });

  function fieldKey(event) {
    if (event.isComposing) return;
    const newLine = field.tagName === "TEXTAREA" && (event.shiftKey || field.value.includes("\n"));
    const enters = event.key === "Tab" || (event.key === "Enter" && !newLine);
    if (!enters && event.key !== "Escape") return;
    event.preventDefault();
    if (!event.repeat) typed(enters ? "enter" : "escape");
  }

  const services = {
    // -> [width, height, scale]: the size for set_mode, and its pixels per CSS pixel
    size() {
      const box = canvas.getBoundingClientRect();
      const w = Math.max(1, box.width), h = Math.max(1, box.height);
      const scale = Math.min(devicePixelRatio || 1, Math.sqrt(MAX_PIXELS / (w * h)));
      return [Math.max(1, Math.round(w * scale)), Math.max(1, Math.round(h * scale)), scale];
    },
    // Straight after a flip. Unless the pixels at the address are the ones shown, showAreas must not be used.
    isOnCanvas(address) {
      const { shown, surface } = flipped(address) ?? {};
      if (!shown) return false;
      for (let at = 0; at < shown.length; at += 997) if (shown[at] !== (surface[at] | OPAQUE)) return false;
      return true;
    },
    showAreas(address, areas) {
      const { ctx, image, shown, surface } = flipped(address), pitch = image.width;
      for (const [x, y, w, h] of areas) {
        for (let row = y * pitch + x; row < (y + h) * pitch; row += pitch)
          for (let at = row; at < row + w; at++) shown[at] = surface[at] | OPAQUE;
        ctx.putImageData(image, 0, 0, x, y, w, h);
      }
    },
    // -> what happened since the last call: see BrowserHost._hear
    poll: () => inbox.splice(0),
    reducedMotion: () => calm.matches,
    limitFiles(bytes) { fileLimit = bytes; },

    load: key => stored(storage => storage.getItem(key)),
    save: (key, text) => stored(storage => storage.setItem(key, text)),
    remove: key => stored(storage => storage.removeItem(key)),
    keys: prefix => stored(storage => Object.keys(storage).filter(key => key.startsWith(prefix))),
    // -> the characters stored under [the prefix, any other key]
    usage: prefix => stored(storage => {
      const sums = [0, 0];
      for (const [key, text] of Object.entries(storage)) sums[key.startsWith(prefix) ? 0 : 1] += key.length + text.length;
      return sums;
    }),

    // The box is in the surface's pixels. A field that is showing moves, and keeps its text.
    showField(box, text, label, limit, multiline) {
      const [left, top, width, height] = box.map(side => `${side / services.size()[2]}px`);
      const tag = multiline ? "TEXTAREA" : "INPUT";
      if (field && (field.tagName !== tag || field.getAttribute("aria-label") !== label)) services.hideField();
      const opening = !field;
      field ??= make(tag, { id: "field", value: text, maxLength: limit, spellcheck: false,
                            autocomplete: "off", enterKeyHint: "done", oninput: () => typed() });
      Object.assign(field.style, { left, top, width, height });
      if (!opening) return;
      field.setAttribute("aria-label", label);
      field.setAttribute("autocorrect", "off");
      canvas.parentElement.append(field);
      field.focus();
      field.select();
    },
    hideField() {
      field?.remove();
      field = null;
      canvas.focus({ preventScroll: true });
    },

    lettersWidth(text, size, bold) {
      const font = pen.font = `${bold ? 600 : 400} ${size}px Shipped, serif`;
      if (!document.fonts.check(font, text)) awaitTypeface(font, text, bold);
      return Math.min(MAX_TEXT_WIDTH, Math.ceil(pen.measureText(text).width));
    },
    // -> {size, baseline, pixels}: white text, shaped, in our fonts or the browser's, as RGBA in base64; or null
    letters(text, size, bold) {
      const width = services.lettersWidth(text, size, bold), { font } = pen;
      const height = Math.ceil(size * 1.6), baseline = Math.round(size * 1.15);
      if (!width) return null;
      Object.assign(pen.canvas, { width, height });  // which resets the pen
      Object.assign(pen, { font, fillStyle: "white" }).fillText(text, 0, baseline);
      const bytes = pen.getImageData(0, 0, width, height).data;
      let raw = "";
      for (let at = 0; at < bytes.length; at += 8192) raw += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
      return { size: [width, height], baseline, pixels: btoa(raw) };
    },

    // Each line is added, not swapped in, so a move is still read when the next throw follows at once.
    announce(text) {
      const region = document.getElementById("live");
      region.append(make("p", { textContent: text }));
      while (region.childElementCount > 12) region.firstChild.remove();
    },

    // The rest need a click, a tap or a key just before.
    copy(text) {
      if (copyBySelection(text)) delivered("copied");
      else Promise.resolve().then(() => navigator.clipboard.writeText(text))
        .then(() => delivered("copied"), () => notice("not-copied"));
    },
    shareText(name, text) {
      navigator.share({ files: [new File([text], name, { type: "text/plain" })] }).then(
        () => delivered("shared"),
        error => error.name === "AbortError" || notice("not-shared"));
    },
    download(name, base64) {
      const bytes = Uint8Array.from(atob(base64), character => character.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      make("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
      notice("downloaded", name);
    },
    pickFile() {
      document.getElementById("picker")?.remove();
      const picker = make("input", { id: "picker", type: "file", hidden: true });
      picker.onchange = () => picker.files[0] && takeFile(picker.files[0]);
      document.body.append(picker);
      picker.click();
    },
    toggleFullScreen() {
      Promise.resolve()
        .then(() => document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
        .catch(() => notice("no-full-screen"));
    },
  };

  // One way in, and only ASCII JSON either way: call("save", '["key", "text"]') -> "{}"
  const escaped = character => "\\u" + character.charCodeAt(0).toString(16).padStart(4, "0");
  window.gamePage = {
    post,
    provide: more => Object.assign(services, more),
    call: (name, args) => JSON.stringify(services[name](...JSON.parse(args)) ?? null).replace(/[^ -~]/g, escaped),
  };

  calm.addEventListener("change", () => post("motion", { reduced: calm.matches }));
  addEventListener("paste", event => takeTransfer(event, event.clipboardData));
  addEventListener("drop", event => takeTransfer(event, event.dataTransfer));
  addEventListener("dragover", event => event.preventDefault());
  canvas.addEventListener("contextmenu", event => event.preventDefault());
  // SDL cancels mouse presses, so a click would not bring the keyboard into an iframe.
  for (const type of ["mousedown", "touchstart"]) canvas.addEventListener(type, () => canvas.focus({ preventScroll: true }));

  addEventListener("keydown", event => event.target === field && fieldKey(event), true);
  // SDL reports this as an ordinary release.
  canvas.addEventListener("touchcancel", () => post("cancelled"));
})();
