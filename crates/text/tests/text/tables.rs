use super::*;

fn screen(columns: usize) -> Layout {
    Layout { columns, reader: false }
}

const READER: Layout = Layout { columns: 80, reader: true };

fn skills() -> Table {
    let mut table = Table::new(&["Skill", "Level", "Note"]);
    table.row([text!["採掘"], text![7], text![]]);
    table.row([text!["Hacking"], text![42], text!["Opens the relay hut and the old archive"]]);
    table
}

#[test]
fn columns_align_in_cells_and_the_last_one_wraps() {
    let lines = [
        "Skill    Level  Note",
        "採掘         7",
        "Hacking     42  Opens the relay hut and",
        "                the old archive",
    ];
    assert_eq!(skills().render(screen(40)).plain(), lines.join("\n"));
}

#[test]
fn a_reader_or_a_narrow_screen_gets_sentences() {
    for layout in [READER, screen(20)] {
        let sentences = "採掘, Level 7\nHacking, Level 42, Note Opens the relay hut and the old archive";
        assert_eq!(skills().render(layout).plain(), sentences);
    }
}

#[test]
fn a_bar_is_empty_or_full_only_when_it_is() {
    let bars = [0, 1, 999, 1000, u64::MAX].map(|filled| bar(filled, 1000, 4, screen(80)).to_string());
    assert_eq!(bars, ["░░░░", "█░░░", "███░", "████", "████"]);
    assert_eq!([(1, 4), (0, 0)].map(|(filled, total)| bar(filled, total, 4, READER).to_string()), ["25%", "0%"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn no_table_overflows_its_screen(rows in prop::collection::vec(prop::collection::vec(any_text(), 0..4), 0..4), columns in 20..120_usize) {
        let mut table = Table::new(&["Name", ""]);
        for row in rows {
            table.row(row);
        }
        for line in render(&table.render(screen(columns)), Format::Plain, Some(columns)).lines() {
            prop_assert!(cells(line) <= columns, "{line:?}");
        }
    }
}
