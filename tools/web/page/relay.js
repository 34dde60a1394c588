/* Distant play: encrypted packets through an MQTT relay, and the code in a link. Nothing is loaded, and
   nothing touches the network, until the game opens a link. */
(() => {
  "use strict";
  const { post, provide } = gamePage;
  const meta = name => document.querySelector(`meta[name=${name}]`).content;
  const NONCE = 12, TAG = 16, RETRY_MS = 1500;
  const links = new Map();
  const utf8 = text => new TextEncoder().encode(text);
  const hex = bytes => Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join("");
  let opened = 0, library = null;

  function loadLibrary() {
    return library ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: meta("mqtt"), onload: resolve });
      script.onerror = () => { library = null; script.remove(); reject(); };
      document.head.append(script);
    });
  }

  async function stretch(secret, { salt, rounds, topics }) {
    const raw = await crypto.subtle.importKey("raw", utf8(secret), "PBKDF2", false, ["deriveBits"]);
    const how = { name: "PBKDF2", hash: "SHA-256", salt: utf8(salt), iterations: rounds };
    const bytes = new Uint8Array(await crypto.subtle.deriveBits(how, raw, 8 * 48));
    const key = await crypto.subtle.importKey("raw", bytes.slice(0, 32), "AES-GCM", false, ["encrypt", "decrypt"]);
    return { key, topic: topics + hex(bytes.slice(32)) };
  }

  async function hear(link, sealed) {
    const size = sealed.length - NONCE - TAG, { largest, most } = link.terms;
    if (size <= 0 || size > largest || link.opening >= most) return;
    link.opening++;
    try {
      const how = { name: "AES-GCM", iv: sealed.subarray(0, NONCE) };
      const packet = await crypto.subtle.decrypt(how, link.key, sealed.subarray(NONCE));
      if (link.inbox.push(new Uint8Array(packet)) > most) link.inbox.shift();
    } catch {}  // junk, or forged
    link.opening--;
  }

  async function tell(link, packet) {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE));
    const sealed = new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, link.key, packet));
    link.client.publish(link.topic, new Uint8Array([...iv, ...sealed]));
  }

  async function connect(link, relay, secret) {
    try {
      const [keys] = await Promise.all([stretch(secret, link.terms), loadLibrary()]);
      if (link.closed) return;
      const client = mqtt.connect(relay, {
        clientId: hex(crypto.getRandomValues(new Uint8Array(10))), keepalive: 15, connectTimeout: 8000,
        reconnectPeriod: RETRY_MS, reconnectOnConnackError: true, resubscribe: false, queueQoSZero: false,
        timerVariant: "native",
      });
      Object.assign(link, keys, { client });
      client.on("connect", () => client.subscribe(link.topic, error => link.reach = error ? "failed" : "connected"));
      for (const trouble of ["close", "error"]) client.on(trouble, () => link.reach = "failed");
      client.on("message", (topic, sealed) => hear(link, sealed));
    } catch {
      link.reach = "failed";
      setTimeout(() => link.closed || connect(link, relay, secret), RETRY_MS);
    }
  }

  provide({
    // -> what the build was given, and the address that a link to this game begins with, if it has one
    relaying: () => ({
      relays: meta("relays").split(" ").filter(Boolean),
      address: top === self ? location.origin + location.pathname : meta("own-site"),
    }),
    // -> its number, or null where the browser has no WebCrypto
    openLink(relay, secret, terms) {
      if (!crypto.subtle) return null;
      links.set(++opened, { terms, reach: "connecting", inbox: [], opening: 0, sending: Promise.resolve() });
      connect(links.get(opened), relay, secret);
      return opened;
    },
    linkReach: number => links.get(number)?.reach ?? "failed",
    sendPacket(number, base64) {
      const link = links.get(number);
      if (link?.reach !== "connected") return;
      const packet = Uint8Array.from(atob(base64), character => character.charCodeAt(0));
      link.sending = link.sending.then(() => tell(link, packet)).catch(() => {});
    },
    takePackets: (number, most) =>
      links.get(number)?.inbox.splice(0, most).map(packet => btoa(String.fromCharCode(...packet))) ?? [],
    closeLink(number) {
      const link = links.get(number);
      if (!links.delete(number)) return;
      link.closed = true;
      link.sending.then(() => link.client?.end(!link.client.connected));
    },
  });

  // What follows the # is never sent to the site. It is taken off, so that a reload does not join again.
  function takeInvitation() {
    const code = location.hash.match(/^#join=(.{1,100})/)?.[1];
    if (!code) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    post("invited", { code });
  }
  addEventListener("hashchange", takeInvitation);
  takeInvitation();
})();
