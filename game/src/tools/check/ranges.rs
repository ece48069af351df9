//! Numbers that the Inspector would not have allowed, in any field of any node or script.

use super::Problem;
use crate::scripts;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3, Vector4},
        reflect::prelude::*,
    },
    graph::SceneGraph,
    scene::graph::Graph,
    script::constructor::ScriptConstructorContainer,
};
use std::{any::Any, ops::Range};
use support::tree;

/// The Inspector's least and most.
type Limits = (Option<f64>, Option<f64>);

#[derive(Default)]
pub struct Findings {
    /// The game may crash or hang on these.
    pub faults: Vec<Problem>,
    /// Those that nobody typed: a script's own default, or what the engine's gizmos and importers set.
    pub lesser: Vec<Problem>,
}

pub fn of(graph: &Graph) -> Findings {
    let (mut findings, defaults) = (Findings::default(), defaults_out_of_range());
    walk(&graph.physics, (None, None), &[], &mut |path, number, _| {
        let text =
            format!("The scene's Physics > {} is {number}. It must be a number.", path.join(" > "));
        findings.faults.extend((!number.is_finite()).then(|| Problem::overall(text)));
    });
    for (handle, node) in graph.pair_iter() {
        let mut look = |value: &dyn Reflect, script: Option<&str>| {
            let is_ours = script.is_some() || Reflect::type_name(value).starts_with("scenery::");
            walk(value, (None, None), &[], &mut |path, number, limits| {
                let owner =
                    script.map_or("a field".into(), |name| format!("a {name} script whose"));
                let that = if script.is_some() { "is" } else { "that is" };
                let text = format!(
                    "has {owner} {} {that} {}. {}",
                    path.join(" > "),
                    shown(number),
                    rule(limits)
                );
                let is_default =
                    script.is_some_and(|name| defaults.contains(&(name, path.join(" > "), number)));
                let is_grave = is_ours && !is_default || !number.is_finite() || number < 0.0;
                let list = if is_grave { &mut findings.faults } else { &mut findings.lesser };
                list.push(Problem::with(graph, handle, text));
            });
        };
        node.as_reflect(&mut |node| look(node, None));
        node.scripts()
            .for_each(|script| look(script, Some(tree::short_name(Reflect::type_name(script)))));
    }
    findings
}

/// Each by its script, its field and its value.
fn defaults_out_of_range() -> Vec<(&'static str, String, f64)> {
    let (kinds, mut found) = (ScriptConstructorContainer::new(), Vec::new());
    scripts::register(&kinds);
    for kind in kinds.map().values_mut() {
        let script = (kind.constructor)();
        let name = tree::short_name(Reflect::type_name(&script));
        walk(&script, (None, None), &[], &mut |path, number, _| {
            found.push((name, path.join(" > "), number))
        });
    }
    found
}

/// As it was typed: 0.1 in a float is not 0.1 in a double.
fn shown(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        number.to_string()
    } else {
        format!("{:?}", number as f32)
    }
}

fn rule(limits: Limits) -> String {
    match limits {
        (Some(least), Some(most)) => {
            format!("It must be from {} to {}.", shown(least), shown(most))
        }
        (Some(least), None) => format!("It must be {} or more.", shown(least)),
        (None, Some(most)) => format!("It must be {} or less.", shown(most)),
        (None, None) => "It must be a number.".into(),
    }
}

/// False for a value that is not made of numbers.
fn each_number(value: &dyn Any, mut take: impl FnMut(f64)) -> bool {
    macro_rules! each {
        ($($($kind:ty),+ => |$it:ident| $numbers:expr;)+) => {$($(
            if let Some($it) = value.downcast_ref::<$kind>() {
                $numbers.into_iter().for_each(|number| take(number as f64));
                return true;
            }
        )+)+};
    }
    each! {
        f32, f64, u8, u16, u32, u64, usize, i8, i16, i32, i64 => |number| [*number];
        Vector2<f32>, Vector3<f32>, Vector4<f32>, Vector2<u32> => |vector| vector.iter().copied();
        UnitQuaternion<f32> => |turn| turn.coords.iter().copied();
        Range<f32> => |range| [range.start, range.end];
    }
    false
}

/// Reports at most one number of each field.
fn walk(
    value: &dyn Reflect,
    limits: Limits,
    path: &[&str],
    report: &mut dyn FnMut(&[&str], f64, Limits),
) {
    let (mut is_number, mut wrong) = (false, None);
    value.as_any(&mut |value| {
        is_number = each_number(value, |number| {
            // Compared as floats, as the Inspector stores them.
            let is_under = limits.0.is_some_and(|least| (number as f32) < least as f32);
            let is_over = limits.1.is_some_and(|most| number as f32 > most as f32);
            wrong = wrong.or((is_under || is_over || !number.is_finite()).then_some(number));
        });
    });
    if let Some(number) = wrong {
        report(path, number, limits);
    }
    // An asset is a file of its own, and scripts are walked under their own names.
    let kind = Reflect::type_name(value);
    if is_number || kind.starts_with("fyrox_resource::") || kind.ends_with("::ScriptRecord") {
        return;
    }
    value.as_array(&mut |array| {
        let items = array
            .into_iter()
            .flat_map(|array| (0..array.reflect_len()).filter_map(|nth| array.reflect_index(nth)));
        items.for_each(|item| walk(item, limits, path, report));
    });
    value.fields_ref(&mut |fields| {
        for field in fields {
            // What an `Option` holds has no name or limits of its own.
            let is_unnamed = field.name.ends_with(|letter: char| letter.is_ascii_digit())
                && !field.name.contains('_');
            let own = (field.min_value, field.max_value);
            let limits = if is_unnamed && own == (None, None) { limits } else { own };
            let name = (!is_unnamed && field.name != "base").then_some(field.display_name);
            let path: Vec<_> = path.iter().copied().chain(name).collect();
            walk(field.value.field_value_as_reflect(), limits, &path, report);
        }
    });
}
