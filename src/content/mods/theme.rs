//! A theme file, and the whole theme that it makes with those that it extends.

use serde::Deserialize;

use super::{
    catalog::Catalog,
    theme_media::{Media, MediaKind, ThemeFileReader},
};
use crate::logic::{
    explanation::Letter,
    formats::{self, ron},
    message::{plain, say},
    preset::check_name,
    problem::{Place, Problem, excerpt, suggestion},
    rules::Face,
};

/// What a theme extends unless it says otherwise. The binary's copy of it sets every field.
const ROOT: &str = "light";
const MAX_ANCESTORS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        crate::logic::formats::parse_color(&text).map(Self).ok_or_else(|| say!("theme-bad-color").into())
    }
}

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);

    /// The colour that lies `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|at| (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share).round() as u8))
    }
}

/// How tiles and controls are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Style {
    #[default]
    Flat,
    Bevel,
}

/// Declares a part of a theme twice: whole, and as a file has it, with any field left out.
macro_rules! part {
    ($whole:ident, $partial:ident named $written:literal: $value:ty { $($field:ident),* $(,)? }) => {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $whole {
            $(pub $field: $value),*
        }

        #[derive(Debug, Default, Deserialize)]
        #[serde(rename = $written, deny_unknown_fields)]
        struct $partial {
            $($field: Option<$value>),*
        }

        impl $partial {
            #[allow(dead_code, reason = "colours have nothing to load")]
            fn given(&mut self) -> impl Iterator<Item = (&'static str, &mut $value)> {
                [$((stringify!($field), self.$field.as_mut())),*].into_iter().filter_map(|(name, value)| Some((name, value?)))
            }

            fn lay_over(&self, whole: &mut $whole) {
                $(if let Some(value) = &self.$field {
                    whole.$field.clone_from(value);
                })*
            }
        }
    };
}

part!(Colors, SomeColors named "Colors": Rgb {
    background, panel, control, text, muted, accent, on_accent, danger, reward,
    board, covered, open, light, shadow, flag, mine, exploded,
    one, two, three, four, five, six, seven, eight, more,
    shade_a, shade_b, shade_c, shade_d, on_shade,
});
part!(Sprites, SomeSprites named "Sprites": Media { flag, mine, digits, faces, counter, covered, open, background });
part!(Sounds, SomeSounds named "Sounds": Media { open, flood, flag, chord, explosion, win, best });

/// The files that a theme can do without, by giving an empty name.
const OPTIONAL: [[&str; 2]; 4] =
    [["sprites", "covered"], ["sprites", "open"], ["sprites", "background"], ["sounds", "best"]];

/// How many frames lie side by side in the picture of this field.
fn frames_of(sprite: &str) -> u32 {
    match sprite {
        "digits" | "counter" => 11,
        "faces" => 4,
        _ => 1,
    }
}

impl Colors {
    /// The colour of a hint's number, and of its group.
    pub fn shade(&self, letter: Letter) -> Rgb {
        [self.shade_a, self.shade_b, self.shade_c, self.shade_d][letter.index() % 4]
    }

    /// A face as one dot of colour, for a board that is far away.
    pub fn dot(&self, face: Face) -> Rgb {
        match face {
            Face::Covered | Face::Question => self.covered,
            Face::Open(0) | Face::Label(_) | Face::Blank => self.open,
            Face::Open(count) => self.open.mix(self.number(count), 0.5),
            Face::Flag | Face::WrongFlag => self.flag,
            Face::Mine => self.mine,
            Face::Exploded => self.exploded,
        }
    }

    /// The line around a board.
    pub fn board_edge(&self) -> Rgb {
        self.board.mix(self.text, 0.24)
    }

    pub fn number(&self, count: u8) -> Rgb {
        let known = [self.one, self.two, self.three, self.four, self.five, self.six, self.seven, self.eight];
        known.get(usize::from(count).wrapping_sub(1)).copied().unwrap_or(self.more)
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename = "Theme", deny_unknown_fields)]
pub struct ThemeFile {
    pub name: String,
    extends: Option<String>,
    style: Option<Style>,
    #[serde(default)]
    colors: SomeColors,
    #[serde(default)]
    sprites: SomeSprites,
    #[serde(default)]
    sounds: SomeSounds,
    /// The file, and the place of `extends` in it.
    #[serde(skip)]
    origin: (String, Place),
}

impl ThemeFile {
    pub fn parse(bytes: &[u8], source: &str, folder: ThemeFileReader) -> Result<Self, Problem> {
        let text = formats::decode(bytes)?;
        let mut file: Self = ron::parse(&text)?;
        check_name(&file.name).map_err(|fault| fault.in_text(&text))?;
        let sprites =
            file.sprites.given().map(|(name, media)| (["sprites", name], media, MediaKind::Picture(frames_of(name))));
        for (path, media, kind) in
            sprites.chain(file.sounds.given().map(|(name, media)| (["sounds", name], media, MediaKind::Sound)))
        {
            if media.path.is_empty() && OPTIONAL.contains(&path) {
                continue;
            }
            media.load(folder, kind).map_err(|cause| Problem::at(ron::place_of(&text, &path), cause))?;
        }
        Ok(Self { name: plain(&file.name), origin: (source.into(), ron::place_of(&text, &["extends"])), ..file })
    }

    /// Drops the optional files that were made to go with what this one changes.
    fn drop_unsuited(&self, inherited: &mut Theme) {
        let (colors, is_restyled) = (&self.colors, self.style.is_some_and(|style| style != inherited.style));
        for (is_changed, media) in [
            (is_restyled || colors.covered.is_some(), &mut inherited.sprites.covered),
            (is_restyled || colors.open.is_some(), &mut inherited.sprites.open),
            (is_restyled || colors.background.is_some(), &mut inherited.sprites.background),
            (self.sounds.win.is_some(), &mut inherited.sounds.best),
        ] {
            if is_changed {
                *media = Media::default();
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    pub style: Style,
    pub colors: Colors,
    pub sprites: Sprites,
    pub sounds: Sounds,
}

impl Theme {
    /// The usual theme, as the binary has it.
    pub fn builtin() -> Result<Self, Problem> {
        let path = format!("{}/{ROOT}.ron", super::THEMES);
        let bytes = crate::content::builtin_assets::embedded(&path).unwrap_or_default();
        let file = ThemeFile::parse(bytes, &path, &|_| Err(std::io::ErrorKind::NotFound.into()));
        let mut catalog = Catalog::default();
        catalog.replace_layer(super::Layer::Embedded, [(ROOT.to_owned(), Ok(file?.into()))]);
        Self::resolve(&catalog, ROOT)
    }

    pub fn is_dark(&self) -> bool {
        let brightness = |Rgb(channels): Rgb| channels.map(u32::from).iter().sum::<u32>();
        brightness(self.colors.open) < brightness(self.colors.mine)
    }

    /// For a plain shape on a panel: a bevelled theme's covered cell has the panel's own colour.
    pub fn solid_color(&self) -> Rgb {
        if self.style == Style::Bevel { self.colors.shadow } else { self.colors.covered }
    }

    pub(super) fn resolve(catalog: &Catalog<ThemeFile>, id: &str) -> Result<Self, Problem> {
        let mut line: Vec<&ThemeFile> = Vec::new();
        let mut next = Some(id);
        while let Some(id) = next {
            let blame = |cause| match line.last() {
                Some(child) => Problem::at(child.origin.1, cause).within(&child.origin.0),
                None => cause.into(),
            };
            // A theme that overrides another and extends that id means the one that it hides.
            let mut versions = catalog.versions(id).map(|(_, file)| &**file);
            let Some(file) = versions.find(|&file| !line.iter().any(|&seen| std::ptr::eq(seen, file))) else {
                return Err(blame(match catalog.get(id) {
                    Some(_) => say!("theme-circular", id = id),
                    None => say!("theme-unknown", id = excerpt(id), advice = suggestion(id, catalog.ids())),
                }));
            };
            if line.len() > MAX_ANCESTORS {
                return Err(blame(say!("theme-too-deep", limit = MAX_ANCESTORS)));
            }
            line.push(file);
            next = file.extends.as_deref();
        }
        line.extend(catalog.versions(ROOT).map(|(_, file)| &**file));
        let mut theme = Self::default();
        for file in line.into_iter().rev() {
            file.drop_unsuited(&mut theme);
            theme.style = file.style.unwrap_or(theme.style);
            file.colors.lay_over(&mut theme.colors);
            file.sprites.lay_over(&mut theme.sprites);
            file.sounds.lay_over(&mut theme.sounds);
        }
        Ok(theme)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{content::mods::Mods, platform::storage::Store};

    fn contrast(a: Rgb, b: Rgb) -> f64 {
        let [a, b] = [a, b].map(|Rgb(channels)| {
            let [r, g, b] = channels.map(|channel| match f64::from(channel) / 255.0 {
                dark if dark <= 0.04045 => dark / 12.92,
                value => ((value + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        });
        a.max(b) / a.min(b)
    }

    fn mods(themes: &[(&str, &str)]) -> Mods {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        for (id, fields) in themes {
            store.write(&format!("themes/{id}.ron"), format!("(name: \"T\",\n{fields})")).unwrap();
        }
        Mods::new(store)
    }

    #[test]
    fn numbers_and_text_can_be_read_in_every_shipped_theme() {
        let mods = mods(&[]);
        assert!(mods.themes.ids().count() >= 3);
        for id in mods.themes.ids() {
            let Theme { style, colors: it, .. } = mods.theme(id).unwrap();
            assert!(style == Style::Bevel || contrast(it.covered, it.open) >= 2.0, "{id}");
            let numbers = (1..=9).map(|count| (it.number(count), it.open));
            let words = [it.text, it.muted, it.accent, it.danger].into_iter();
            let words = words.flat_map(|ink| [it.background, it.panel].map(|ground| (ink, ground)));
            let rest =
                [(it.on_accent, it.accent), (it.text, it.control), (it.muted, it.control), (it.on_shade, it.reward)];
            let shades = (0..4).map(|index| (it.on_shade, it.shade(Letter::nth(index))));
            for (ink, ground) in numbers.chain(words).chain(rest).chain(shades) {
                assert!(contrast(ink, ground) >= 4.5, "{id}: {ink:x?} on {ground:x?} is {}", contrast(ink, ground));
            }
            for mark in [it.flag, it.mine] {
                assert!(contrast(mark, it.covered) >= 3.0, "{id}: {mark:x?} is {}", contrast(mark, it.covered));
            }
        }
    }

    #[test]
    fn a_theme_has_what_it_does_not_change_from_the_one_it_extends() {
        let mods = mods(&[("mine", "extends: \"classic\", colors: Colors(flag: \"#0f8\")")]);
        let mut wanted = mods.theme("classic").unwrap();
        wanted.colors.flag = Rgb([0, 0xff, 0x88]);
        assert_eq!(mods.theme("mine"), Some(wanted));
    }

    #[test]
    fn an_optional_file_is_not_inherited_by_a_theme_that_changes_what_it_goes_with() {
        for (fields, wanted) in [
            ("colors: (flag: \"#0f8\")", [true, true, true]),
            ("colors: (covered: \"#0f8\")", [false, true, true]),
            ("extends: \"dark\", colors: (background: \"#000\")", [true, false, true]),
            ("style: Bevel, sounds: (win: \"sounds/open.wav\")", [false, false, false]),
            ("sprites: (background: \"\"), sounds: (best: \"\")", [true, false, false]),
        ] {
            let Theme { sprites, sounds, .. } = mods(&[("a", fields)]).theme("a").unwrap();
            assert_eq!(
                [sprites.covered, sprites.background, sounds.best].map(|it| !it.contents().is_empty()),
                wanted,
                "{fields}"
            );
        }
    }

    #[test]
    #[cfg(unix)]
    fn pictures_reload_keep_to_their_limit_and_cannot_be_linked_from_outside() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        store.write("themes/a.ron", "(name: \"A\", sprites: (flag: \"f.png\"))").unwrap();
        let draw = |key: &str, width: u32| {
            let encoder = png::Encoder::new(std::fs::File::create(store.path(key)).unwrap(), width, 1);
            encoder.write_header().unwrap().write_image_data(&vec![0; width as usize]).unwrap();
        };
        let mut mods = Mods::new(store.clone());
        let mut reloaded = || {
            mods.reload();
            (
                mods.theme("a").map(|theme| theme.sprites.flag),
                mods.problems().iter().map(Problem::to_string).collect::<String>(),
            )
        };
        draw("themes/f.png", 4);
        let first = reloaded();
        draw("themes/f.png", 5);
        let second = reloaded();
        assert!(first.0.is_some() && first.0 != second.0 && second.1.is_empty());
        draw("themes/f.png", 2_049);
        assert!(matches!(reloaded(), (flag, problem) if flag == second.0 && problem.contains("2048")));
        draw("outside.png", 4);
        std::fs::remove_file(store.path("themes/f.png")).unwrap();
        std::os::unix::fs::symlink(store.path("outside.png"), store.path("themes/f.png")).unwrap();
        assert!(reloaded().1.contains("only files inside"));
    }

    #[test]
    fn mistakes_name_their_place() {
        for (fields, wanted) in [
            ("extends: \"clasic\"", "a.ron:2:10: there is no theme `clasic`. Did you mean `classic`?"),
            ("extends: \"a\"", "a.ron:2:10: the theme `a` ends up extending itself"),
            ("colors: (flag: \"red\")", "a.ron:2:16: a colour is written"),
            ("sprites: (flag: \"../x.png\")", "a.ron:2:17: ../x.png: a theme reads only files inside"),
            ("sprites: (flag: \"/etc/x.png\")", "a theme reads only files inside"),
            ("sprites: (flag: \"\")", "a theme reads only files inside"),
            ("sprites: (background: \"absent.png\")", "absent.png: there is no such file"),
            ("sprites: (flag: \"absent.png\")", "absent.png: there is no such file"),
            ("sprites: (flag: \"a.ron\")", "a.ron: this is not a whole PNG"),
            ("sprites: (digits: \"sprites/flag.png\")", "a strip of 11 frames"),
            ("colors: (flag: #f00)", "a.ron:2:16: expected text in"),
            ("sounds: (win: \"sprites/flag.png\")", "this is not a whole WAV"),
            ("colours: ()", "a.ron:2:1: there is no field `colours`. Did you mean `colors`?"),
        ] {
            let message = mods(&[("a", fields)]).problems()[0].to_string();
            assert!(message.contains(wanted), "{message}");
        }
    }
}
