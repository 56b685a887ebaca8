// Lays out the note that pdf.py describes.
#import "formula.typ": formula

#let note = json(bytes(sys.inputs.note))
#let muted = rgb("#566070")
#let accent = rgb("#1d3f6e")
#let hairline = 0.5pt + rgb("#c4cad3")

#let words(span) = {
  // A word that is wider than a column gets places to break.
  let written = span.text.replace(regex("[^\s/]{65}"), found => found.text + "\u{200b}")
  let shown = if "code_inline" in span.styles { raw(written) } else { [#written] }
  if "strong" in span.styles or "th" in span.styles { shown = strong(shown) }
  if "em" in span.styles { shown = emph(shown) }
  if "s" in span.styles { shown = strike(shown) }
  if span.url == "" or span.url.len() > 8000 { shown } else { link(span.url, text(fill: accent, shown)) }
}

#let flag(span) = {
  let (ink, paper) = if span.warns { ("#8a2119", "#fbe1df") } else { ("#4a5361", "#edeff2") }
  text(size: 0.85em, fill: rgb(ink), highlight(fill: rgb(paper), span.text))
}

#let inline(spans) = for span in spans {
  if span.type == "words" { words(span) }
  if span.type == "flag" { flag(span) }
  if span.type == "footnote" { footnote(h(0.25em) + inline(span.spans)) }
  if span.type == "formula" { math.equation(block: span.display, formula(span.math)) }
}

#let grid-of(node) = {
  let (headings, ..rows) = node.rows
  let columns = headings.len()
  set par(justify: false)
  set text(size: if columns > 6 { 0.75em } else { 0.92em }, hyphenate: columns > 4)
  table(
    columns: columns,
    align: node.alignments.map(name => (left: left, center: center, right: right).at(name)),
    fill: (_, row) => if row == 0 { rgb("#eef1f5") },
    stroke: hairline,
    inset: (x: 0.55em, y: 0.5em),
    table.header(..headings.map(inline)),
    ..for row in rows { row.map(inline) },
  )
}

#let blocks(nodes) = for node in nodes {
  if node.type == "heading" {
    heading(level: node.level, inline(node.spans))
  } else if node.type == "paragraph" {
    inline(node.spans) + parbreak()
  } else if node.type == "table" {
    grid-of(node)
  } else if node.type == "bullet_list" {
    list(..node.items.map(blocks))
  } else if node.type == "ordered_list" {
    enum(start: node.start, ..node.items.map(blocks))
  } else if node.type == "hr" {
    line(length: 100%, stroke: hairline)
  } else if node.type == "blockquote" {
    block(stroke: (left: 2pt + rgb("#8aa4c8")), inset: (left: 1em, y: 0.3em), blocks(node.blocks))
  } else {
    block(width: 100%, fill: rgb("#f3f4f6"), inset: 0.7em, raw(node.text, block: true))
  }
}

#set document(title: note.title, author: "Conclave")
#set text(font: ("Libertinus Serif", "DejaVu Sans Mono"), size: 11pt, lang: note.language)
#set par(justify: true, spacing: 1em)
#set list(indent: 0.6em, spacing: 0.75em)
#set enum(indent: 0.6em, spacing: 0.75em)
#set page(
  paper: "a4",
  margin: (x: 2.4cm, y: 2.5cm),
  footer: context text(size: 8pt, fill: muted)[#note.footer #h(1fr) #counter(page).display("1 / 1", both: true)],
)
#show heading: set text(fill: accent, hyphenate: false)
#show heading: set block(above: 1.4em, below: 0.8em)
#show footnote.entry: set par(justify: false)

#block(below: 1.6em, stroke: (bottom: hairline), inset: (bottom: 0.9em), width: 100%, {
  set par(justify: false)
  par(text(size: 17pt, weight: "bold", fill: accent, note.title))
  par(text(size: 9.5pt, fill: muted, note.byline.join("\n")))
})
#blocks(note.main)

#pagebreak(weak: true)
#set text(size: 10pt)
#set par(justify: false)
#heading(level: 1, note.annex_title)
#blocks(note.annex)
