//! The shape of `src/`, as docs/architecture.md describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::UseTree;
use syn::visit::Visit;

use crate::support::path;

/// Each may use only those after it.
const LAYERS: [&str; 8] = ["cli", "tui", "session", "store", "formats", "modes", "game", "maze"];

/// A module's path from the crate's root, such as `["modes", "dragon", "turn"]`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn sources() -> BTreeMap<Module, String> {
    let mut sources = BTreeMap::new();
    for layer in LAYERS {
        read_folder(&path("src").join(layer), &[layer.to_owned()], &mut sources);
    }
    sources
}

fn read_folder(folder: &Path, module: &[String], sources: &mut BTreeMap<Module, String>) {
    for entry in folder.read_dir().unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if file.is_dir() {
            read_folder(&file, &inner, sources);
        } else {
            sources.insert(inner, fs::read_to_string(file).unwrap());
        }
    }
}

/// Every path that a file names, in a `use` or anywhere else.
#[derive(Default)]
struct NamedPaths {
    paths: Vec<Vec<String>>,
    /// How many modules written inside the file we are in. Each takes up one `super`.
    nesting: usize,
}

impl NamedPaths {
    fn add(&mut self, path: Vec<String>) {
        let inner_supers = path.iter().take(self.nesting).take_while(|part| *part == "super").count();
        self.paths.push(path[inner_supers..].to_vec());
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(step) => self.add_tree(&with(&step.ident), &step.tree),
            UseTree::Name(leaf) => self.add(with(&leaf.ident)),
            UseTree::Rename(leaf) => self.add(with(&leaf.ident)),
            UseTree::Glob(_) => self.add(prefix.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(prefix, tree)),
        }
    }
}

impl Visit<'_> for NamedPaths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.add(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.nesting += 1;
        syn::visit::visit_item_mod(self, item);
        self.nesting -= 1;
    }

    // `pub(in crate::tui)` names a module without using it.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The deepest file that a path passes through, as seen from one module.
fn resolve(from: &Module, path: &[String], sources: &BTreeMap<Module, String>) -> Option<Module> {
    let mut module = from.clone();
    for part in path {
        match part.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            _ => module.push(part.clone()),
        }
    }
    while !sources.contains_key(&module) {
        module.pop()?;
    }
    (module != *from).then_some(module)
}

fn imports() -> Imports {
    let sources = sources();
    let mut imports = Imports::new();
    for (module, text) in &sources {
        let mut named = NamedPaths::default();
        named.visit_file(&syn::parse_file(text).unwrap());
        let used = named.paths.iter().filter_map(|path| resolve(module, path, &sources));
        imports.insert(module.clone(), used.collect());
    }
    imports
}

/// What is left once every file that imports nothing, or that nothing imports, has been taken away, again and again.
fn files_in_rings(mut imports: Imports) -> Vec<Module> {
    loop {
        let left: BTreeSet<Module> = imports.keys().cloned().collect();
        let imported: BTreeSet<Module> = imports.values().flatten().cloned().collect();
        imports.retain(|module, used| imported.contains(module) && !used.is_disjoint(&left));
        if imports.len() == left.len() {
            return imports.into_keys().collect();
        }
    }
}

#[test]
fn every_folder_has_its_place_and_uses_only_those_below_it() {
    let folders = path("src").read_dir().unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len());
    let layer = |module: &Module| LAYERS.iter().position(|&layer| layer == module[0]);
    for (module, used) in imports() {
        for other in used {
            assert!(layer(&module) <= layer(&other), "{module:?} uses {other:?}");
        }
    }
}

/// Screens open each other by name, so they count as one file.
#[test]
fn no_files_but_screens_import_each_other_in_a_ring() {
    let is_a_screen = |module: &Module| module.starts_with(&["tui".to_owned(), "screens".to_owned()]);
    let mut imports = imports();
    let by_screens = imports.iter().filter(|(module, _)| is_a_screen(module)).flat_map(|(_, used)| used);
    let beneath_screens: BTreeSet<Module> = by_screens.filter(|used| !is_a_screen(used)).cloned().collect();
    for (_, used) in imports.iter_mut().filter(|(module, _)| is_a_screen(module)) {
        used.clone_from(&beneath_screens);
    }
    assert_eq!(files_in_rings(imports), Vec::<Module>::new());
}

#[test]
fn a_ring_would_be_found() {
    let module = |path: &str| -> Module { path.split("::").map(String::from).collect() };
    let mut imports = imports();
    imports.get_mut(&module("game::moves")).unwrap().insert(module("game::review"));
    assert!(files_in_rings(imports).contains(&module("game::playthrough")));
}

#[test]
fn the_middle_layer_names_no_game_and_no_piece() {
    const PIECES: [&str; 7] = ["coin", "dungeon", "dragon", "key", "orb", "torch", "thief"];
    for (module, text) in sources().into_iter().filter(|(module, _)| module[0] == "game") {
        for word in text.to_lowercase().split(|letter: char| !letter.is_alphabetic()) {
            assert!(!PIECES.contains(&word.trim_end_matches('s')), "{module:?} says {word}");
        }
    }
}

#[test]
fn only_the_opening_of_a_named_file_reaches_the_guessing() {
    let guesses = |text: &str| text.contains("import_bytes") || text.contains("import_text");
    let is_inside = |module: &Module| module.starts_with(&["formats".to_owned(), "import".to_owned()]);
    let callers = sources().into_iter().filter(|(module, text)| !is_inside(module) && guesses(text));
    let callers: Vec<String> = callers.map(|(module, _)| module.join("::")).collect();
    assert_eq!(callers, ["formats", "store::library::open"]);
}
