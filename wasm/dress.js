// The one file runs this before its parts, which take the browser a while to read.

import { dressPage } from "./page/dress.js";
import { editionInPage } from "./page/inpage.js";

dressPage(editionInPage());
