//! The languages that the game speaks.

use super::squashed;
use fyrox::core::visitor::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "zh-CN")]
    #[strum(serialize = "zh-CN")]
    Chinese,
}

impl Language {
    /// As a person may type it: a tag with or without its region, or the language's name.
    pub fn named(text: &str) -> Option<Self> {
        match &*squashed(text.trim().split(['-', '_', '.', ' ']).next()?) {
            "en" | "english" | "英语" | "英文" => Some(Self::English),
            "zh" | "zhcn" | "cn" | "chinese" | "中文" | "简体中文" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// From a tag such as `zh-Hans-CN`. Readers of traditional characters get English, and can choose.
    pub fn of_locale(tag: &str) -> Self {
        let parts: Vec<_> = tag.split(['-', '_', '.']).collect();
        let is_traditional = !parts.contains(&"Hans")
            && ["Hant", "TW", "HK", "MO"].iter().any(|part| parts.contains(part));
        if parts[0] == "zh" && !is_traditional { Self::Chinese } else { Self::English }
    }
}
