import { $, h, update } from "../dom.js";
import { ask, tell } from "../server.js";
import { suggestButton } from "./icons.js";
import { open, send, state } from "./state.js";
import { paletteButtons } from "./theme.js";

const dialog = $("#designs");
let designs = [];
let earlier = [];
const reach = () => ({ is_for_all_types: state.isForAllTypes && state.view.types.has_others });

async function tryPalette(name, palette) {
  const { designs: [drawn] } = await ask("/editor/designs", { ...open, ...reach(), only: name, palette });
  designs = designs.map((each) => (each.name === name ? drawn : each));
  draw();
}

function draw() {
  const { width, height, cut } = state.view.outline;
  const style = { "aspect-ratio": width / height, "--grown": `${(100 * (width + 6)) / width}%` };
  const fanned = (pictures) => h("span", { class: "fan" }, pictures.map((src) => h("span", { class: cut, style }, h("img", { src: `${src}?pixels=480`, alt: "", loading: "lazy" }))));
  const yours = earlier.map(({ file, picture }, index) => {
    const onclick = async () => {
      dialog.close();
      await send("earlier_layout", { file, ...reach() });
    };
    const title = `Your earlier layout${earlier.length > 1 ? ` ${index + 1}` : ""}`;
    return h("div", { "data-key": file }, h("button", { class: "design", title: file, onclick }, fanned([picture]), h("b", {}, title)));
  });
  update($("#design-list"), [...yours, ...designs.map(({ name, title, pictures, palettes, palette }) => {
    const onclick = async () => {
      dialog.close();
      await send("design", { design: name, palette, ...reach() });
    };
    return h("div", { "data-key": name }, h("button", { class: "design", onclick }, fanned(pictures), h("b", {}, title)), paletteButtons(palettes, palette, (chosen) => tryPalette(name, chosen).catch(tell)));
  })]);
}

export async function showDesigns() {
  const { types, side } = state.view;
  const whose = reach().is_for_all_types ? "for every type" : types.has_own ? `for ${types.columns[0].value} cards` : "to start from";
  $("#designs-title").textContent = `Choose a design ${whose}`;
  update($("#design-icons"), [side === "front" && suggestButton(showDesigns)]);
  $("#design-list").replaceChildren(h("p", { class: "muted" }, "Drawing your cards…"));
  if (!dialog.open) dialog.showModal();
  ({ designs, earlier } = await ask("/editor/designs", { ...open, ...reach() }).catch((error) => tell(error) ?? { designs: [], earlier: [] }));
  draw();
}
