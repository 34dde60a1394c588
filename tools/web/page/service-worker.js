/* Keeps one whole version of the site for offline play. It never touches saves, which are in localStorage.
   The build puts SITE before this: {version, page, files}. Only the page and its icons can change under
   the same name; the game and the runtime carry a hash in theirs. */
const FAMILY = `dice-pavilion ${registration.scope} `;  // other sites may share this origin
const CACHE = FAMILY + SITE.version;
const PATIENCE_MS = 3000;
const absolute = name => new URL(name, registration.scope).href;
const hashed = name => /^(runtime|game)-/.test(name);

async function keep(cache, name) {
  const kept = hashed(name) && await caches.match(name);
  await (kept ? cache.put(name, kept) : cache.add(new Request(name, { cache: hashed(name) ? "default" : "no-cache" })));
}

// All or nothing. The page goes first, because some hosts refuse a folder's address.
async function keepAll() {
  const cache = await caches.open(CACHE);
  try {
    await keep(cache, SITE.page);
    await Promise.all(SITE.files.filter(name => name !== SITE.page).map(name => keep(cache, name)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

const kept = async name => (await caches.open(CACHE)).match(name);

// The newest page if the network gives it promptly, so that an update needs one visit, not two.
async function freshPage(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise(resolve => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched.catch(() => null), late]);
  return response?.ok ? response : await kept(SITE.page) ?? fetched;
}

addEventListener("install", event => event.waitUntil(keepAll()));
addEventListener("activate", event => event.waitUntil(dropOlder()));
addEventListener("fetch", event => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === absolute(SITE.page) || address === absolute("index.html")) event.respondWith(freshPage(event.request));
  else if (SITE.files.some(name => absolute(name) === address))
    event.respondWith(kept(address).then(response => response ?? fetch(event.request)));
});
