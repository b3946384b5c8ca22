/** All of the inbox that every page loads. The rest comes when it is needed. */

import { onPending } from "./tabs.js";
import { all, byId } from "../../lib/dom.js";

const listen = () => import("./live.js");
if ("listening" in byId("headline").dataset) listen();
else onPending(listen);

// The inbox's own page has no panel, and there these are plain links.
for (const link of document.getElementById("inbox") ? all("a[data-inbox]") : []) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    import("./list.js").then(
      ({ openPanel }) => openPanel(),
      () => location.assign("/inbox/"),
    );
  });
}
