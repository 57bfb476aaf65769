// Giving the loading page, the tab and the installed app their title, colours and icons.
// index.html has none of these, so that an edition never shows ours.

import { config } from "./config.js";

export const SETTINGS = "edition.json";

export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]]).decode(bytes);
}

// As Folder.IsPlain in internal/edition.
export async function isPlain(files) {
  return !files.has(SETTINGS) || (files.size === 1 && (await textOf(files.get(SETTINGS))).replace(/\s/g, "") === config.edition.plain);
}

// Files are a Map from a name to a Blob. Whatever is wrong in them is left to the game to report.
export async function dressPage(files) {
  const [{ title, tagline }, page] = await Promise.all([showText(files), showColors(files)]);
  const iconName = [...files.keys()].find((name) => name.startsWith("icon."));
  const icons = iconName && (await iconsOf(files.get(iconName)).catch(() => null));
  link("icon", icons?.[0].src);
  link("apple-touch-icon", icons?.[0].src);
  link("manifest", (await isPlain(files)) ? null : manifestOf(title, tagline, page, icons));
}

// It needs only edition.json.
export async function showText(files) {
  const settings = await objectIn(files.get(SETTINGS));
  const title = line(settings?.title, 40) || "2048";
  const tagline = line(settings?.tagline, 120);
  document.title = document.querySelector("h1").textContent = title;
  document.getElementById("tagline").textContent = tagline;
  if (tagline) document.querySelector("meta[name=description]").content = tagline;
  drawBoard(String(settings?.flags?.size));
  return { title, tagline };
}

// It needs theme.json too, if there is one. It resolves to the page's colour.
export async function showColors(files) {
  const [settings, theme] = await Promise.all([SETTINGS, "theme.json"].map((name) => objectIn(files.get(name))));
  return useColors(theme ? colorsOf(theme) : config.edition.themes[line(settings?.flags?.theme, 40).toLowerCase()]);
}

async function objectIn(file) {
  try {
    return JSON.parse(await textOf(file));
  } catch {
    return null;
  }
}

// As setText in internal/edition.
function line(text, maxLength) {
  const plain = typeof text === "string" ? text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim() : "";
  return [...plain].length <= maxLength ? plain : "";
}

// A theme that names no base has the one that suits its page.
function colorsOf({ base, colors }) {
  const own = Object.entries(colors ?? {}).flatMap(([name, color]) => {
    const digits = /^\s*#?([0-9a-f]{3}|[0-9a-f]{6})\s*$/i.exec(color)?.[1];
    return digits ? [[name, `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`]] : [];
  });
  const { page = "#ffffff" } = Object.fromEntries(own);
  const brightness = [0.3, 0.6, 0.1].reduce((sum, weight, i) => sum + weight * parseInt(page.substr(1 + 2 * i, 2), 16), 0);
  const { themes } = config.edition;
  return { ...(themes[line(base, 40).toLowerCase()] ?? themes[brightness < 128 ? "dark" : "light"]), ...Object.fromEntries(own) };
}

// Returns the page's colour. The player's own colours, which look.js sets, go before these.
function useColors(colors) {
  const { light, dark } = config.edition.themes;
  const { page, board, cell, text } = colors ?? (matchMedia("(prefers-color-scheme: dark)").matches ? dark : light);
  for (const [name, color] of Object.entries({ page, board, cell, text })) {
    document.documentElement.style.setProperty(`--usual-${name}`, color);
  }
  document.querySelector("meta[name=theme-color]").content ||= page;
  return page;
}

// The empty board has the size of a new player's, if that is a square.
function drawBoard(size) {
  const side = Number(/^([2-8])(x\1)?$/i.exec(size)?.[1] ?? 4);
  const board = document.getElementById("board");
  board.style.setProperty("--cells", side);
  board.replaceChildren(...Array.from({ length: side * side }, () => document.createElement("i")));
}

// Without an address, a link gets the one that the builder has given it.
function link(relation, address) {
  const element = document.querySelector(`link[rel=${relation}]`);
  if (element) element.href = address ?? element.dataset.href;
}

// Resolves to a picture's middle square, in the sizes that an app needs.
async function iconsOf(file) {
  const bitmap = await createImageBitmap(file);
  const middle = Math.min(bitmap.width, bitmap.height);
  const icons = [192, 512].map((side) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = Object.assign(canvas.getContext("2d", { willReadFrequently: true }), { imageSmoothingQuality: "high" });
    context.drawImage(bitmap, (bitmap.width - middle) / 2, (bitmap.height - middle) / 2, middle, middle, 0, 0, side, side);
    return { src: canvas.toDataURL(), sizes: `${side}x${side}`, type: "image/png" };
  });
  bitmap.close();
  return icons;
}

// Returns a data: URL. A relative address in one would lead nowhere.
function manifestOf(title, tagline, page, icons) {
  const { manifest } = config.edition;
  if (!manifest) return null;
  const inFull = (address) => new URL(address, location.href).href;
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify({
    ...manifest, name: title, short_name: title, description: tagline || manifest.description,
    start_url: inFull(manifest.start_url), scope: inFull(manifest.scope), background_color: page, theme_color: page,
    icons: icons || manifest.icons.map((icon) => ({ ...icon, src: inFull(icon.src) })),
  }))}`;
}
