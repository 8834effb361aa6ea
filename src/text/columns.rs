//! Formats expected and actual output side by side.

use super::fields::without_escape_codes;
use super::wrap::{LINE_WIDTH, shortened, width};

const SEPARATOR: &str = " | ";

/// A table row, consisting of a label (such as a line number) and one cell per column.
pub struct Row {
    pub label: String,
    pub cells: Vec<String>,
}

/// Formats `rows` as a table. If it is too wide, the widest columns are truncated to fit.
pub fn side_by_side(rows: &[Row]) -> String {
    let visible = |cell: &String| width(&without_escape_codes(cell));
    let label_width = rows.iter().map(|row| row.label.len()).max().unwrap_or(0).max(1);
    let widest = |at: usize| rows.iter().filter_map(|row| row.cells.get(at)).map(visible).max();
    let mut widths: Vec<usize> = (0..).map_while(widest).collect();
    while label_width + widths.iter().sum::<usize>() + SEPARATOR.len() * widths.len() > LINE_WIDTH
        && let Some(widest) = widths.iter_mut().max()
    {
        *widest -= 1;
    }
    let cell = |(cell, &room): (&String, &usize)| {
        let cell = if visible(cell) > room { shortened(cell, room) } else { cell.clone() };
        format!("{cell}{}", " ".repeat(room.saturating_sub(visible(&cell))))
    };
    let line = |Row { label, cells }: &Row| {
        let cells: Vec<String> = cells.iter().zip(&widths).map(cell).collect();
        format!("{}\n", format!(" {label:>label_width$} {}", cells.join(SEPARATOR)).trim_end())
    };
    rows.iter().map(line).collect()
}

/// Formats `(heading, text)` pairs as side-by-side columns.
pub fn texts_side_by_side(columns: &[(String, String)]) -> String {
    let columns: Vec<Vec<&str>> = columns
        .iter()
        .map(|(heading, text)| [heading.as_str()].into_iter().chain(text.lines()).collect())
        .collect();
    let row = |at: usize| Row {
        label: String::new(),
        cells: columns
            .iter()
            .map(|lines| lines.get(at).copied().unwrap_or("").to_owned())
            .collect(),
    };
    side_by_side(&Vec::from_iter((0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_align_and_fit_the_console() {
        let columns = [("名前".to_owned(), "a\nb".to_owned()), ("B".to_owned(), "x".repeat(99))];
        let expected = format!("   名前 | B\n   a    | {}...\n   b    |\n", "x".repeat(65));
        assert_eq!(texts_side_by_side(&columns), expected);
    }
}
