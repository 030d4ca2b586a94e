//! Colour specs, such as `C4 bg:11 bold`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Color;

/// A colour or gradient, a background and emphasis, each of them optional.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ColorSpec {
    pub(crate) foreground: Option<Color>,
    /// Where a gradient that starts at `foreground` ends.
    pub(crate) fade_to: Option<Color>,
    pub(crate) background: Option<Color>,
    pub(crate) bold: bool,
    pub(crate) dim: bool,
    pub(crate) underline: bool,
}

/// Why a string is not a colour spec or a category name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}; {hint}")]
pub struct SpecError {
    pub message: String,
    pub hint: String,
}

const SYNTAX: &str = "use two hex digits such as C4, and add any of bg:XX, g:XX,YY, bold, dim and underline";

impl SpecError {
    pub(crate) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { message: message.into(), hint: hint.into() }
    }
}

impl ColorSpec {
    pub const PLAIN: Self =
        Self { foreground: None, fade_to: None, background: None, bold: false, dim: false, underline: false };

    pub const fn new(color: Color) -> Self {
        Self { foreground: Some(color), ..Self::PLAIN }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn dim(self) -> Self {
        Self { dim: true, ..self }
    }

    pub const fn underline(self) -> Self {
        Self { underline: true, ..self }
    }

    /// The text's colour, or the first of its gradient.
    pub fn foreground(self) -> Option<Color> {
        self.foreground
    }

    pub fn background(self) -> Option<Color> {
        self.background
    }

    /// This spec, with what it leaves unsaid taken from `base`.
    pub(crate) fn over(self, base: Self) -> Self {
        let ink = if self.foreground.is_some() { self } else { base };
        Self {
            foreground: ink.foreground,
            fade_to: ink.fade_to,
            background: self.background.or(base.background),
            bold: self.bold || base.bold,
            dim: self.dim || base.dim,
            underline: self.underline || base.underline,
        }
    }

    pub(crate) fn add_word(&mut self, word: &str) -> Result<(), SpecError> {
        let word = word.to_ascii_lowercase();
        match word.as_str() {
            "plain" => {}
            "bold" => self.bold = true,
            "dim" => self.dim = true,
            "underline" => self.underline = true,
            word => match word.strip_prefix("bg:") {
                Some(digits) => self.background = Some(parse_color(digits)?),
                None => self.set_foreground(word)?,
            },
        }
        Ok(())
    }

    fn set_foreground(&mut self, word: &str) -> Result<(), SpecError> {
        let (first, last) = match word.strip_prefix("g:").map(|ends| ends.split_once(',')) {
            Some(Some((first, last))) => (parse_color(first)?, Some(parse_color(last)?)),
            Some(None) => {
                return Err(SpecError::new("a gradient needs two colours", "write it as g:C4,E2"));
            }
            None => (parse_color(word)?, None),
        };
        if self.foreground.is_some() {
            let hint = "keep one, or write bg:XX for a background";
            return Err(SpecError::new("there are two text colours", hint));
        }
        (self.foreground, self.fade_to) = (Some(first), last);
        Ok(())
    }
}

fn parse_color(word: &str) -> Result<Color, SpecError> {
    if word.len() == 2
        && !word.starts_with('+')
        && let Ok(index) = u8::from_str_radix(word, 16)
    {
        return Ok(Color(index));
    }
    let hint = match word.parse() {
        Ok(decimal) => format!("colours are hex: {decimal} is {}", Color(decimal)),
        Err(_) => SYNTAX.into(),
    };
    Err(SpecError::new(format!("`{}` is not a colour", word.escape_debug()), hint))
}

impl From<Color> for ColorSpec {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

impl FromStr for ColorSpec {
    type Err = SpecError;

    fn from_str(source: &str) -> Result<Self, SpecError> {
        if source.trim().is_empty() {
            return Err(SpecError::new("the colour is missing", SYNTAX));
        }
        let mut spec = Self::PLAIN;
        source.split_whitespace().try_for_each(|word| spec.add_word(word))?;
        Ok(spec)
    }
}

impl fmt::Display for ColorSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::PLAIN {
            return f.write_str("plain");
        }
        let words = [
            self.foreground.map(|first| match self.fade_to {
                Some(last) => format!("g:{first},{last}"),
                None => first.to_string(),
            }),
            self.background.map(|color| format!("bg:{color}")),
            self.bold.then(|| "bold".into()),
            self.dim.then(|| "dim".into()),
            self.underline.then(|| "underline".into()),
        ];
        f.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

impl Serialize for ColorSpec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for ColorSpec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
