/** The part of Settings in which a player chooses a picture of their own. Nothing here uploads it. */

import { PICTURE } from "../../lib/device.js";
import { all, byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { forgetPicture, loadPicture, savePicture, usePicture, uses } from "./picture-store.js";

const section = byId("own-picture");
const chooser = /** @type {HTMLInputElement} */ (byId("picture-file"));
const switches = /** @type {HTMLInputElement[]} */ (all("[data-picture-on]"));
const MOST_MB = Number(chooser.dataset.mostMb);
/** In pixels. A back is cut to a card's shape, so that a hundred of them are cheap to paint. */
const BACK = { width: 410, height: 610 };
const TABLE_SIDE = 2048;

/** The stored picture's addresses. @type {{id: number, back: string, table: string} | null} */
let shown = null;

/** The picture's address for each place in which it is used. */
export async function ownPicture() {
  const wanted = uses();
  if (wanted?.id !== shown?.id) {
    const picture = wanted && (await loadPicture());
    /** @param {ArrayBuffer} bytes */
    const address = (bytes) => URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
    // Another call may have got there first, and its addresses may be in use.
    if (uses()?.id === wanted?.id && wanted?.id !== shown?.id) {
      if (shown) [shown.back, shown.table].forEach(URL.revokeObjectURL);
      shown = picture
        ? { id: wanted.id, back: address(picture.back), table: address(picture.table) }
        : null;
    }
  }
  const { back, table } = (shown && uses()) ?? {};
  for (const part of all("[data-with-picture]")) part.hidden = !shown;
  for (const each of switches) each.checked = !!(each.dataset.pictureOn === "back" ? back : table);
  return { back: back ? shown?.back : undefined, table: table ? shown?.table : undefined };
}

/**
 * The middle of an image, scaled to fill a size.
 * @param {HTMLImageElement} image
 * @param {{width: number, height: number}} size
 * @returns {Promise<ArrayBuffer>}
 */
function cropped(image, { width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  // JPEG would turn whatever is transparent black.
  pen.fillStyle = "#d9d4c7";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob.arrayBuffer()) : reject()), "image/jpeg", 0.88),
  );
}

/** @param {File} file */
async function sized(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(1, TABLE_SIDE / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    return { back: await cropped(image, BACK), table: await cropped(image, { width, height }) };
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * Keeps a file as the picture, or says why not, and then leaves the last one as it was.
 * @param {File} file
 */
async function take(file) {
  if (file.size > MOST_MB * 1e6)
    return gettext("That file is too large. Choose a picture of up to %(size)s MB.", {
      size: MOST_MB,
    });
  const picture = await sized(file);
  if (!picture) return gettext("That file is not a picture that can be shown. Try a JPEG or PNG.");
  return savePicture(picture).then(
    () => "",
    () => gettext("This browser has no room to keep the picture."),
  );
}

const changed = () => section.dispatchEvent(new Event("picture"));

byId("choose-picture").onclick = () => chooser.click();
chooser.onchange = async () => {
  const [file] = chooser.files ?? [];
  if (file) setText("picture-fault", await take(file));
  // Or choosing the same file again would be no change.
  chooser.value = "";
  changed();
};
byId("remove-picture").onclick = () => {
  forgetPicture();
  setText("picture-fault", "");
  byId("choose-picture").focus();
  changed();
};
for (const each of switches)
  each.onchange = () => {
    usePicture({ [String(each.dataset.pictureOn)]: each.checked });
    changed();
  };
// Whoever presses a back or a table wants to see it, even the one that was already chosen.
for (const choice of all('#looks :is([name="back"], [name="table"])'))
  choice.onclick = () => {
    usePicture({ [String(choice.getAttribute("name"))]: false });
    changed();
  };
addEventListener("storage", ({ key }) => key === PICTURE && changed());
