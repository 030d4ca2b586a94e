//! Follows the builder's tutorial to the letter.

use crate::support::{Site, eventually};

const GUIDE: &str = include_str!("../../docs/building/README.md");

#[test]
fn the_tutorial_leads_to_a_clean_area_whose_quest_can_be_finished() {
    let site = Site::empty();
    site.run(&["init", "--minimal", "."]).success();
    site.configure("");
    let server = site.start();
    let mut ada = server.create("Ada");

    let blocks = GUIDE.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    // The first block starts the server.
    for (number, (language, block)) in blocks.enumerate().skip(1) {
        match language {
            "yaml" => {
                let path = block.lines().next().unwrap().trim_start_matches("# ");
                site.write(path, block);
                // Files are read in order, so once this one shows, the guide's has been read.
                site.write("data/help/mark.yaml", &format!("name: mark\ndescription: block{number}\n"));
                eventually("the file is read", || ada.view("help mark").contains(&format!("block{number}")));
            }
            "text" => block.lines().for_each(|line| match line.strip_prefix("> ") {
                Some(typed) => ada.send(typed),
                None => drop(ada.expect(line)),
            }),
            _ => block.lines().for_each(|line| drop(site.run(&Vec::from_iter(line.split(' ').skip(1))).success())),
        }
    }
    assert!(site.run(&["check"]).success().contains("0 errors, 0 warnings"));
    assert!(site.run(&["test"]).success().contains("pass  water_pressure"));
}
