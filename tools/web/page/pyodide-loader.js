/* Starting the self-contained build: download with progress, start Pyodide, and drive the game's frames.
   The build puts SITE before this: {runtime, game, sitePackages, sizes: {address: bytes}}. */
const SLOW_AFTER_MS = 25000;
const { say } = gamePage;
const DOWNLOAD_SHARE = 85;  // of the bar; the rest is for starting Python
const ZIP_ENTRY = 0x04034b50;
const [cover, bar, note, retry, more] = ["cover", "bar", "note", "retry", "more"].map(id => document.getElementById(id));
const plainFetch = window.fetch.bind(window);
const total = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
let received = 0, stopped = false, slowTimer;

function progress(percent, text) {
  if (stopped) return;
  bar.firstChild.style.width = `${percent}%`;
  bar.setAttribute("aria-valuenow", Math.round(percent));
  if (note.textContent !== text) note.textContent = text;
  retry.hidden = true;
  clearTimeout(slowTimer);
  slowTimer = setTimeout(() => {
    note.textContent = say("This is taking a while. You can keep waiting, or start again.");
    retry.hidden = false;
  }, SLOW_AFTER_MS);
}

// The first cause is the useful one, so later ones are dropped.
function stop(text, cause, button = say("Retry")) {
  if (stopped) return;
  stopped = true;
  clearTimeout(slowTimer);
  [note.textContent, retry.textContent] = [text, button];
  more.querySelector("pre").textContent = `${cause}\n\n${navigator.userAgent}`;
  [cover.hidden, retry.hidden, bar.hidden, more.hidden] = [false, false, true, !cause];
  retry.focus();
  audio()?.suspend();
  if (cause) console.error(cause);
}

const audio = () => window.Module?.SDL2?.audioContext;

function arrived(bytes) {
  received += bytes;
  progress(DOWNLOAD_SHARE * Math.min(1, received / total), received < total ? say("Downloading…") : say("Starting…"));
}

// After a failure this never settles, so that nothing goes on to start with a part missing.
function downloadFailed(address, error) {
  stop(say("Part of the game could not be downloaded. Check your connection, then retry."), `${address}: ${error.message}`);
  return new Promise(() => {});
}

// The response is handed on at once, so that WebAssembly compiles as it arrives; a copy is counted.
async function download(address) {
  try {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    count(response.clone().body.getReader(), SITE.sizes[address]).catch(error => downloadFailed(address, error));
    const mistyped = address.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return mistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
  } catch (error) {
    return downloadFailed(address, error);
  }
}

async function count(reader, missing) {
  for (let part; !(part = await reader.read()).done; missing -= part.value.length)
    arrived(Math.max(0, Math.min(missing, part.value.length)));
  if (missing > 0) throw new Error("the file was cut short");
}

async function script(address) {
  const module = await import(`./${address}`).catch(error => downloadFailed(address, error));
  arrived(SITE.sizes[address]);
  return module;
}

// Some hosts hand a .gz file over already unpacked.
async function gunzip(address) {
  try {
    const bytes = new Uint8Array(await (await download(address)).arrayBuffer());
    if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
    return await inflate(bytes, "gzip");
  } catch (error) {
    return downloadFailed(address, error);
  }
}

// -> [[name, bytes]]. pygbag's .apk is a zip with its files deflated, under assets/.
async function unzip(address) {
  try {
    const bytes = new Uint8Array(await (await download(address)).arrayBuffer());
    const view = new DataView(bytes.buffer), files = [];
    for (let at = 0; view.getUint32(at, true) === ZIP_ENTRY;) {
      const nameEnd = at + 30 + view.getUint16(at + 26, true), start = nameEnd + view.getUint16(at + 28, true);
      const name = new TextDecoder().decode(bytes.subarray(at + 30, nameEnd)).replace("assets/", "");
      at = start + view.getUint32(at + 18, true);
      files.push([name, await inflate(bytes.subarray(start, at), "deflate-raw")]);
    }
    if (!files.length) throw new Error("it is not a zip");
    return files;
  } catch (error) {
    return downloadFailed(address, error);
  }
}

async function inflate(bytes, format) {
  const plain = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

// Python's own unpacking is many times slower than this.
function untar(FS, bytes, folder) {
  const decoder = new TextDecoder();
  const text = (start, length) => decoder.decode(bytes.subarray(start, start + length)).split("\0")[0];
  for (let at = 0; bytes[at];) {
    const path = [folder, text(at + 345, 155), text(at, 100)].filter(Boolean).join("/");
    const size = parseInt(text(at + 124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

async function startPython() {
  const inRuntime = name => `${SITE.runtime}/${name}`;
  const started = new Map(["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    name => [new URL(inRuntime(name), location.href).href, download(inRuntime(name))]));
  const archives = Promise.all([gunzip(inRuntime("pygame.tar.gz")), unzip(SITE.game)]);
  const [{ loadPyodide }] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(inRuntime).map(script));

  window.fetch = (address, options) => started.get(String(address)) ?? plainFetch(address, options);
  const indexURL = new URL(inRuntime(""), location.href).href;
  const pyodide = await loadPyodide({ indexURL, packageBaseUrl: indexURL });
  window.fetch = plainFetch;

  const [pygame, game] = await archives;
  untar(pyodide.FS, pygame, SITE.sitePackages);
  pyodide.FS.mkdirTree("/game");
  for (const [name, bytes] of game)
    if (name.endsWith(".tar")) untar(pyodide.FS, bytes, "/game");
    else pyodide.FS.writeFile(`/game/${name}`, bytes);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  return pyodide;
}

function play(pyodide) {
  const step = pyodide.runPython("import sys; sys.path.insert(0, '/game'); import boot; boot.start('/game/main.py')");
  let running = false;
  function frame() {
    try {
      if (!stopped && !step()) stop(say("The game has closed."), "", say("Play again"));
    } catch (error) {
      stop(running ? say("Sorry, the game ran into an error.") : say("Sorry, the game could not start."), error);
    }
  }
  (function everyFrame() {
    frame();
    if (!stopped) requestAnimationFrame(everyFrame);
  })();
  if (stopped) return;
  running = true;
  clearTimeout(slowTimer);
  cover.hidden = true;
  document.getElementById("canvas").focus({ preventScroll: true });
  performance.mark("first-frame");
  // iOS shows its keyboard, and Safari copies or shares, only from inside a tap. SDL has queued the release
  // by the time it bubbles up to here, so one more frame does what was tapped while the tap lasts.
  for (const type of ["touchend", "mouseup", "game-taken"]) addEventListener(type, frame);
  // The game needs neither, and not everywhere allows them (plain HTTP, private windows).
  dropOrphanedCaches().then(keepForOffline).catch(() => {});
}

// A frame can't be opened offline, and on itch.io every upload would leave a copy of its own behind.
async function keepForOffline() {
  if (top === self) await navigator.serviceWorker.register("service-worker.js");
}

// Those of a service worker that failed to install.
async function dropOrphanedCaches() {
  const names = await caches.keys();
  const scopes = (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope);
  for (const name of names) {
    const [family, scope] = name.split(" ");
    if (family === "dice-pavilion" && !scopes.includes(scope)) await caches.delete(name);
  }
}

retry.onclick = () => location.reload();
// Sound is locked until a gesture. SDL tries once, on events that some browsers don't count.
for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, () => {
  if (!stopped && audio() && audio().state !== "running") audio().resume().catch(() => {});
}, true);

if (location.protocol === "file:") stop(say("This page has to be opened from a web server, not as a file."), "");
else if (!window.WebAssembly || !window.DecompressionStream) stop(say("This game needs a newer browser, with WebAssembly switched on."), "");
else {
  progress(0, say("Downloading…"));
  startPython().then(pyodide => {
    window.pyodide = pyodide;
    window.Module = pyodide._module;  // where pygbag puts it, and the services look
    if (!stopped) play(pyodide);
  }).catch(error => stop(say("Sorry, the game could not start."), error));
}
