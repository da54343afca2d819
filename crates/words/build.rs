//! Joins the English catalogue into one file, and declares a struct for each message with a field
//! for each of its arguments. `text!` builds that struct, so a missing message or argument does not compile.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

const FOLDER: &str = "../../locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths: Vec<PathBuf> =
        fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "ftl"));
    paths.sort();

    let (mut catalogue, mut structs) = (String::new(), String::new());
    for path in paths {
        let source = fs::read_to_string(&path)?;
        let resource = parse_runtime(source.as_str()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{}, line {line}: {}", path.display(), errors[0])
        })?;
        for entry in &resource.body {
            if let Entry::Message(message) = entry {
                let mut arguments = BTreeSet::new();
                message.value.iter().for_each(|pattern| add_arguments(pattern, &mut arguments));
                write!(structs, "pub struct {} {{", message.id.name)?;
                arguments.iter().try_for_each(|name| write!(structs, " pub r#{name}: (),"))?;
                writeln!(structs, " }}")?;
            }
        }
        // Comments are for translators, and need not be downloaded.
        let mut lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.try_for_each(|line| writeln!(catalogue, "{line}"))?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("en.ftl"), catalogue)?;
    Ok(fs::write(out.join("messages.rs"), structs)?)
}

fn add_arguments<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                add_arguments(&variant.value, found);
            }
        }
    }
}
