// Where a part is: beside the page on a site, and inside it in the one file. A page
// without an origin, as in a sandboxed frame, may not fetch its own site's files. It may
// run their scripts, though, so each part also comes as a script.

import { pause } from "../turns.js";
import { fromBase64 } from "./base64.js";
import { config } from "./config.js";

export const onSite = (part) => ({ ...part, url: new URL(part.url, location.href).href });

// Resolves to the part with a url, or else with its bytes as pieces.
export async function locate(part) {
  if (!config.oneFile && origin !== "null") return onSite(part);
  const texts = config.oneFile ? textsInPage(part) : await textsInScript(part);
  return { ...part, url: undefined, pieces: await decodeInTurns(texts) };
}

export async function locateProgram(program) {
  const [code, memory] = await Promise.all([program.code, program.memory].map(locate));
  return { code, memory };
}

function* textsInPage(part) {
  for (const element of document.querySelectorAll(`script[data-part="${part.url}"]`)) yield element.textContent;
}

// tools/site/base64.go writes the script.
function textsInScript(part) {
  const script = Object.assign(document.createElement("script"), { src: `${part.url}.js` });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.texts) resolve(script.texts);
      else reject(new Error("its script could not be loaded"));
    };
    document.head.append(script);
  });
}

// The texts are short pieces of base64, so that decoding them never holds up a frame.
async function decodeInTurns(texts) {
  const decoded = [];
  for (const text of texts) {
    decoded.push(fromBase64(text));
    await pause();
  }
  return decoded;
}
