#let deck = json(bytes(sys.inputs.deck))
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#set text(size: 8pt)

#let card(entry, ..parts) = box(width: 63mm, height: 88mm, inset: 3mm, stroke: 0.1mm + gray, {
  stack(spacing: 2mm, ..parts)
  place(bottom + right, image(bytes(entry.code), format: "svg", width: 18mm))
})
#let tints = (Director: olive, Actor: blue, Actress: maroon)
#let front(entry) = card(
  entry,
  rect(width: 100%, radius: 2mm, fill: tints.at(entry.role), text(13pt, white, entry.role)),
  box(width: 100%, height: 30mm, align(center + horizon, text(20pt, strong(entry.name)))),
  align(center, text(9pt, emph(entry.films))),
)
#let genre(name, value) = grid(
  columns: (24mm, 8mm, auto),
  name, strong[#value], range(5).map(pip => if pip < value { "●" } else { "○" }).join(),
)
#let back(entry) = card(
  entry,
  text(12pt, strong(entry.name)),
  ..deck.genres.zip(entry.values).map(pair => genre(..pair)),
)

#for sheet in deck.cards.chunks(9) {
  page(grid(columns: 3, ..sheet.map(front)))
  page(grid(columns: 3, ..sheet.chunks(3).map(row => row.rev().map(back)).flatten()))
}
