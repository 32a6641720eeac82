// A link that carries a script: `#script1=` and then, in base64url, zlib's compression of its name,
// a newline and its text. The 1 is the format's version. No host is sent a fragment.

/** @import { Open } from "./files.js" */
/** @import { OpenScript } from "./open-script.js" */
import { dialog, textInput } from "../common/controls.js";
import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import { notice, toast } from "../common/notices.js";
import { createLike, recoverDrafts } from "./scripts.js";

const MOST_CHARACTERS = 32_000;
const MOST_BYTES = 256 << 10;

/** @param {{name: string, text: string}} script */
async function pack({ name, text }) {
  const plain = new Blob([name, "\n", text]);
  if (plain.size > MOST_BYTES) throw new Error(say("link-too-long"));
  const packed = plain.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > MOST_CHARACTERS) throw new Error(say("link-too-long"));
  return data;
}

/** The compression ends in a checksum, so it fails for a link that is cut short. @param {string} data */
async function unpack(data) {
  if (data.length > MOST_CHARACTERS) throw new RangeError();
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]).stream();
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  const plain = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  const [name, ...lines] = (await new Response(plain).text()).split("\n");
  return { name, text: lines.join("\n") };
}

/** @param {OpenScript} script */
export async function showLink(script) {
  const link = `${location.origin}${location.pathname}#script1=${await pack(script)}`;
  const input = textInput(link, {
    class: "whole",
    readonly: true,
    "aria-label": say("link-share"),
  });
  const action = async () => {
    input.select();
    // Over plain HTTP, only the older way exists.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    toast("good", say("link-copied"));
  };
  const about = h("p", say("link-about", script));
  dialog(say("link-share"), [about, input], { label: say("link-copy"), action });
  input.select();
}

/** @param {Open} open */
async function followLink(open) {
  // A chat may add a bracket or a full stop.
  const [, format, data] = location.hash.match(/^#script(\d*)=?([\w-]*)/) ?? [];
  if (data === undefined) return;
  // A reload must not make another copy.
  history.replaceState(null, "", "#write");
  try {
    if (Number(format) > 1) throw new Error(say("link-newer"));
    const { name, text } = await unpack(data).catch(() => {
      throw new Error(say("link-broken"));
    });
    await recoverDrafts();
    const script = await createLike(name, text);
    open(script);
    toast("good", say("link-opened", script));
  } catch (error) {
    dialog(say("link-not-opened"), [notice("bad", error)]);
  }
}

/** Opens the address's script as a new one, now and whenever the address changes. @param {Open} open */
export function followLinks(open) {
  addEventListener("hashchange", () => followLink(open));
  followLink(open);
}
