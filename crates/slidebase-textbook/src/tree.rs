//! A trace as a drawing of the search tree.

use slidebase_board::{Notation, Size};

use crate::trace::{Trace, TracedBoard};

// Lengths, in pixels.
const CELL: f64 = 20.0;
const BORDER: f64 = 2.0;
/// The room that the line of g, h and f needs for each of its characters.
const CHARACTER: f64 = 6.6;
const LINE: f64 = 16.0;
const BETWEEN_COLUMNS: f64 = 18.0;
const BETWEEN_LEVELS: f64 = 44.0;
const MARGIN: f64 = 20.0;
const KEY_WIDTH: f64 = 600.0;

const INK: &str = "#1f2937";
const EDGE: &str = "#94a3b8";
const TILE: &str = "#f1f5f9";
const EXPANDED: &str = "#fbbf24";
const GOAL: &str = "#86efac";

const KEY: &str = "Numbers in circles give the order of expansion. A goal is green, and a board past the bound is faint.";

/// Where a node stands. Each leaf has a column, and a parent is midway above its children.
#[derive(Clone, Copy, Default)]
struct Spot {
    column: f64,
    level: usize,
}

/// The measures that all of a drawing's nodes share.
struct TreeDrawing<'a> {
    nodes: &'a [TracedBoard],
    spots: Vec<Spot>,
    notation: Notation,
    board_width: f64,
    board_height: f64,
    column_width: f64,
}

impl Trace {
    /// A self-contained SVG of the tree, with each move written in `notation`.
    pub fn to_svg(&self, notation: Notation) -> String {
        let nodes = &self.boards;
        let size = nodes.first().map_or(Size::EIGHT_PUZZLE, |root| root.board.size());
        let board_width = size.columns() as f64 * CELL + 2.0 * BORDER;
        let longest_label = nodes.iter().map(|node| label(node).len()).max().unwrap_or(0);
        let drawing = TreeDrawing {
            nodes,
            spots: arrange(nodes),
            notation,
            board_width,
            board_height: size.rows() as f64 * CELL + 2.0 * BORDER,
            column_width: board_width.max(longest_label as f64 * CHARACTER) + BETWEEN_COLUMNS,
        };
        drawing.render()
    }
}

/// A child comes after its parent, so one pass backwards sums up the leaves, and one forwards deals
/// out their columns.
fn arrange(nodes: &[TracedBoard]) -> Vec<Spot> {
    let mut leaves = vec![0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        leaves[index] = leaves[index].max(1);
        if let Some(parent) = node.parent {
            leaves[parent] += leaves[index];
        }
    }
    let mut spots = vec![Spot::default(); nodes.len()];
    let mut free_below = vec![0; nodes.len()];
    let mut free_for_roots = 0;
    for (index, node) in nodes.iter().enumerate() {
        let free = node.parent.map_or(&mut free_for_roots, |parent| &mut free_below[parent]);
        let first_column = *free;
        *free += leaves[index];
        free_below[index] = first_column;
        spots[index] = Spot {
            column: f64::from(first_column) + f64::from(leaves[index] - 1) / 2.0,
            level: node.parent.map_or(0, |parent| spots[parent].level + 1),
        };
    }
    spots
}

fn label(TracedBoard { g, h, f, .. }: &TracedBoard) -> String {
    format!("g={g} h={h} f={f}")
}

impl TreeDrawing<'_> {
    fn render(&self) -> String {
        let mut width = KEY_WIDTH;
        let mut height = 0.0_f64;
        let mut body = String::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let (x, y) = self.top_middle(index);
            width = width.max(x + self.column_width / 2.0 + MARGIN).ceil();
            height = height.max(y + self.board_height + 3.0 * LINE + MARGIN);
            body += &self.edge_to(index);
            body += &self.node(node, x, y);
        }
        let key_y = height - MARGIN / 2.0;
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui,sans-serif" font-size="11" text-anchor="middle" fill="{INK}">
<title>The start of a search tree</title>
<rect width="{width}" height="{height}" fill="#fff"/>
{body}<text x="{MARGIN}" y="{key_y}" text-anchor="start">{KEY}</text>
</svg>
"##
        )
    }

    fn top_middle(&self, index: usize) -> (f64, f64) {
        let Spot { column, level } = self.spots[index];
        let x = MARGIN + (column + 0.5) * self.column_width;
        (x.round(), MARGIN + LINE + level as f64 * (self.board_height + LINE + BETWEEN_LEVELS))
    }

    /// The line from a node's parent, with the move. A root has its round's bound instead.
    fn edge_to(&self, index: usize) -> String {
        let node = &self.nodes[index];
        let (x, y) = self.top_middle(index);
        let Some(parent) = node.parent else {
            let caption = node.bound.map_or("start".into(), |bound| format!("bound {bound}"));
            return format!(
                "<text x=\"{x}\" y=\"{}\" font-weight=\"600\">{caption}</text>\n",
                y - LINE
            );
        };
        let (parent_x, _) = self.top_middle(parent);
        let below_parent = y - BETWEEN_LEVELS + 4.0;
        let fork = y - BETWEEN_LEVELS * 0.6;
        let written = self.notation.spell(&self.nodes[parent].board, &node.last_steps);
        format!(
            r#"<path d="M{parent_x} {below_parent}V{fork:.0}H{x}V{y}" fill="none" stroke="{EDGE}"/><text x="{}" y="{}" text-anchor="start">{written}</text>
"#,
            x + 4.0,
            y - 9.0
        )
    }

    fn node(&self, node: &TracedBoard, x: f64, y: f64) -> String {
        let Self { board_width, board_height, .. } = self;
        let left = x - board_width / 2.0;
        let opacity = if node.is_cut_off { 0.4 } else { 1.0 };
        let fill = if node.is_goal { GOAL } else { TILE };
        let mut svg = format!(
            r#"<g transform="translate({left} {y})" opacity="{opacity}"><rect width="{board_width}" height="{board_height}" rx="4"/>"#
        );
        for (cell, tile) in node.board.tiles().enumerate().filter(|&(_, tile)| tile != 0) {
            let (row, column) = node.board.size().place(cell);
            let [x, y] = [column, row].map(|line| BORDER + line as f64 * CELL + 1.0);
            let side = CELL - 2.0;
            svg += &format!(
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="2" fill="{fill}"/><text x="{}" y="{}" dy=".35em">{tile}</text>"#,
                x + side / 2.0,
                y + side / 2.0
            );
        }
        if let Some(place) = node.expansion {
            svg += &format!(
                r#"<circle cx="-5" cy="-3" r="10" fill="{EXPANDED}"/><text x="-5" y="-3" dy=".35em" font-weight="600">{place}</text>"#
            );
        }
        let middle = board_width / 2.0;
        svg + &format!(
            "<text x=\"{middle}\" y=\"{}\">{}</text></g>\n",
            board_height + LINE - 3.0,
            label(node)
        )
    }
}
