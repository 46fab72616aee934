//! The walls between the folders of `src/`.

use crate::support::system::ROOT;
use std::fs;
use std::path::Path;

#[test]
fn each_folder_keeps_to_its_side() {
    let solver_itself = ["solve::solver", "solve::dp", "solve::gaps", "solve::plan"];
    for (folder, forbidden) in [
        ("solve", &["crate::", "super::super", "std::io", "Vec<", "vec!", "Box", "String"][..]),
        (
            "read",
            &[
                &solver_itself[..],
                &["cli::", "super::super", "print", "stdout", "stderr", "unsafe"],
            ]
            .concat(),
        ),
        ("cli", &["unsafe"]),
    ] {
        for entry in fs::read_dir(Path::new(ROOT).join("src").join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension() == Some("rs".as_ref()) {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
                for line in code {
                    assert!(!forbidden.iter().any(|word| line.contains(word)), "{path:?}: {line}");
                }
            }
        }
    }
}
