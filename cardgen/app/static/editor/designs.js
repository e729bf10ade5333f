import { $, h, update } from "../dom.js";
import { ask, tell } from "../server.js";
import { suggestButton } from "./icons.js";
import { open, send, state } from "./state.js";
import { paletteButtons } from "./theme.js";

const dialog = $("#designs");
let designs = [];

async function tryPalette(name, palette) {
  const { designs: [drawn] } = await ask("/editor/designs", { ...open, only: name, palette });
  designs = designs.map((each) => (each.name === name ? { ...drawn, palette } : each));
  draw();
}

function draw() {
  const { width, height, cut } = state.view.outline;
  const style = { "aspect-ratio": width / height, "--grown": `${(100 * (width + 6)) / width}%` };
  update($("#design-list"), designs.map(({ name, title, pictures, palettes, palette = Object.keys(palettes)[0] }) => {
    const onclick = async () => {
      dialog.close();
      await send("design", { design: name, palette });
    };
    const fan = h("span", { class: "fan" }, pictures.map((src) => h("span", { class: cut, style }, h("img", { src: `${src}?pixels=480`, alt: "", loading: "lazy" }))));
    return h("div", { "data-key": name }, h("button", { class: "design", onclick }, fan, h("b", {}, title)), paletteButtons(palettes, palette, (chosen) => tryPalette(name, chosen).catch(tell)));
  }));
}

export async function showDesigns() {
  const { types, side } = state.view;
  $("#designs-title").textContent = types.has_own ? `Choose a design for ${types.columns[0].value} cards` : "Choose a design to start from";
  update($("#design-icons"), [side === "front" && suggestButton(showDesigns)]);
  $("#design-list").replaceChildren(h("p", { class: "muted" }, "Drawing your cards…"));
  if (!dialog.open) dialog.showModal();
  ({ designs } = await ask("/editor/designs", open).catch((error) => tell(error) ?? { designs: [] }));
  draw();
}
