// The edition that the one file holds. tools/site/single.go and savegame.js put it there.

import { fromBase64 } from "./base64.js";

const elements = [...document.querySelectorAll("script[data-edition]")];

export const editionInPage = () => new Map(elements.map((element) => [element.dataset.edition, new Blob([fromBase64(element.textContent)])]));

// Tells this edition's saved games from others'. It is null for the plain game.
export const editionID = document.querySelector("meta[name=twenty48-edition]")?.content ?? null;
