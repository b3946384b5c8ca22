/** Buttons that print the page. */

import { onClick } from "../lib/dom.js";

onClick("print", () => print());
