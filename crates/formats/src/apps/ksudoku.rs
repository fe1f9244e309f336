//! KSudoku's saves: XML with the graph of the rules, the clues, and a history of moves.
//!
//! Its cells count down the columns.

use roxmltree::Node;

use super::Document;
use crate::draft::{Draft, Fault, Reading, unknown};

pub(super) const SAVE: Document = Document {
    name: "KSudoku save",
    starts: |line| line.starts_with('<') && line.contains("<ksudoku"),
    continues: |lines, _| !lines.last().is_some_and(|last| last.contains("</ksudoku")),
    read,
};

/// The operators of a cage: none for a single cell, and addition.
const SUMS: [&str; 2] = ["0", "4"];

fn read(lines: &[String]) -> Reading {
    let text = lines.join("\n");
    let document = roxmltree::Document::parse(&text[text.find("<ksudoku").unwrap_or(0)..])?;
    let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
    let mut draft = graph(named("graph").next().ok_or("it has no graph")?)?;
    let values = named("values").next().and_then(|node| node.text()).ok_or("it has no values")?;
    // The letter `b` stands for the digit 1.
    let digit = |byte: u8| if byte == b'_' { 0 } else { byte.wrapping_sub(b'a').into() };
    let (size, clues) = (draft.size(), draft.grid(values.trim().bytes().map(digit))?);
    draft.clues = (0..size * size).map(|cell| clues[cell % size * size + cell / size]).collect();
    for event in named("simple-event") {
        let cell = cell(attribute(event, "index")?, &draft)?;
        let markers = event.attribute("markers").unwrap_or_default().bytes().zip(1..);
        draft.marks[cell] = draft.mask(markers.filter(|it| it.0 != b'0').map(|it| it.1))?;
        let digit = draft.digit(event.attribute("value").unwrap_or("0").parse()?)?;
        let is_given = event.attribute("given") == Some("true");
        (if is_given { &mut draft.clues } else { &mut draft.entries })[cell] = digit;
    }
    draft.finish()
}

fn graph(graph: Node) -> Result<Draft, Fault> {
    let kind = graph.attribute("specific-type").unwrap_or("Plain");
    if attribute(graph, "type")? == "roxdoku" {
        return unknown("Roxdoku");
    } else if !["Plain", "XSudoku", "Jigsaw", "Aztec", "KillerSudoku"].contains(&kind) {
        return unknown(kind);
    }
    let mut draft = Draft::new(attribute(graph, "order")?.parse()?)?;
    let (size, mut has_boxes) = (draft.size(), attribute(graph, "type")? == "sudoku");
    for node in graph.children().filter(Node::is_element) {
        let cells = node.text().unwrap_or_default().split_whitespace().map(|it| cell(it, &draft));
        let mut cells = cells.collect::<Result<Vec<usize>, _>>()?;
        cells.sort_unstable();
        let is_line = |of: fn(usize, usize) -> usize| {
            cells.iter().all(|&it| of(it, size) == of(cells[0], size))
        };
        match node.tag_name().name() {
            "sudokugroups" => has_boxes |= node.attribute("withblocks") != Some("0"),
            "clique" if is_line(|cell, size| cell / size) || is_line(|cell, size| cell % size) => {}
            "clique" => draft.groups.push(cells),
            "cage" if SUMS.contains(&attribute(node, "operator")?) => {
                draft.add_cage(attribute(node, "value")?.parse()?, cells);
            }
            other => return unknown(&format!("KSudoku's {other}")),
        }
    }
    if !has_boxes {
        // The first groups are then the regions, and any others are further rules.
        let regions: Vec<_> = draft.groups.drain(..size.min(draft.groups.len())).collect();
        let region = |cell| regions.iter().position(|it| it.contains(&cell)).unwrap_or(size + cell);
        draft.set_regions((0..size * size).map(region))?;
    }
    Ok(draft)
}

fn cell(index: &str, draft: &Draft) -> Result<usize, Fault> {
    let index: usize = index.parse()?;
    draft.cell(index % draft.size(), index / draft.size())
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Result<&'a str, Fault> {
    Ok(node.attribute(name).ok_or(format!("<{}> has no {name}", node.tag_name().name()))?)
}
