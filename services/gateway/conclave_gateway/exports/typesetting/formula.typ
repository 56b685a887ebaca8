// Typesets a tree of MathML.
#let variants = (
  "normal": math.upright,
  "bold": body => math.bold(math.upright(body)),
  "bold-italic": math.bold,
  "double-struck": math.bb,
  "script": math.cal,
  "fraktur": math.frak,
)
#let accents = (
  "^": "\u{302}", "~": "\u{303}", "¯": "\u{304}", "˙": "\u{307}", "¨": "\u{308}", "→": "\u{20d7}",
)

#let token(node) = {
  let one-sign = node.text.clusters().len() == 1
  if node.text == "" { return [] }
  let shown = if one-sign and node.tag in ("mi", "mo") {
    [#symbol(node.text)]
  } else if node.tag in ("mi", "mo") {
    math.op(node.text, limits: node.text in ("lim", "max", "min", "sup", "inf"))
  } else {
    math.class("normal", node.text)
  }
  // LaTeX's decimal comma, {,}, takes no space after it.
  if node.text == "," { shown = math.class("normal", shown) }
  variants.at(node.attributes.at("mathvariant", default: ""), default: body => body)(shown)
}

#let formula(node) = {
  if node.tag in ("mi", "mo", "mn", "mtext") { return token(node) }
  if node.tag == "mspace" { return h(0.2em) }
  let parts = ()
  for child in node.children { parts.push(formula(child)) }
  if node.tag == "mtr" { return parts }
  if node.tag == "mtable" { return math.mat(delim: none, align: left, ..parts) }
  let all = parts.sum(default: [])
  let (a, b, c, ..) = parts + ([], [], [])
  let script = if parts.len() > 1 { node.children.at(1).text } else { "" }
  if node.tag == "mfrac" {
    if node.attributes.at("linethickness", default: "") == "0" { math.vec(delim: none, a, b) } else { math.frac(a, b) }
  } else if node.tag == "msqrt" {
    math.sqrt(all)
  } else if node.tag == "mroot" {
    math.root(b, a)
  } else if node.tag == "msub" {
    math.attach(a, b: b)
  } else if node.tag == "msup" {
    math.attach(a, t: b)
  } else if node.tag == "msubsup" {
    math.attach(a, b: b, t: c)
  } else if node.tag == "mover" and script in accents {
    math.accent(a, accents.at(script))
  } else if node.tag == "mover" {
    if script == "―" { math.overline(a) } else { math.attach(math.limits(a), t: b) }
  } else if node.tag == "munder" {
    if script == "―" { math.underline(a) } else { math.attach(math.limits(a), b: b) }
  } else if node.tag == "munderover" {
    math.attach(math.limits(a), b: b, t: c)
  } else if node.tag == "mphantom" {
    hide(all)
  } else if node.children.any(child => child.attributes.at("stretchy", default: "") == "true") {
    math.lr(all)
  } else {
    all
  }
}
