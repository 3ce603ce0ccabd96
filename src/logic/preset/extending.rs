//! A preset that `extends` another takes from it every field that it leaves out.

use std::sync::Arc;

use super::{Fault, Preset, PresetFile};
use crate::logic::{
    formats::{self, FileKind, ron},
    message::{Phrase, say, tidy},
    problem::Problem,
    rules::Guessing,
};

/// A preset's file whose fields have been read, and not yet checked.
#[derive(Clone, Debug)]
pub struct PresetDraft {
    file: PresetFile,
    text: String,
    source: String,
}

/// What one file gives by itself.
#[derive(Clone, Debug)]
pub enum ReadPreset {
    Whole(Arc<Preset>),
    /// It needs the preset with this id.
    Extending(String, Box<PresetDraft>),
}

impl ReadPreset {
    pub fn parse(bytes: &[u8], source: &str) -> Result<Self, Problem> {
        let text = formats::decode(bytes);
        if let Some(kind) = FileKind::foreign(bytes, text.is_ok()) {
            return Err(kind.misplaced().into());
        }
        let text = text?;
        let mut file: PresetFile = ron::parse(&text).map_err(|problem| match FileKind::of("", bytes) {
            kind @ (FileKind::Pack | FileKind::Lesson | FileKind::Tametsi)
                if !ron::field_names(&text).contains(&"name") =>
            {
                kind.misplaced().into()
            }
            _ => problem,
        })?;
        if !ron::field_names(&text).contains(&"name") {
            return Err(Fault::new("name", say!("ron-missing-field", name = "name")).in_text(&text));
        }
        file.tidy_texts();
        let base = file.extends.take();
        let draft = PresetDraft { file, text, source: source.into() };
        Ok(match base {
            Some(id) => Self::Extending(id, draft.into()),
            None => Self::Whole(draft.checked()?.into()),
        })
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Whole(preset) => &preset.text,
            Self::Extending(_, draft) => &draft.text,
        }
    }
}

impl PresetDraft {
    fn checked(self) -> Result<Preset, Problem> {
        let Self { file, text, source } = self;
        let locate = |fault: Fault| {
            let named = ron::field_names(&text);
            let inherited = || say!("extends-inherited", field = fault.field, cause = fault.cause.clone());
            let is_inherited = named.contains(&"extends") && !named.contains(&fault.field);
            if is_inherited { Fault::new("extends", inherited()) } else { fault }.in_text(&text)
        };
        let rules = file.rules(None).and_then(super::checks::with_a_layout).map_err(locate)?;
        Ok(Preset { file, rules, text, source })
    }

    pub fn over(&self, base: &PresetFile) -> Result<Preset, Problem> {
        let file = self.file.clone().over(base, &ron::field_names(&self.text));
        Self { file, ..self.clone() }.checked().map_err(|problem| problem.within(&self.source))
    }

    /// A problem at its `extends`.
    pub fn blame_base(&self, cause: Phrase) -> Problem {
        Fault::new("extends", cause).in_text(&self.text).within(&self.source)
    }
}

impl Preset {
    /// A preset that stands alone.
    pub fn parse(bytes: &[u8], source: &str) -> Result<Self, Problem> {
        match ReadPreset::parse(bytes, source)? {
            ReadPreset::Whole(preset) => Ok(Arc::unwrap_or_clone(preset)),
            ReadPreset::Extending(_, draft) => Err(draft.blame_base(say!("extends-alone"))),
        }
    }
}

impl PresetFile {
    pub fn tidy_texts(&mut self) {
        let others = [&mut self.author, &mut self.description, &mut self.group].into_iter().flatten();
        others.chain([&mut self.name]).for_each(|text| *text = tidy(text));
    }

    /// Fills in from `base` what is not among the `named` fields. A field is not taken where its rival is named.
    pub fn over(mut self, base: &Self, named: &[&str]) -> Self {
        macro_rules! take {
            ($($field:ident $(unless $($rival:ident)|+)?),*) => {$(
                if ![stringify!($field) $($(, stringify!($rival))+)?].iter().any(|name| named.contains(name)) {
                    self.$field.clone_from(&base.$field);
                }
            )*};
        }
        take!(
            width unless shape | layout, height unless shape | layout, shape unless width | height | layout, layers,
            mines unless density | layout, density unless mines | layout,
            layout unless width | height | shape | mines | density, wrap unless wrap_only, wrap_only unless wrap,
            first_click, on_mine, guessing, grid, neighbours, goal, clues, time_limit, marks, theme, bbbv,
            counts, weights, shown, silent, laws, totals
        );
        // A puzzle has the grade of its own layout.
        if self.guessing == Guessing::Never && self.layout.is_none() {
            take!(reasoning);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn over_heavy(fields: &str) -> Result<Preset, Problem> {
        let base = Preset::parse(include_bytes!("../../../assets/presets/heavy.ron"), "").unwrap();
        match ReadPreset::parse(format!("(name: \"A\",\nextends: \"heavy\", {fields})").as_bytes(), "p")? {
            ReadPreset::Extending(_, draft) => draft.over(&base.file),
            ReadPreset::Whole(_) => unreachable!(),
        }
    }

    #[test]
    fn no_string_or_comment_hides_a_field() {
        for before in [r##"description: r#"5" wide"#,"##, r#"description: r"C:\","#, r#"/* a /* b */ " */"#] {
            assert_eq!(over_heavy(&format!("{before} mines: 7")).unwrap().rules.mines, 7, "{before}");
        }
    }

    #[test]
    fn a_field_that_was_taken_is_blamed_as_such_and_can_be_dropped() {
        let message = over_heavy("counts: Runs").unwrap_err().to_string();
        assert!(message.starts_with("p:2:10: `weights` comes from"), "{message}");
        assert!(over_heavy("counts: Runs, weights: None").is_ok());
    }
}
