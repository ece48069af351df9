use fyrox::{core::reflect::prelude::*, script::constructor::ScriptConstructorContainer};

/// Gives how many fields it looked at.
fn assert_explained(owner: &dyn Reflect) -> usize {
    let mut count = 0;
    owner.fields_ref(&mut |fields| {
        for field in fields {
            let (value, name) = (
                field.value.field_value_as_reflect(),
                format!("{}.{}", Reflect::type_name(owner), field.name),
            );
            let kind = Reflect::type_name(value);
            assert!(!field.doc.trim().is_empty(), "{name} has no tooltip");
            if ["game::", "rules::", "scenery::"].iter().any(|ours| kind.starts_with(ours)) {
                count += assert_explained(value);
            } else if ["f32", "u32"].contains(&kind)
                || kind.contains("Matrix<f32")
                || kind.contains("Range<f32")
            {
                assert!(field.display_name.ends_with(')'), "{name} has no unit");
                assert!(
                    field.min_value.is_some() && field.min_value < field.max_value,
                    "{name} has no range"
                );
                count += 1;
            }
        }
    });
    count
}

#[test]
fn every_script_field_has_a_tooltip_and_every_number_a_unit_and_a_range() {
    let scripts = ScriptConstructorContainer::new();
    game::scripts::register(&scripts);
    let numbers: usize =
        scripts.map().values_mut().map(|script| assert_explained(&(script.constructor)())).sum();
    assert!(numbers > 30, "only {numbers} numbers were seen");
}

#[test]
fn so_do_the_foliage_brush_and_kinds() {
    use game::scenery::foliage::{Brush, Kind};
    assert!(assert_explained(&Brush::default()) + assert_explained(&Kind::default()) > 10);
}
